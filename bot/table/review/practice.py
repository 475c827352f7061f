"""A practice game: one position of a real game, played on against computers."""

import asyncio
from typing import Any

from bot.table.lobby.computer_seats import computer
from bot.table.private import private_tables
from bot.table.review.stored import Moment
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.workers.background import is_set_within
from rules.core.effort import Strength
from rules.core.engine.state import Frame, State, Transition
from rules.core.game import AnyGame
from storage.rows import Origin, Purpose, Seat
from storage.values import Author


def seat_for(game: AnyGame, moment: Moment, state: State[Any]) -> int:
    """The one that decided; or where that is not known, the first to move."""
    return game.awaited(state)[0] if moment.point.seat is None else moment.point.seat


async def begin(tables: Tables, person: Person, played: Table, moment: Moment) -> Table:
    """All that the seat could not see is dealt afresh, since the review has shown it."""
    game = played.game
    real = game.codec.load(moment.before)
    own = seat_for(game, moment, real)
    state = game.restore(game.guess(game.view(real, own), tables.seed()), real, tables.seed())
    seats, held = [computer(Strength.QUICK) for _ in played.row.seats], played.row.seats[own]
    seats[own] = Seat(
        person.id, person.name, orders=held.orders if held.user_id == person.id else {}
    )
    start = Transition(state, [], [Frame(Author.SETUP.value, state, 0)])
    origin = Origin(played.id, moment.point.number)
    return await private_tables.open_table(
        tables, person, Purpose.PRACTICE, game, seats, start, origin=origin
    )


def computers_to_move(table: Table) -> bool:
    """Whether it is a practice game whose owner has nothing to do but wait for them."""
    row, table_state = table.row, table.row.table_state
    if table_state.origin is None or table_state.think_at is None:
        return False
    asked = any(row.seats[prompt.seat].attended for prompt in table.blocking())
    return not asked and table_state.stuck_at != row.version


async def computers_finish_within(tables: Tables, request: Request, seconds: float) -> bool:
    finished = asyncio.Event()

    def check(table: Table) -> None:
        if table.id == request.game_id and not computers_to_move(table):
            finished.set()

    tables.listeners.append(check)
    try:
        check(await tables.get(request))
        return await is_set_within(finished, seconds)
    finally:
        tables.listeners.remove(check)
