"""Emptying and filling the seats of a running game."""

from bot.table.seats import seat_rights
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.notices import Fact, Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.people import Person
from storage import drafts, games
from storage.facts import Who
from storage.rows import Seat, SeatChange


async def vacate(change: Change, user_id: int, why: Fact, *, offered: bool = True) -> None:
    """All of a person's seats, with their notes, orders and plans, and any vote to free them.

    They are `offered` to the channel unless a substitute is at hand.
    """
    row, seats = change.row, change.row.seats
    held = change.table.seats_of(Person(user_id, ""))
    for number in held:
        old = seats[number]
        seats[number] = Seat(
            user_id,
            old.name,
            old.role,
            acted=old.acted,
            vacant=True,
            substitute=old.substitute,
            bank_drawn=old.bank_drawn,
            excused=old.excused,
        )
        await drafts.discard(change.db, row.id, number)
    row.table_state.votes = [vote for vote in row.table_state.votes if vote.seat not in held]
    if not row.shelved:  # Its channel may be another game's by now.
        change.tell(Notice(why, News.SEAT_FREED, vacancy=offered and bool(row.players)), held)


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
    """Every way into a seat of a running game. Whoever names a `wanted` one announces it too."""
    row, number = change.row, await _seat_for(change, person, wanted)
    left = [gone for gone in await seat_rights.departed(change.db, row) if gone.seat == number]
    back = next((gone for gone in left if gone.user_id == person.id), None)
    old = row.seats[number]
    if back:
        await games.remove_departure(change.db, row.id, back)
    for gone in left:
        if gone.user_id == old.user_id != person.id:
            await games.add_departure(change.db, row.id, gone)
    if old.user_id != person.id:
        row.table_state.seat_changes.append(
            SeatChange(number, row.version, Who(old.user_id, old.name))
        )
    if wanted is None:
        took_over = Happened(What.TOOK_OVER, person.who, [Who(old.user_id, old.name)])
        fact = Happened(What.CAME_BACK, person.who) if back else took_over
        change.tell(Notice(fact, News.SEAT_TAKEN), [number])
    row.seats[number] = Seat(
        person.id,
        person.name,
        old.role,
        substitute=back.substitute if back else True,
        joined=row.version,
        excused=back.excused if back else change.by.id != person.id,
    )
    if old.user_id == person.id:  # Their recap and their time bank go on from where they were.
        row.seats[number].acted, row.seats[number].bank_drawn = old.acted, old.bank_drawn
    for vote in row.table_state.votes:
        vote.unasked[number] = change.now
    return number
