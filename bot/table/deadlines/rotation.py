"""Who is called for a question that any of several seats may answer: one person at a time.

The others may still answer it, but have no clock and get no ping.
"""

from collections.abc import Sequence

from bot.table.deadlines import absence
from bot.table.deadlines.availability import availability
from bot.table.house_rules import DAY, time_allowed
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.prompts import Prompt
from storage.rows import GameRow, Wait


def order(row: GameRow) -> list[int]:
    """Every seat, the next to be called first."""
    return row.table_state.rotation or [*range(len(row.seats))]


def _to_front(row: GameRow, seat: int) -> None:
    row.table_state.rotation = [seat, *(other for other in order(row) if other != seat)]


def note_answers(change: Change) -> None:
    """Whoever steps in for the party stays in front, until they have had a turn of their own."""
    row = change.row
    for prompt in change.answered:
        if prompt.shared:
            _to_front(row, prompt.seat)
        elif row.table_state.rotation:
            row.table_state.rotation.remove(prompt.seat)
            row.table_state.rotation.append(prompt.seat)
    change.answered.clear()


def open_to_several(table: Table) -> list[Prompt]:
    """The shared question that play waits for, as put to each person's seats, in rotation."""
    row = table.row
    asked = [p for p in table.blocking() if p.shared and row.seats[p.seat].attended]
    return sorted(asked, key=lambda prompt: order(row).index(prompt.seat))


def _late(wait: Wait) -> bool:
    """With no deadline, that is from the first reminder."""
    return wait.overdue or wait.reminders > 0


async def _answer_expected(change: Change, user_id: int) -> float:
    """At the soonest. To call someone who has fallen silent would cost a whole turn's time."""
    told_at = (await availability(change.db, user_id)).told_at(change.row, change.now)
    silent = await absence.is_absent(change, user_id)
    return told_at + (time_allowed(change.row) or DAY) if silent else told_at


async def _people_called(change: Change, asked: Sequence[Prompt]) -> set[int]:
    """Those who are late with it, and one who is not: whoever has the call, or else the next."""
    seats = change.row.seats
    if any(seats[prompt.seat].stand_in for prompt in asked):
        return set()
    waits = {
        seats[prompt.seat].user_id: wait
        for prompt in asked
        if (wait := seats[prompt.seat].wait) and (wait.prompt == prompt.id or change.undid)
    }
    late = {user for user, wait in waits.items() if _late(wait)}
    holders = [user for user in waits if user not in late]
    if holders and not waits[holders[0]].unpinged:
        return {*late, holders[0]}
    in_line = [*holders, *change.table.users(prompt.seat for prompt in asked)]
    expected = {user: await _answer_expected(change, user) for user in in_line if user not in late}
    return {*late, *sorted(expected, key=expected.__getitem__)[:1]}


async def called(change: Change) -> list[Prompt]:
    """The blocking prompts, less those of people who only may step in."""
    note_answers(change)
    table = change.table
    asked = open_to_several(table)
    people = await _people_called(change, asked)
    spared = [prompt for prompt in asked if table.row.seats[prompt.seat].user_id not in people]
    return [prompt for prompt in table.blocking() if prompt not in spared]


def may_step_in(table: Table) -> list[int]:
    """The seats of those who may answer in place of whoever is called."""
    seats, waits = [prompt.seat for prompt in open_to_several(table)], table.row.waits
    return [seat for seat in seats if seat not in waits] if waits.keys() & seats else []


def can_pass_on(table: Table, seat: int) -> bool:
    """Whether this seat is called for a question that someone else has yet to be called for."""
    asked = any(prompt.seat == seat for prompt in open_to_several(table))
    return asked and seat in table.row.waits and bool(may_step_in(table))


@operation
async def call_first(change: Change, seat: int) -> None:
    """An open call goes to that seat too, if it may answer and its player can be reached."""
    table, row = change.table, change.row
    table.require_seats(change.by)
    table.require_playing()
    if seat not in order(row) or not row.seats[seat].attended:
        raise Denied(Why.NOBODY_TO_CALL)
    _to_front(row, seat)
    at_hand = await _answer_expected(change, row.seats[seat].user_id) == change.now
    if at_hand and seat in may_step_in(table):
        for prompt in open_to_several(table):
            if (wait := row.seats[prompt.seat].wait) and not _late(wait):
                row.seats[prompt.seat].wait = None
