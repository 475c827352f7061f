"""Reading back what happened, from stored moves and frames."""

import asyncio
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from rules.core.engine.events import Record, known_to
from rules.core.engine.state import State, View
from storage import history
from storage.database import Database, Session
from storage.values import Author, FrameRow, MoveRow

MOVES_AT_ONCE = 50
"""Read before other tasks get their turn."""
MOST_RECALLED = 100
"""Moves in a recap, which is more than a message has room for."""


class Chapter(Struct):
    """A frame, and what led up to it."""

    frame: FrameRow
    records: list[Record]
    moves: list[MoveRow]
    previous: FrameRow | None
    """The frame that play went on from; None at the set-up, and after an undo or a rewind."""
    trailing: int = 0
    """How many of the last records came after the frame."""

    def state(self, table: Table) -> State[Any]:
        return table.read_state(self.frame.format, self.frame.snapshot)

    def view(self, table: Table, seat: int | None = None) -> View[Any]:
        return table.game.view(self.state(table), seat)


class Recap(Struct):
    records: list[Record]
    whole: bool
    """No earlier move is left out."""


async def events_since(db: Session, table: Table, seat: int | None, after: int) -> Recap:
    moves = await history.moves(db, table.id, after, table.row.version, most=MOST_RECALLED + 1)
    recalled = moves[-MOST_RECALLED:]
    records = [
        record for move in recalled for record in table.read_records(move.format, move.records)
    ]
    return Recap(known_to(records, seat), whole=len(recalled) == len(moves))


class Log(Struct):
    """Moves that stand, and their frames, not yet decoded."""

    moves: list[MoveRow]
    frames: list[FrameRow]
    previous: FrameRow | None = None
    """The last frame before these."""


def chapters_of(table: Table, log: Log, *, reposts: bool) -> Iterator[Chapter]:
    """`reposts` are the boards that an undo or a rewind posted again."""
    frames: dict[int, list[FrameRow]] = {}
    for frame in log.frames:
        if reposts or frame.label not in (Author.UNDO, Author.REWIND):
            frames.setdefault(frame.move, []).append(frame)
    last: Chapter | None = None
    previous = log.previous
    records: list[Record] = []
    moves: list[MoveRow] = []
    for move in log.moves:
        own, cut = table.read_records(move.format, move.records), 0
        # An undo inside a turn is nobody else's business.
        if move.author is not Author.UNDO or move.number in frames:
            moves.append(move)
        for frame in frames.get(move.number, ()):
            if last:
                yield last
            if frame.label in (Author.UNDO, Author.REWIND):
                previous = None
            last = Chapter(frame, records + own[cut : frame.records], moves, previous)
            records, moves, cut, previous = [], [], frame.records, frame
        records += own[cut:]
    if last:  # What follows its frame is told with it, since no later post covers these moves.
        yield Chapter(
            last.frame, last.records + records, last.moves + moves, last.previous, len(records)
        )


async def read_log(database: Database, game_id: int, since: int, through: int) -> Log:
    """Play may go on between its reads, since no later move changes what stood at `through`."""
    log = Log([], [])
    for after in range(since, through, MOVES_AT_ONCE):
        last = min(after + MOVES_AT_ONCE, through)
        async with database.reading() as db:
            if after == since:
                log.previous = await history.last_frame(db, game_id, since, as_of=through)
            log.moves += await history.moves(db, game_id, after, last, as_of=through)
            log.frames += await history.frames(db, game_id, after, last, as_of=through)
        await asyncio.sleep(0)
    return log


async def story(
    tables: Tables, table: Table, since: int, through: int, *, reposts: bool = True
) -> list[Chapter]:
    """Of any length: it holds neither the event loop nor the database for long."""
    log, chapters = await read_log(tables.database, table.id, since, through), []
    for chapter in chapters_of(table, log, reposts=reposts):
        chapters.append(chapter)
        await asyncio.sleep(0)
    return chapters


async def whole_story(tables: Tables, table: Table, through: int | None = None) -> list[Chapter]:
    """Every turn that stands, once."""
    if not table.row.snapshot:
        table.require_running()
    last = table.row.announced if table.running else table.row.version
    return await story(tables, table, 0, through or last, reposts=False)
