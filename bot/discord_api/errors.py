"""Failures that are nobody's mistake: trying again, and naming the cause to a player."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from typing import NamedTuple, TypeVar

import aiohttp
import discord

from rules.core.text.grammar import count

T = TypeVar("T")

CONNECTION_LOST = (aiohttp.ClientError, ConnectionError)
TRIES = 3
TOO_MANY_REQUESTS = 429
PRIMARY_CODE = 0xFF
OUR_FAULT = "something went wrong on my side"
DATABASE = {
    sqlite3.SQLITE_FULL: "the disk that holds my database is full",
    sqlite3.SQLITE_IOERR: "I cannot use the disk that holds my database, which may be full",
    sqlite3.SQLITE_BUSY: "another program has locked my database",
    sqlite3.SQLITE_READONLY: "my database has become read-only",
    sqlite3.SQLITE_CORRUPT: "my database is damaged",
}


class Explanation(NamedTuple):
    cause: str
    """A clause."""
    remedy: str


_TOO_MANY_THREADS = Explanation(
    "this server has as many active threads as Discord allows",
    "Close a thread that is no longer used.",
)
_GONE = Explanation("the channel no longer exists", "/moderate move takes a game to another.")
EXPLANATIONS = {
    10003: _GONE,
    10004: _GONE,
    30033: Explanation("the thread has as many members as Discord allows", "Use another thread."),
    40004: Explanation("Discord has switched off sending for now", "Try again later."),
    40006: Explanation("Discord has switched that off for now", "Try again later."),
    40058: Explanation("a forum takes no messages outside its posts", "Use one of its posts."),
    50001: Explanation(
        "I cannot see the channel",
        "Give me View Channel there; in a private thread, mention me to let me in.",
    ),
    50013: Explanation("Discord says that I lack a permission there", "Ask a server manager."),
    50083: Explanation("the thread is archived", "Write in it to reopen it."),
    160005: Explanation("the thread is locked", "Ask a moderator to unlock it."),
    160006: _TOO_MANY_THREADS,
    160007: _TOO_MANY_THREADS,
    200000: Explanation(
        "this server's AutoMod blocked the message",
        "A player's name may be the cause. Ask a server manager.",
    ),
    200001: Explanation(
        "this server's AutoMod blocked the thread's title, which has your name in it",
        "Make a thread yourself and use /game new in it.",
    ),
    240000: Explanation(
        "Discord's link filter blocked the message", "A link in a name may be the cause."
    ),
    400001: Explanation("Discord has limited uploads on this server", "Ask a server manager."),
}
"""By Discord's error code."""


async def retry_on_reset(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries a reply after a 429 or a 5xx, but on Linux not after a reset."""
    for _ in range(TRIES - 1):
        with suppress(*CONNECTION_LOST):
            return await request()
    return await request()


def explanation_for(error: Exception) -> Explanation | None:
    """For a refusal that someone on the server can do something about."""
    return EXPLANATIONS.get(error.code) if isinstance(error, discord.HTTPException) else None


def cause_of(error: Exception) -> str:
    """As a clause."""
    if known := explanation_for(error):
        return known.cause
    if isinstance(error, sqlite3.Error):
        return DATABASE.get(getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE, OUR_FAULT)
    if isinstance(error, CONNECTION_LOST):
        return "my connection to Discord failed"
    if isinstance(error, discord.RateLimited):
        return f"Discord has told me to wait {count(ceil(error.retry_after / 60), 'minute')}"
    if isinstance(error, discord.DiscordServerError):
        return "Discord is having trouble"
    if isinstance(error, discord.Forbidden):
        return "Discord says that I lack a permission here"
    if isinstance(error, discord.HTTPException) and error.status == TOO_MANY_REQUESTS:
        return "Discord is limiting how fast I may send"
    return OUR_FAULT
