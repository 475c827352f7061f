"""Reading back what happened, from stored moves and frames."""

from typing import Any

from msgspec import Struct

from bot.table.letters import TurnEnded
from bot.table.table import Table
from rules.core.events import Event, Record, seen_by
from rules.core.state import State
from storage import history
from storage.database import Session


class Chapter(Struct):
    """A frame, and the public events that led up to it."""

    state: State[Any]
    events: list[Event]


async def events_since(db: Session, table: Table, seat: int | None, after: int) -> list[Event]:
    moves = await history.moves(db, table.id, after, table.row.version)
    return [event for move in moves for event in seen_by(table.read_records(move), seat)]


async def chapters(db: Session, table: Table, post: TurnEnded) -> list[Chapter]:
    *earlier, own = [
        table.read_records(move)
        for move in await history.moves(db, table.id, post.since, post.move)
    ]
    frames = await history.frames(db, table.id, post.move)
    # What follows a move's last frame is told with it, since no later post covers this move.
    cuts = [0, *(frame.records for frame in frames[:-1]), len(own)]
    result = []
    for frame in frames[post.first : post.last + 1]:
        records: list[Record] = [] if frame.position else [r for move in earlier for r in move]
        records += own[cuts[frame.position] : cuts[frame.position + 1]]
        state = table.read_state(frame.format, frame.snapshot)
        result.append(Chapter(state, seen_by(records, None)))
    return result
