"""Which questions fall to a computer: its own seats', vacant seats', and a late player's turn."""

from collections.abc import Collection

from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.table import Table
from rules.core.engine.prompts import Prompt
from storage.rows import StandIn

WATCHING_PAUSE = 10
"""Seconds between the turns of a table of computers, so that people can follow them."""


def call(change: Change, seats: Collection[int], why: Happened) -> None:
    """Have a stand-in play each of these seats' present turn, and tell their players."""
    why.to = [change.table.people[seat] for seat in dict.fromkeys(seats)]
    change.tell(Notice(why, News.STAND_IN), seats)
    for prompt in reversed(change.table.blocking()):
        seat = change.row.seats[prompt.seat]
        if prompt.seat in seats and seat.attended:
            seat.wait, seat.stand_in = None, StandIn(prompt.id)


def next_question(table: Table) -> Prompt | None:
    seats = table.row.seats
    all_present = all(seat.attended and not seat.stand_in for seat in seats)
    if all_present or table.row.table_state.channel_lost:
        return None
    prompts = table.blocking()
    # A decision that anyone may take is left to the people, if there are any to take it.
    attended = {prompt.id for prompt in prompts if seats[prompt.seat].attended}
    for prompt in prompts:
        seat = seats[prompt.seat]
        unshared = prompt.question.each or prompt.id not in attended
        if seat.stand_in or (unshared and not seat.attended):
            return prompt
    return None


def _goes_on(change: Change, number: int, stand_in: StandIn) -> bool:
    prompt = change.table.awaited_from(number)
    if prompt is None or number in change.actors:
        return False
    if not stand_in.begun:
        return prompt.id == stand_in.prompt
    stand_in.passed |= change.stops > 0
    # What overlaps the next turn is still part of this one.
    return not stand_in.passed or prompt.question.detached


def schedule(change: Change) -> None:
    """Send home the stand-ins whose turn is over, and set the timer for the next computer."""
    row, table_state = change.row, change.row.table_state
    for number, seat in enumerate(row.seats):
        if seat.stand_in and not _goes_on(change, number, seat.stand_in):
            seat.stand_in = None
    if next_question(change.table) is None:
        table_state.think_at = None
    elif table_state.think_at is None or change.moved:
        pause = WATCHING_PAUSE if change.frames and not row.players else 0
        table_state.think_at = change.now + pause
