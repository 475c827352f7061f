"""Deadlines and reminders: setting them, and what happens when they come."""

from bot.table import automatic, vacancies
from bot.table.availability import Availability
from bot.table.change import Change
from bot.table.house import AUTOMATIC, CALL, DAY, HOUR, LATENESS, time_allowed
from bot.table.letters import Reminder
from storage import preferences
from storage.database import Session
from storage.rows import GameRow, Wait

BACKOFF = (1, 2, 4)
"""The gaps between late reminders, in units of `reminder_gap`. Then they stop."""
MISSES_TO_VACATE = 2


async def availability(db: Session, user_id: int) -> Availability:
    own = await preferences.get(db, user_id)
    return Availability(own.zone or "UTC", own.quiet, own.away_until)


def reminder_gap(row: GameRow) -> int:
    return max(time_allowed(row) or 3 * DAY, HOUR)


def _plan_reminder(row: GameRow, wait: Wait, free: Availability, now: float) -> None:
    allowed = time_allowed(row)
    if (back := free.reachable(now)) > now and not wait.overdue:
        wait.remind_at = back  # The ping that their quiet hours or absence held back.
    elif allowed and wait.deadline and not wait.overdue:
        halfway = wait.deadline - allowed / 2
        when = free.reachable(halfway)
        wait.remind_at = when if now < halfway and when < wait.deadline else None
    elif wait.reminders < len(BACKOFF):
        wait.remind_at = free.reachable(now + BACKOFF[wait.reminders] * reminder_gap(row))
    else:
        wait.remind_at = None


async def start_wait(change: Change, seat: int, prompt: int) -> None:
    row, now = change.row, change.now
    free, allowed = await availability(change.db, row.seats[seat].user_id), time_allowed(row)
    row.seats[seat].wait = wait = Wait(prompt, now, allowed and free.deadline(now, allowed))
    _plan_reminder(row, wait, free, now)


async def wind(change: Change) -> list[int]:
    """Give every awaited seat a clock and stop the others. Returns the seats newly awaited."""
    awaited = {prompt.seat: prompt.id for prompt in change.table.blocking()}
    newly = []
    for number, seat in enumerate(change.row.seats):
        prompt, wait = None if seat.vacant else awaited.get(number), seat.wait
        # The steps of one turn share a clock.
        if wait and prompt is not None and (prompt == wait.prompt or not change.frames):
            wait.prompt = prompt
            continue
        if wait and number in change.actors:
            seat.turn_seconds.append(round(change.now - wait.since))
            seat.missed *= wait.overdue
        seat.wait = None
        if prompt is not None:
            await start_wait(change, number, prompt)
            newly.append(number)
    return newly


async def follow_preferences(change: Change, user_id: int) -> None:
    """Move the person's clocks after their hours change, but never into the past."""
    row, now = change.row, change.now
    free, allowed = await availability(change.db, user_id), time_allowed(row)
    for number, wait in row.waits.items():
        if row.seats[number].user_id != user_id:
            continue
        if allowed and wait.deadline and not wait.overdue:
            fresh = min(wait.deadline, free.deadline(now, allowed))
            wait.deadline = max(free.deadline(wait.since, allowed), free.reachable(fresh))
        if wait.remind_at or not wait.overdue:
            _plan_reminder(row, wait, free, now)


async def snooze(change: Change, seats: list[int]) -> float | None:
    """Hold the next reminder back, though not the deadline. Returns when it will come."""
    until = None
    for number in seats:
        if wait := change.row.seats[number].wait:
            free = await availability(change.db, change.row.seats[number].user_id)
            until = free.reachable(change.now + reminder_gap(change.row) / 3)
            wait.remind_at = wait.snoozed_until = until
    return until


def extend(row: GameRow, down_from: float, seconds: float) -> None:
    """Give back the time that the bot was down."""
    for wait in row.waits.values():
        if wait.deadline and not wait.overdue and wait.since <= down_from:
            wait.since += seconds
            wait.deadline += seconds
            wait.remind_at = wait.remind_at and wait.remind_at + seconds
    for vote in row.house.votes:
        vote.closes_at += seconds


async def _expire(change: Change, number: int, wait: Wait, free: Availability) -> None:
    seat, policy = change.row.seats[number], LATENESS.chosen(change.row.house.rules)
    wait.overdue = True
    seat.missed += 1
    if seat.missed >= MISSES_TO_VACATE:
        await vacancies.vacate(change, seat.user_id, f"{seat.name} missed two deadlines running.")
    elif policy is AUTOMATIC:
        await automatic.stand_in_for_turn(change, number)
    else:
        snoozed = wait.snoozed_until > change.now
        if policy is CALL or not snoozed:
            await change.post(Reminder(number, wait.prompt, call_others=policy is CALL))
        if not snoozed:
            _plan_reminder(change.row, wait, free, change.now)


async def strike(change: Change) -> None:
    """Act on the clocks that are due: once each, however late."""
    row, now = change.row, change.now
    reminded: set[int] = set()
    for number, wait in row.waits.items():
        user_id = row.seats[number].user_id
        if (wait.prompt, number) not in {(p.id, p.seat) for p in change.table.blocking()}:
            continue  # An earlier seat's stand-in has settled it.
        if row.seats[number].vacant:
            continue
        free = await availability(change.db, user_id)
        held = free.reachable(now) > now
        if wait.deadline and wait.deadline <= now and not wait.overdue:
            if held:  # Downtime moved the deadline into their quiet hours.
                wait.deadline = free.deadline(now, min(time_allowed(row) or HOUR, HOUR))
            else:
                await _expire(change, number, wait, free)
        if wait.remind_at and wait.remind_at <= now and row.seats[number].wait is wait:
            if held:
                wait.remind_at = free.reachable(now)
                continue
            if user_id not in reminded and not change.frames:
                await change.post(Reminder(number, wait.prompt))
            reminded.add(user_id)
            wait.reminders += wait.overdue or not wait.deadline
            _plan_reminder(row, wait, free, now)
