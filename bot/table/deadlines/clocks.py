"""Deadlines and reminders: setting them, and what happens when they come."""

from bot.table.deadlines import absence, rotation, time_bank
from bot.table.deadlines.availability import Availability, availability
from bot.table.house_rules import AUTOMATIC, CALL, DAY, HOUR, LATENESS, PACE, time_allowed
from bot.table.seats import terms, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import Reminder
from bot.table.turns import stand_ins
from storage.facts import Who
from storage.rows import GameRow, Seat, Wait

BACKOFF = (1, 2, 4)
"""The gaps between late reminders, in units of `reminder_gap`. Then they stop."""
MISSES_TO_VACATE = 2
LEAST_AFTER_PAUSE = 1 / 24
"""Of a turn's time: enough to answer the ping when play resumes."""
LAST_CALL = HOUR


def reminder_gap(row: GameRow) -> int:
    return max(time_allowed(row) or 3 * DAY, HOUR)


def reminders_end(row: GameRow, wait: Wait, free: Availability) -> float:
    """About when the last one is due."""
    late_from = max(wait.deadline or wait.since, free.away_until or 0)
    return late_from + sum(BACKOFF) * reminder_gap(row)


def on_last_chance(row: GameRow, seat: Seat) -> bool:
    """Whether one more missed deadline frees the seat."""
    return seat.missed > 0 and seat_at_stake(row)


def _last_call(row: GameRow, wait: Wait, free: Availability, now: float) -> float | None:
    """A summary's reader has no other reminder: this one comes if a miss would cost them."""
    at_stake = any(on_last_chance(row, seat) for seat in row.seats if seat.wait is wait)
    costly = at_stake or LATENESS.chosen(row.table_state.rules) is AUTOMATIC
    if not (costly and wait.deadline) or wait.deadline - LAST_CALL <= now:
        return None
    when = free.reachable(wait.deadline - LAST_CALL)
    return when if when < wait.deadline else None


def _plan_reminder(row: GameRow, wait: Wait, free: Availability, now: float) -> None:
    allowed, back = time_allowed(row), free.reachable(now)
    wait.unpinged = back > now and not (wait.overdue or free.summarised(row))
    if wait.snoozed_until > now:
        wait.remind_at = free.reachable(wait.snoozed_until)
    elif free.summarised(row) and allowed:
        wait.remind_at = _last_call(row, wait, free, now)
    elif free.summarised(row):  # With no clock, one reminder stands for the deadline.
        wait.remind_at = None if wait.reminders else free.reachable(back + reminder_gap(row))
    elif wait.unpinged:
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
    row.seats[seat].wait = wait = Wait(prompt, now, allowed and free.deadline_at(row, now, allowed))
    _plan_reminder(row, wait, free, now)


def _set_missed(row: GameRow, user_id: int, missed: int) -> None:
    for seat in row.held_by(user_id):
        seat.missed = missed


async def sync_deadlines(change: Change) -> list[int]:
    """Give every awaited seat a clock and stop the others. Returns the seats newly awaited."""
    awaited = {prompt.seat: prompt.id for prompt in reversed(await rotation.called(change))}
    newly = []
    for number, seat in enumerate(change.row.seats):
        prompt = awaited.get(number) if seat.attended and not seat.stand_in else None
        wait = seat.wait
        # The steps of one turn share a clock.
        same_turn = not change.frames and (number in change.actors or change.undid)
        if wait and prompt is not None and (prompt == wait.prompt or same_turn):
            wait.prompt = prompt
            if change.ping_again and seat.user_id != change.by.id:
                newly.append(number)
            continue
        if wait and number in change.actors:
            seat.turn_seconds.append(round(change.now - wait.since))
            if not wait.overdue:
                _set_missed(change.row, seat.user_id, 0)
                if seat.turn_begun:
                    time_bank.refill(change.row, seat.user_id)
            seat.turn_begun = False
        seat.wait = None
        if prompt is not None:
            await start_wait(change, number, prompt)
            newly.append(number)
    return newly


def pause(change: Change) -> None:
    table_state = change.row.table_state
    if not table_state.paused:
        table_state.paused, table_state.paused_at = True, change.now
        for seat in change.row.seats:
            seat.stopped = None if table_state.channel_lost else seat.wait


async def resume(change: Change) -> None:
    """Each clock goes on with the time that it had left, and whoever was late still is."""
    row, now = change.row, change.now
    row.table_state.paused, change.ping_again, allowed = False, True, time_allowed(row)
    for seat in row.seats:
        wait = seat.wait = seat.stopped
        seat.stopped = None
        if wait is None:
            continue
        free = await availability(change.db, seat.user_id)
        wait.since += now - row.table_state.paused_at
        if allowed and wait.deadline and not wait.overdue:
            left = max(wait.deadline - row.table_state.paused_at, allowed * LEAST_AFTER_PAUSE)
            wait.deadline = free.deadline_at(row, now, min(left, allowed))
        _plan_reminder(row, wait, free, now)


