"""Checks that a host can run at any time. They change no game, and never reach Discord."""

import asyncio
import logging
import os
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bot.discord_api.permissions import application_id_in
from bot.settings import TOKEN, Settings
from bot.table.house_rules import DAY
from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.table import CORRUPT
from bot.table.transaction.tables import Tables
from render.kit.fonts import Face, glyph
from rules.catalogue import GAMES
from rules.core.text.grammar import count
from storage import backups, diagnostics, games
from storage.backups import Occasion
from storage.database import Database, NeedsMigration
from storage.rows import Status
from storage.schema import StorageError, require_sqlite

MEGABYTE = 1_000_000
LEAST_ROOM = 100 * MEGABYTE
MOST_NAMED = 10


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


def _token(settings: Settings) -> Finding:
    if settings.token is None:
        return Finding(Verdict.FAULT, "settings", f"{TOKEN} is not set, so only the demo can run.")
    if application_id_in(settings.token) is None:
        return Finding(Verdict.FAULT, "settings", f"{TOKEN} does not look like a bot token.")
    return Finding(Verdict.OK, "settings", "Valid. Only Discord can say if the token is current.")


def _sqlite() -> Finding:
    try:
        require_sqlite()
    except StorageError as error:
        return Finding(Verdict.FAULT, "sqlite", str(error))
    return Finding(Verdict.OK, "sqlite", f"Version {sqlite3.sqlite_version}, with JSON.")


def _fonts() -> Finding:
    for face in Face:
        try:
            glyph("A", face, 24)
        except Exception as error:
            text = f"{face.value[0]} cannot be loaded ({error}). Reinstall Slowdelve."
            return Finding(Verdict.FAULT, "fonts", text)
    return Finding(Verdict.OK, "fonts", f"All {len(Face)} load.")


def _disk(settings: Settings) -> Iterator[Finding]:
    path = Path(settings.database)
    size = path.stat().st_size if path.is_file() else 0
    place = next(parent for parent in path.resolve().parents if parent.exists())
    free = shutil.disk_usage(place).free
    if not (place.is_dir() and all(os.access(p, os.W_OK) for p in (place, path) if p.exists())):
        yield Finding(Verdict.FAULT, "disk", f"This user cannot write to {path}.")
    elif free < size + LEAST_ROOM:
        text = f"Only {free // MEGABYTE:,} MB is free, too little to grow and to make a backup."
        yield Finding(Verdict.FAULT, "disk", text)
    else:
        text = f"The database takes {size / MEGABYTE:,.1f} MB; {free // MEGABYTE:,} MB is free."
        yield Finding(Verdict.OK, "disk", text)
    daily = backups.kept(path, Occasion.DAILY)
    if not settings.backups:
        yield Finding(Verdict.NOTE, "backups", "Daily backups are off.")
    elif not daily or daily[-1] < backups.path_for(path, Occasion.DAILY, time.time() - DAY):
        yield Finding(Verdict.NOTE, "backups", "None since yesterday. A running bot makes them.")
    else:
        yield Finding(Verdict.OK, "backups", f"The latest is {daily[-1]}.")


async def _unreadable(database: Database) -> list[int]:
    tables, found = Tables(database, GameLibrary(GAMES), settle, time.time), []
    logging.getLogger("bot.table").setLevel(logging.CRITICAL)  # The finding says the same.
    async with database.reading() as db:
        for game_id in await diagnostics.game_ids(db, Status.RUNNING):
            try:
                row = await games.by_id(db, game_id)
                if row and not (await tables.load(db, row)).intact:
                    found.append(game_id)
            except (*CORRUPT, sqlite3.OperationalError):
                found.append(game_id)
    return found


async def _contents(database: Database) -> AsyncIterator[Finding]:
    async with database.reading() as db:
        if damage := await diagnostics.damage(db):
            raise sqlite3.DatabaseError(damage)
        held, owed = await diagnostics.games_by_status(db), await diagnostics.backlog(db)
    summary = ", ".join(f"{number:,} {status}" for status, number in held.items()) or "none"
    yield Finding(Verdict.OK, "database", f"It passes its integrity check. Games: {summary}.")
    if broken := await _unreadable(database):
        named = ", ".join(map(str, broken[:MOST_NAMED])) + ("…" if len(broken) > MOST_NAMED else "")
        advice = "`slowdelve export NUMBER` saves one for a bug report."
        text = f"{count(len(broken), 'running game')} cannot be read: {named}. {advice}"
        yield Finding(Verdict.FAULT, "games", text)
    text = f"{count(owed.posts, 'post')} owed."
    if troubled := owed.failing or owed.given_up:
        text += f" Posts are failing in {count(owed.failing, 'game')}, and have been given up in "
        text += f"{owed.given_up}; the log says why."
    yield Finding(Verdict.NOTE if troubled else Verdict.OK, "outbox", text)


async def _database(path: Path) -> list[Finding]:
    if not await asyncio.to_thread(path.exists):
        return [Finding(Verdict.NOTE, "database", f"{path} will be created at the first start.")]
    try:
        async with Database.inspecting(path) as database:
            return [finding async for finding in _contents(database)]
    except NeedsMigration as error:
        return [Finding(Verdict.NOTE, "database", str(error))]
    except StorageError as error:
        return [Finding(Verdict.FAULT, "database", f"{error} See docs/upgrading.md.")]


async def examine(settings: Settings) -> list[Finding]:
    library = _sqlite()
    findings = [_token(settings), library, _fonts(), *_disk(settings)]
    if library.verdict is Verdict.OK:
        findings += await _database(Path(settings.database))
    return findings
