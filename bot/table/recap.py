"""Reading back what happened, from stored moves and frames."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from bot.table.table import Table
from rules.core.events import Event, Record, seen_by
from rules.core.state import State, View
from storage import history
from storage.database import Session
from storage.history import Author, FrameRow, MoveRow


class Chapter(Struct):
    """A frame, and what led up to it."""

    frame: FrameRow
    records: list[Record]
    moves: list[MoveRow]

    def state(self, table: Table) -> State[Any]:
        return table.read_state(self.frame.format, self.frame.snapshot)

    def view(self, table: Table, seat: int | None = None) -> View[Any]:
        return table.game.view(self.state(table), seat)


def remarks(moves: Iterable[MoveRow], names: list[str]) -> list[str]:
    """What the game's own events cannot say: who moved, if it was not the player."""
    wording = {Author.STAND_IN: "A stand-in played for {}.", Author.UNDO: "{} took back a move."}
    said = (
        wording[move.author].format(names[move.seat])
        for move in moves
        if move.author in wording and move.seat is not None
    )
    return list(dict.fromkeys(said))


async def events_since(db: Session, table: Table, seat: int | None, after: int) -> list[Event]:
    moves = await history.moves(db, table.id, after, table.row.version)
    return [event for move in moves for event in seen_by(table.read_records(move), seat)]


async def chapters(
    db: Session, table: Table, since: int, through: int, *, reposts: bool = True
) -> list[Chapter]:
    """What follows the last frame is told with it, since no later post covers these moves.

    `reposts` are the boards that an undo or a rewind posted again.
    """
    frames: dict[int, list[FrameRow]] = {}
    for frame in await history.frames(db, table.id, since, through):
        if reposts or frame.label not in (Author.UNDO, Author.REWIND):
            frames.setdefault(frame.move, []).append(frame)
    result: list[Chapter] = []
    records: list[Record] = []
    moves: list[MoveRow] = []
    for move in await history.moves(db, table.id, since, through):
        own, cut = table.read_records(move), 0
        # An undo inside a turn is nobody else's business.
        moves += [move] * (move.author is not Author.UNDO or move.number in frames)
        for frame in frames.get(move.number, ()):
            result.append(Chapter(frame, records + own[cut : frame.records], moves))
            records, moves, cut = [], [], frame.records
        records += own[cut:]
    if result:
        result[-1].records += records
        result[-1].moves += moves
    return result


async def whole_story(db: Session, table: Table, through: int | None = None) -> list[Chapter]:
    """Every turn that stands, once."""
    if not table.row.snapshot:
        table.require_running()
    last = table.row.announced if table.running else table.row.version
    return await chapters(db, table, 0, through or last, reposts=False)