async def change_pace(change: Change, pace: str) -> None:
    """Whoever is awaited has the whole new time, and no miss at the old pace counts."""
    row = change.row
    row.table_state.rules = {**row.table_state.rules, PACE.key: pace}
    for seat in row.seats:
        seat.missed, seat.bank_drawn, seat.stopped = 0, 0, None
    for number, wait in row.waits.items():
        await start_wait(change, number, wait.prompt)


async def follow_preferences(change: Change, user_id: int) -> None:
    """Move the person's clocks after their hours change, but never into the past."""
    row, now = change.row, change.now
    free, allowed = await availability(change.db, user_id), time_allowed(row)
    for number, wait in row.waits.items():
        if row.seats[number].user_id != user_id:
            continue
        if allowed and wait.deadline and not wait.overdue:
            fresh = min(wait.deadline, free.deadline_at(row, now, allowed))
            wait.deadline = max(free.deadline_at(row, wait.since, allowed), free.reachable(fresh))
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


async def _run_out(change: Change) -> dict[int, list[int]]:
    """Mark the clocks that have just run out. Returns their seats, by player."""
    row, now = change.row, change.now
    late: dict[int, list[int]] = {}
    for number, wait in row.waits.items():
        if wait.deadline and wait.deadline <= now and not wait.overdue:
            user_id = row.seats[number].user_id
            free = await availability(change.db, user_id)
            if free.reachable(now) > now:  # Downtime moved the deadline into their quiet hours.
                wait.deadline = free.deadline(now, min(time_allowed(row) or HOUR, HOUR))
            else:
                wait.overdue = True
                _plan_reminder(row, wait, free, now)
                late.setdefault(user_id, []).append(number)
    return late


def seat_at_stake(row: GameRow) -> bool:
    """The last person keeps theirs: nobody waits for them, and freeing it would end the game."""
    return terms.can_forfeit(row.table_state.rules) and len(row.players) > 1


async def _count_miss(change: Change, user_id: int, late: list[int]) -> None:
    """A question is one deadline, however many of the person's seats it was put to."""
    held = {n: seat for n, seat in enumerate(change.row.seats) if seat.user_id == user_id}
    if any(seat.wait and seat.wait.overdue for n, seat in held.items() if n not in late):
        return
    if seat_at_stake(change.row) and await time_bank.pays_for_miss(change, user_id):
        return
    missed = 1 + max(seat.missed for seat in held.values())
    _set_missed(change.row, user_id, missed)
    if missed >= MISSES_TO_VACATE and seat_at_stake(change.row):
        who = Who(user_id, held[late[0]].name)
        await vacancies.vacate(change, user_id, Happened(What.MISSED_DEADLINES, who))


async def _expire(change: Change) -> None:
    row, policy = change.row, LATENESS.chosen(change.row.table_state.rules)
    late = await _run_out(change)
    for user_id, seats in late.items():
        await absence.note_miss(change, user_id)
        await _count_miss(change, user_id, seats)
    staying = [seats for user_id, seats in late.items() if user_id in row.players]
    if policy is AUTOMATIC:
        if seats := [seat for seats in staying for seat in seats]:
            stand_ins.call(change, seats, Happened(What.TIME_RAN_OUT))
        return
    for index, (seat, *_) in enumerate(staying):
        wait = row.waits[seat]
        snoozed = wait.snoozed_until > change.now
        ping = not snoozed and await absence.claim_ping(change, row.seats[seat].user_id)
        ask_others = policy is CALL and not rotation.can_pass_on(change.table, seat)
        if ask_others or ping:
            spared = await absence.absent_seats(change, besides=row.seats[seat].user_id)
            spared += [] if ping else [seat]
            await change.post(Reminder(seat, wait.prompt, ask_others, not index, spared))


async def _worth_a_reminder(change: Change, seat: Seat, wait: Wait) -> bool:
    """The warning that a seat is about to be lost always is."""
    if not (wait.deadline or wait.unpinged):  # Without a clock, this is as late as one can be.
        await absence.note_miss(change, seat.user_id)
    last_warning = on_last_chance(change.row, seat) and not (wait.overdue or wait.unpinged)
    return last_warning or await absence.claim_ping(change, seat.user_id)


async def _remind(change: Change) -> None:
    row, now = change.row, change.now
    reminded: set[int] = set()
    for number, wait in row.waits.items():
        if not wait.remind_at or wait.remind_at > now:
            continue
        user_id = row.seats[number].user_id
        free = await availability(change.db, user_id)
        if free.reachable(now) > now:
            wait.remind_at = free.reachable(now)
            continue
        if user_id not in reminded and await _worth_a_reminder(change, row.seats[number], wait):
            change.reminders.append(Reminder(number, wait.prompt))
        reminded.add(user_id)
        if (wait.overdue or not wait.deadline) and not wait.unpinged:
            wait.reminders += 1
        _plan_reminder(row, wait, free, now)


async def fire_timers(change: Change) -> None:
    """Act on the clocks that are due: once for each person, however late."""
    if change.table.playing:
        await _expire(change)
        await _remind(change)
