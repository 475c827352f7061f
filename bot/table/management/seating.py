"""What a player keeps for their own seat, and what they can do about other seats."""

from bot.table.deadlines import clocks
from bot.table.house_rules import CALL, LATENESS
from bot.table.seats import seat_rights, vacancies
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.turns import stand_ins

LONGEST_NOTES = 500


async def set_order(tables: Tables, request: Request, seat: int, key: str, setting: str) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_running()
        table.require_seat(request.person, seat)
        table.row.seats[seat].orders[key] = table.game.order(key).find(setting).key
    return table


async def set_notes(tables: Tables, request: Request, text: str) -> Table:
    async with tables.change(request) as change:
        for seat in change.table.require_seats(request.person):
            change.row.seats[seat].notes = text.strip()[:LONGEST_NOTES]
    return change.table


async def snooze(tables: Tables, request: Request) -> float:
    async with tables.change(request) as change:
        until = await clocks.snooze(change, change.table.require_seats(request.person))
        if until is None:
            raise Denied(Why.NOTHING_TO_SNOOZE)
    return until


async def resign(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        change.table.require_seats(request.person)
        if not change.table.running:
            raise Denied(Why.NOTHING_TO_RESIGN)
        seat_rights.note_aid(change.row, request.person.id)  # In case they take the seat back.
        await vacancies.vacate(
            change, request.person.id, Happened(What.RESIGNED, request.person.who)
        )
    return change.table


def late_rivals(table: Table, person: Person) -> list[int]:
    """The seats for which this person may call the stand-in."""
    mine = table.seats_of(person)
    if not mine or LATENESS.chosen(table.row.table_state.rules) is not CALL:
        return []
    return [seat for seat, wait in table.row.waits.items() if wait.overdue and seat not in mine]


async def call_stand_in(tables: Tables, request: Request, seat: int) -> Table:
    async with tables.change(request) as change:
        table = change.table
        if seat in table.require_seats(request.person):
            raise Denied(Why.OWN_TURN)
        late = late_rivals(table, request.person)
        if seat not in late:
            raise Denied(Why.NOT_LATE)
        theirs = [n for n in late if table.users([n]) == table.users([seat])]
        stand_ins.call(change, theirs, Happened(What.CALLED_STAND_IN, request.person.who))
    return table
