"""Emptying and filling the seats of a running game."""

from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.letters import Notice
from bot.table.people import Person
from bot.table.signatures import signed
from storage import departures, drafts
from storage.database import Session
from storage.departures import Departure
from storage.rows import NOBODY, GameRow, Seat

OPEN_SEAT = "A stand-in plays the seat until someone takes it."


async def vacate(change: Change, user_id: int, why: str) -> None:
    """All of a person's seats, with their notes, orders and plans, and any vote to free them."""
    seats = change.row.seats
    for number, seat in enumerate(seats):
        if seat.user_id == user_id and seat.attended:
            seats[number] = Seat(
                user_id, seat.name, seat.role, vacant=True, substitute=seat.substitute
            )
            await drafts.discard(change.db, change.row.id, number)
    change.row.house.votes = [
        vote for vote in change.row.house.votes if vote.seat is None or not seats[vote.seat].vacant
    ]
    lines = [why, OPEN_SEAT] if change.row.players else [why]
    change.tell(Notice("A seat is vacant", lines, vacancy=bool(change.row.players)))


async def fill(change: Change, person: Person, wanted: int | None = None) -> int:
    """Seat the person in a vacancy: their own old one first, since they know its hand."""
    table, row, seats = change.table, change.row, change.row.seats
    if len(table.seats_of(person)) >= table.game.seats_per_person:
        raise Denied(f"{person.name} already has a seat in this game.")
    vacant = [n for n, seat in enumerate(seats) if seat.vacant and wanted in (None, n)]
    if not vacant:
        raise Denied("This game has already started, and no seat is vacant. Watch with /board.")
    left = await departed(change.db, row)
    own = {gone.seat: gone for gone in left if gone.user_id == person.id}
    for team in table.opposed_teams:  # They know that side's hands and talk.
        if not own.keys().isdisjoint(team) or set(table.seats_of(person)) & set(team):
            vacant = [n for n in vacant if n in team]
    if not vacant:
        raise Denied(f"{person.name} has played on the other side, so cannot take that seat.")
    number = max(vacant, key=lambda n: n in own)
    old, back = seats[number], own.get(number)
    if old.user_id not in (person.id, NOBODY):
        await departures.add(change.db, row.id, Departure(number, old.user_id, old.substitute))
    if back:
        await departures.remove(change.db, row.id, back)
    substitute = back.substitute if back else True
    seats[number] = Seat(
        person.id, person.name, old.role, substitute=substitute, joined=row.version
    )
    deed = "is back" if back else f"takes over from {signed(old.user_id, old.name)}"
    change.tell(Notice("A seat is taken", [f"{person.signature} {deed}."]))
    return number


async def departed(db: Session, row: GameRow) -> list[Departure]:
    """Those who have left a seat, whether or not someone has taken it since."""
    seats = enumerate(row.seats)
    vacated = [Departure(n, seat.user_id, seat.substitute) for n, seat in seats if seat.vacant]
    return [*await departures.of_game(db, row.id), *vacated]
