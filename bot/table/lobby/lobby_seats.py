"""Seating people in a lobby, and unseating them."""

from bot.table.lobby import admission, game_limits, kept_seats
from bot.table.lobby.computer_seats import unseat_computer
from bot.table.lobby.editing import note_change
from bot.table.seats import terms
from bot.table.seats.terms import Terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, SeatLimit, Why
from bot.table.transaction.people import Person
from storage import games, results
from storage.rows import GameRow, Seat, Status


async def require_room(change: Change, person: Person) -> None:
    if not change.table.seats_of(person):
        await game_limits.require_room(change.db, person.id)


def _seat(change: Change, person: Person, *, extra: bool = False) -> None:
    table = change.table
    held = len(table.seats_of(person))
    if held and not extra:
        raise Denied(Why.ALREADY_JOINED)
    if held >= table.game.seats_per_person:
        raise Denied(SeatLimit(held))
    seats = table.row.seats
    if len(seats) >= table.most_seats and any(s.computer for s in seats):
        unseat_computer(table)
    # Options that seat fewer can still be changed, so they keep nobody out.
    limit = table.most_seats if table.row.table_state.size else table.game.seat_counts[-1]
    if len(seats) >= limit:
        raise Denied(Why.TABLE_FULL)
    table.row.seats.append(Seat(person.id, person.name))


async def sit_down(
    change: Change, person: Person, shown: Terms | None, *, extra: bool = False
) -> GameRow | None:
    """Under the terms shown, or else the present ones. In a rematch, returns the last game."""
    row = change.row
    admission.require_welcome(row, person.id)
    held = change.table.seats_of(person)
    rematch_of = row.table_state.rematch_of
    last = await games.by_id(change.db, rematch_of) if rematch_of else None
    if last and (extra or not held):
        kept_seats.require_unkept(change.table, last, person, change.now)
    _seat(change, person, extra=extra)
    first = row.seats[held[0]] if held else row.seats[-1]
    if change.table.open_to_easing:
        row.seats[-1].newcomer = not await results.has_finished(change.db, person.id, row.kind)
    # Whoever sits down is shown at once whether the table is on its beginner setting.
    joined_under = (shown or terms.present(change.table)) | terms.easing(change.table)
    row.seats[-1].accepted = first.accepted or joined_under
    row.seats[-1].excused = first.excused
    await note_change(change)
    if last:
        row.seats[-1].role = kept_seats.last_pick(change.table, last, person)
    return last


async def step_down(change: Change, user_id: int) -> None:
    """As its organiser, so that whoever has been in it longest is its host."""
    change.row.table_state.organiser = None
    await unseat(change, user_id)


async def unseat(change: Change, user_id: int) -> None:
    """A lobby with no organiser closes when its last player goes."""
    row = change.row
    row.seats = [seat for seat in row.seats if seat.user_id != user_id]
    row.status = row.status if row.players or row.table_state.organiser else Status.ENDED
    await note_change(change)
