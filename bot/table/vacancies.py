"""Emptying and filling the seats of a running game."""

from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.letters import Notice
from bot.table.people import Person
from storage import drafts
from storage.rows import Seat

OPEN_SEAT = "A stand-in plays the seat until someone takes it."


async def vacate(change: Change, user_id: int, why: str) -> None:
    """All of a person's seats, with their notes, orders and plans."""
    seats = change.row.seats
    for number, seat in enumerate(seats):
        if seat.user_id == user_id and not seat.vacant:
            seats[number] = Seat(
                user_id, seat.name, seat.role, vacant=True, substitute=seat.substitute
            )
            await drafts.discard(change.db, change.row.id, number)
    lines = [why, OPEN_SEAT] if change.row.players else [why]
    change.tell(
        Notice("A seat is vacant", lines, user_id=user_id, vacancy=bool(change.row.players))
    )


def fill(change: Change, person: Person, wanted: int | None = None) -> int:
    """Seat the person in a vacancy: their own old one first, since they know its hand."""
    table, seats = change.table, change.row.seats
    if len(table.seats_of(person)) >= table.game.seats_per_person:
        raise Denied(f"{person.name} already has a seat in this game.")
    vacant = [n for n, seat in enumerate(seats) if seat.vacant and wanted in (None, n)]
    if not vacant:
        raise Denied("This game has already started, and no seat is vacant. Watch with /board.")
    number = max(vacant, key=lambda n: seats[n].user_id == person.id)
    old = seats[number]
    returning = old.user_id == person.id
    seats[number] = Seat(
        person.id, person.name, old.role, substitute=old.substitute or not returning
    )
    line = f"{person.name} is back." if returning else f"{person.name} takes over from {old.name}."
    change.tell(Notice("A seat is taken", [line]))
    return number
