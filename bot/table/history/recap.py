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


class MovePart(Struct):
    """A move's records, or those of them that lie on one side of a frame."""

    number: int
    records: list[Record]
    move: MoveRow | None
    """None if the move began before an earlier frame."""


class Stretch(Struct):
    """A stretch of play, from within or after move `since`."""

    since: int
    parts: list[MovePart]

    @property
    def records(self) -> list[Record]:
        return [record for part in self.parts for record in part.records]

    @property
    def moves(self) -> list[MoveRow]:
        return [part.move for part in self.parts if part.move]


class Chapter(Stretch):
    """A frame, and what led up to it."""

    frame: FrameRow
    previous: FrameRow | None
    """The frame that play went on from; None at the set-up, and after an undo or a rewind."""
    later: list[MovePart] = []
    """In the last chapter: what has come since its frame, which the next one will tell."""

    def _is_present(self, table: Table) -> bool:
        """As a post's last board mostly is, which the table has decoded already."""
        return (self.frame.format, self.frame.snapshot) == (table.row.format, table.row.snapshot)

    def state(self, table: Table) -> State[Any]:
        if self._is_present(table):
            return table.state
        return table.read_state(self.frame.format, self.frame.snapshot)

    def view(self, table: Table, seat: int | None = None) -> View[Any]:
        if self._is_present(table):
            return table.view(seat)
        return table.game.view(self.state(table), seat)


class Recap(Stretch):
    """It has only the records that its reader may know."""

    whole: bool
    """No earlier move is left out."""


async def events_since(db: Session, table: Table, seat: int | None, after: int) -> Recap:
    moves = await history.moves(db, table.id, after, table.row.version, most=MOST_RECALLED + 1)
    recalled = moves[-MOST_RECALLED:]
    parts = [
        MovePart(move.number, known_to(table.read_records(move.format, move.records), seat), move)
        for move in recalled
    ]
    whole = len(recalled) == len(moves)
    return Recap(after if whole else moves[0].number, parts, whole)


async def events_between(db: Session, table: Table, after: int, through: int) -> Stretch:
    """With everyone's secrets; of a long stretch, only its end."""
    last = table.row.version
    moves = await history.moves(db, table.id, after, through, as_of=last, most=MOST_RECALLED)
    parts = [
        MovePart(move.number, table.read_records(move.format, move.records), move) for move in moves
    ]
    return Stretch(after, parts)


class Log(Struct):
    """Moves that stand, and their frames, not yet decoded."""

    moves: list[MoveRow]
    frames: list[FrameRow]
    previous: FrameRow | None = None
    """The last frame before these. The moves begin with the one that made it."""


def chapters_of(table: Table, log: Log, *, reposts: bool) -> Iterator[Chapter]:
    """`reposts` are the boards that an undo or a rewind posted again."""
    frames: dict[int, list[FrameRow]] = {}
    for frame in log.frames:
        if reposts or frame.label not in (Author.UNDO, Author.REWIND):
            frames.setdefault(frame.move, []).append(frame)
    last: Chapter | None = None
    previous, parts = log.previous, list[MovePart]()
    for move in log.moves:
        own, cut = table.read_records(move.format, move.records), 0
        # An undo inside a turn is nobody else's business.
        told = move if move.author is not Author.UNDO or move.number in frames else None
        if log.previous and move.number == log.previous.move:
            cut, told = log.previous.records, None
        for frame in frames.get(move.number, ()):
            if last:
                yield last
            since = previous.move if previous else 0
            if frame.label in (Author.UNDO, Author.REWIND):
                previous, parts, since = None, [], move.number
            parts.append(MovePart(move.number, own[cut : frame.records], told))
            last = Chapter(since, parts, frame, previous)
            previous, parts, cut, told = frame, [], frame.records, None
        if told or own[cut:]:
            parts.append(MovePart(move.number, own[cut:], told))
    if last:
        last.later = parts
        yield last


async def read_log(database: Database, game_id: int, since: int, through: int) -> Log:
    """The frames of the moves after `since`, and all that led to them from the frame before.

    Play may go on between its reads, since no later move changes what stood at `through`.
    """
    db, log = database.latest, Log([], [])
    for after in range(since, through, MOVES_AT_ONCE):
        start, last = after, min(after + MOVES_AT_ONCE, through)
        if after == since:
            log.previous = await history.last_frame(db, game_id, since, as_of=through)
            start = log.previous.move - 1 if log.previous else since
        log.moves += await history.moves(db, game_id, start, last, as_of=through)
        log.frames += await history.frames(db, game_id, after, last, as_of=through)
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


async def all_records(tables: Tables, table: Table) -> list[Record]:
    return [record for chapter in await whole_story(tables, table) for record in chapter.records]
