"""Opening a private table. It posts nothing, has no clock or vote, and counts nowhere."""

from collections.abc import Sequence
from typing import Any

from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from rules.core.engine.state import Transition
from rules.core.game import AnyGame
from storage import games
from storage.database import Session
from storage.rows import LessonProgress, Origin, Purpose, Seat, Status
from storage.values import Author


async def find(tables: Tables, person: Person, kind: str, purpose: Purpose) -> Table | None:
    db = tables.database.latest
    row = await games.private_of(db, person.id, kind, purpose)
    return await tables.load(db, row) if row else None


async def open_table(
    tables: Tables,
    person: Person,
    purpose: Purpose,
    game: AnyGame,
    seats: Sequence[Seat],
    start: Transition[Any],
    lesson: LessonProgress | None = None,
    origin: Origin | None = None,
) -> Table:
    """It replaces the person's last for this game and purpose. Computers hold the other seats."""
    assert all(seat.computer or seat.user_id == person.id for seat in seats)

    async def create(db: Session) -> Table:
        row = await games.create_private(db, person.id, game.id, purpose, tables.clock())
        return Table(row, game)

    async with tables.changing(create) as change:
        row, change.by = change.row, person
        row.status, row.seats = Status.RUNNING, [*seats]
        row.table_state.rated, row.table_state.lesson = False, lesson
        row.table_state.origin = origin
        row.pack_hash = await change.library.store(change.db, game)
        await change.record(start, Author.SETUP)
    return change.table
