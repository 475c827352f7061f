"""A game as one JSON file: a keepsake for its players, or a bug report for its host."""

import gzip
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from bot.table.history import recap
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.table import CORRUPT, Table
from bot.table.transaction.tables import Request, Tables
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers
from bot.workers.process import WorkerLost
from storage import diagnostics
from storage.database import Database, Session
from storage.diagnostics import RawGame, RawRow
from storage.rows import GameRow

FORMAT = 1
SAVED_AS_JSON = ("options", "snapshot", "body", "records")
OF_A_SEAT = ("role", "computer", "vacant")
"""Never a user id or a note."""
TIMEOUT = 60
"""Seconds for writing the file."""

Narrator = Callable[[Table, Sequence[recap.Chapter]], list[str]]
"""Words a whole game. It is sent to a worker, so it has to be a module's function."""


def _parsed(saved: bytes | str | None) -> Any:
    try:
        return None if saved is None else msgspec.json.decode(saved)
    except (msgspec.DecodeError, UnicodeError):
        raw = saved if isinstance(saved, bytes) else str(saved).encode()
        return {"unreadable": b64encode(raw).decode()}


def _opened(row: RawRow) -> RawRow:
    return {key: _parsed(value) if key in SAVED_AS_JSON else value for key, value in row.items()}


def _document(stored: RawGame, of_a_seat: tuple[str, ...]) -> dict[str, Any]:
    seats = [_parsed(body) for body in stored.seats]
    return {
        "slowdelve_export": FORMAT,
        "story": [],
        "seats": [{key: seat[key] for key in of_a_seat if key in seat} for seat in seats],
        "game": _opened(stored.game),
        "moves": [_opened(move) for move in stored.moves],
        "pack": stored.pack and _opened(stored.pack),
    }


async def _without_moves(db: Session, game_id: int) -> RawGame:
    if stored := await diagnostics.raw_game(db, game_id):
        return stored
    raise Denied(About(Why.NO_SUCH_GAME_NUMBER, game_id))


async def for_a_bug_report(db: Session, game_id: int) -> bytes:
    """Any game, with every frame and hidden card, and with nobody's name."""
    stored = await _without_moves(db, game_id)
    stored.moves = await diagnostics.raw_moves(db, game_id)
    document = _document(stored, (*OF_A_SEAT, "orders"))
    document["frames"] = [_opened(frame) for frame in await diagnostics.raw_frames(db, game_id)]
    return msgspec.json.encode(document)


def _write(
    table: Table, stored: RawGame, log: recap.Log, tell: Narrator, limit: int
) -> tuple[str, bytes]:
    """In a worker, since it decodes every turn."""
    document = _document(stored, ("name", *OF_A_SEAT))
    with suppress(Denied, *CORRUPT):  # A damaged game is exported without its story.
        document["story"] = tell(table, [*recap.chapters_of(table, log, reposts=False)])
    name = f"{table.row.kind}-{table.id}.json"
    body = msgspec.json.format(msgspec.json.encode(document), indent=1)
    return (name, body) if len(body) <= limit else (f"{name}.gz", gzip.compress(body))


async def _read_in_parts(database: Database, row: GameRow) -> RawGame:
    async with database.reading() as db:
        stored = await _without_moves(db, row.id)
    for after in range(0, row.version, recap.MOVES_AT_ONCE):
        async with database.reading() as db:
            stored.moves += await diagnostics.raw_moves(db, row.id, after, recap.MOVES_AT_ONCE)
    return stored


async def for_a_player(
    tables: Tables, workers: Workers, request: Request, tell: Narrator, limit: int
) -> tuple[str, bytes]:
    """The file's name and contents, which are compressed if they exceed `limit` bytes."""
    table = await tables.get(request)
    if not any(seat.user_id == request.person.id for seat in table.row.seats):
        raise Denied(Why.NOT_YOURS_TO_EXPORT)
    if table.row.status.open:
        raise Denied(Why.TOO_SOON_TO_EXPORT)
    if table.row.snapshot is None:
        raise Denied(Why.NOTHING_TO_EXPORT)
    stored = await _read_in_parts(tables.database, table.row)
    log = await recap.read_log(tables.database, table.id, 0, table.row.version)
    requester = Requester(table.row.place.guild_id)
    task = _write, table, stored, log, tell, limit
    try:
        return await workers.run(*task, seconds=TIMEOUT, requester=requester)
    except (TimeoutError, WorkerLost):
        raise Denied(Why.EXPORT_FAILED) from None
