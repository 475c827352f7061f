"""Failures that are nobody's mistake: trying again, and naming the cause to a player."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from typing import TypeVar

import aiohttp
import discord

from rules.core.words import count

T = TypeVar("T")

CONNECTION_LOST = (aiohttp.ClientError, ConnectionError)
TRIES = 3
TOO_MANY_REQUESTS = 429
PRIMARY_CODE = 0xFF
DATABASE = {
    sqlite3.SQLITE_FULL: "the disk that holds my database is full",
    sqlite3.SQLITE_IOERR: "I cannot use the disk that holds my database, which may be full",
    sqlite3.SQLITE_BUSY: "another program has locked my database",
    sqlite3.SQLITE_READONLY: "my database has become read-only",
    sqlite3.SQLITE_CORRUPT: "my database is damaged",
}


async def insist(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries a reply after a 429 or a 5xx, but on Linux not after a reset."""
    for _ in range(TRIES - 1):
        with suppress(*CONNECTION_LOST):
            return await request()
    return await request()


def cause_of(error: Exception) -> str | None:
    """As a clause; None for a fault in the bot itself."""
    if isinstance(error, sqlite3.Error):
        return DATABASE.get(getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE)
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
    return None
