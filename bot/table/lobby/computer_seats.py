"""A lobby's computer players."""

from msgspec.structs import replace

from bot.table.lobby import game_limits
from bot.table.lobby.editing import begin_edit
from bot.table.lobby.starting import start_game
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.effort import Strength
from storage.rows import NOBODY, Seat


def computer(strength: Strength) -> Seat:
    return Seat(NOBODY, f"{strength.capitalize()} bot", computer=strength)


def unseat_computer(table: Table) -> None:
    seats = table.row.seats
    if not (computers := [number for number, seat in enumerate(seats) if seat.computer]):
        raise Denied(Why.NO_COMPUTER_SEATED)
    del seats[computers[-1]]


@operation
async def add_computer(change: Change, strength: Strength) -> None:
    table = await begin_edit(change)
    if len(table.row.seats) >= table.most_seats:
        raise Denied(Why.FULL_FOR_THESE_OPTIONS)
    table.row.seats.append(computer(strength))


@operation
async def remove_computer(change: Change) -> None:
    await begin_edit(change)
    unseat_computer(change.table)


@operation
async def only_watch(change: Change) -> None:
    """The lobby's one person hands over to the computers, who fill the table and start."""
    table, row = await begin_edit(change), change.row
    if set(row.players) - {change.by.id}:
        raise Denied(Why.OTHERS_SEATED)
    await game_limits.require_room_for_computers(change.db, row.place.guild_id)
    row.options = table.options  # As shown, though a newcomer is about to give up their seat.
    counts = table.game.seats_for(table.options)
    row.seats = [
        seat if seat.computer else replace(computer(Strength.STRONG), role=seat.role)
        for seat in row.seats[: counts[-1]]
    ]
    row.seats += [computer(Strength.STRONG) for _ in range(counts[0] - len(row.seats))]
    await start_game(change)


@operation
async def start_with_computers(change: Change) -> None:
    """They take as few seats as the game needs, but one at least."""
    table = await begin_edit(change)
    missing = max(table.game.seats_for(table.options)[0] - len(table.row.seats), 1)
    table.row.seats += [computer(Strength.QUICK) for _ in range(missing)]
    await start_game(change)
