"""Emptying and filling the seats of a running game."""

from bot.table.seats import seat_rights, terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.people import Person
from bot.table.transaction.signatures import signed
from storage import departures, drafts
from storage.rows import Seat

OPEN_SEAT = "A stand-in plays the seat until someone takes it."


async def vacate(change: Change, user_id: int, why: str) -> None:
    """All of a person's seats, with their notes, orders and plans, and any vote to free them."""
    row, seats = change.row, change.row.seats
    held = change.table.seats_of(Person(user_id, ""))
    for number in held:
        old = seats[number]
        seats[number] = Seat(
            user_id, old.name, old.role, vacant=True, substitute=old.substitute, excused=old.excused
        )
        await drafts.discard(change.db, row.id, number)
    row.table_state.votes = [vote for vote in row.table_state.votes if vote.seat not in held]
    lines = [why, OPEN_SEAT, terms.in_words(row.table_state.rules)] if row.players else [why]
    change.tell(Notice("A seat is vacant", lines, vacancy=bool(row.players)), News.SEAT_FREED, held)


async def _seat_for(change: Change, person: Person, wanted: int | None) -> int:
    """A vacant one that the person may take: their own old one first, since they know its hand."""
    table, row = change.table, change.row
    if len(table.seats_of(person)) >= table.game.seats_per_person:
        raise Denied(About(Why.ALREADY_SEATED, person.name))
    if seat_rights.person_hash(row, person.id) in row.table_state.barred:
        raise Denied(Why.BARRED)
    vacant = [n for n, seat in enumerate(row.seats) if seat.vacant and wanted in (None, n)]
    if not vacant:
        raise Denied(Why.NO_VACANCY)
    seen = await seat_rights.seats_seen(change.db, row, person.id)
    if not (allowed := [n for n in vacant if seat_rights.may_take(table, seen, n)]):
        raise Denied(About(Why.KNOWS_SECRETS, person.name))
    return max(allowed, key=lambda n: n in seen)


async def fill(change: Change, person: Person, wanted: int | None = None) -> int:
    """Every way into a seat of a running game comes through here."""
    row, number = change.row, await _seat_for(change, person, wanted)
    left = [gone for gone in await seat_rights.departed(change.db, row) if gone.seat == number]
    back = next((gone for gone in left if gone.user_id == person.id), None)
    old = row.seats[number]
    if back:
        await departures.remove(change.db, row.id, back)
    if old.user_id == person.id:
        change.tell(Notice("A seat is taken", [f"{person.signature} is back."]), None)
    else:
        for gone in left:
            if gone.user_id == old.user_id:
                await departures.add(change.db, row.id, gone)
        deed = "is back" if back else f"takes over from {signed(old.user_id, old.name)}"
        notice = Notice("A seat is taken", [f"{person.signature} {deed}."])
        change.tell(notice, News.SEAT_TAKEN, [number])
    row.seats[number] = Seat(
        person.id,
        person.name,
        old.role,
        substitute=back.substitute if back else True,
        joined=row.version,
        excused=back.excused if back else change.by != person.id,
    )
    for vote in row.table_state.votes:
        vote.unasked[number] = change.now
    return number
