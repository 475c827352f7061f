"""What a player keeps for their own seat, and what they can do about other seats."""

from bot.table.deadlines import clocks
from bot.table.house_rules import CALL, LATENESS
from bot.table.seats import seat_rights, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from bot.table.turns import stand_ins

LONGEST_NOTES = 500


@operation
async def set_order(change: Change, seat: int, key: str, setting: str) -> None:
    table = change.table
    table.require_running()
    table.require_seat(change.by, seat)
    table.row.seats[seat].orders[key] = table.game.order(key).find(setting).key


@operation
async def set_notes(change: Change, text: str) -> None:
    for seat in change.table.require_seats(change.by):
        change.row.seats[seat].notes = text.strip()[:LONGEST_NOTES]


async def snooze(tables: Tables, request: Request) -> float:
    async with tables.change(request) as change:
        until = await clocks.snooze(change, change.table.require_seats(request.person))
        if until is None:
            raise Denied(Why.NOTHING_TO_SNOOZE)
    return until


@operation
async def resign(change: Change) -> None:
    change.table.require_seats(change.by)
    if not change.table.running:
        raise Denied(Why.NOTHING_TO_RESIGN)
    seat_rights.note_aid(change.row, change.by.id)  # In case they take the seat back.
    await vacancies.vacate(change, change.by.id, Happened(What.RESIGNED, change.by.who))


def late_rivals(table: Table, person: Person) -> list[int]:
    """The seats for which this person may call the stand-in."""
    mine = table.seats_of(person)
    if not mine or LATENESS.chosen(table.row.table_state.rules) is not CALL:
        return []
    return [seat for seat, wait in table.row.waits.items() if wait.overdue and seat not in mine]


@operation
async def call_stand_in(change: Change, seat: int) -> None:
    table = change.table
    if seat in table.require_seats(change.by):
        raise Denied(Why.OWN_TURN)
    late = late_rivals(table, change.by)
    if seat not in late:
        raise Denied(Why.NOT_LATE)
    theirs = [n for n in late if table.users([n]) == table.users([seat])]
    stand_ins.call(change, theirs, Happened(What.CALLED_STAND_IN, change.by.who))
