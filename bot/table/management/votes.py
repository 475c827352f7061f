"""Deciding together: a majority of those who answer, each within 48 hours of being asked."""

import math
from collections.abc import Iterable

from bot.table.deadlines import clocks
from bot.table.history import game_results
from bot.table.house_rules import DAY
from bot.table.seats import vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.outbox_items import News, Notice, VoteOpened
from bot.table.transaction.people import Person
from bot.table.transaction.signatures import signed
from bot.table.transaction.table import Table
from storage.rows import VOTE_OPEN_FOR, GameRow, Motion, Status, Vote

LONG_WAIT = 3 * DAY
"""A seat can be voted vacant past its deadline, or after holding the game up this long."""
COSTLY = (Motion.END, Motion.VACATE)
"""Even a majority does not carry these over the head of someone who could not yet answer."""


def wording(table: Table, vote: Vote, names: list[str] | None = None) -> str:
    if vote.seat is not None:
        return f"free {(names or table.names)[vote.seat]}'s seat"
    return f"{vote.motion} the game"


def holding_up(table: Table, now: float) -> list[int]:
    waits = table.row.waits.items()
    return [seat for seat, wait in waits if wait.overdue or now - wait.since >= LONG_WAIT]


def check(table: Table, motion: Motion) -> None:
    if not table.running:
        raise Denied(Why.NOT_RUNNING)
    if motion is Motion.PAUSE and table.row.table_state.paused:
        raise Denied(table.why_paused)
    if motion is Motion.RESUME and not table.row.table_state.paused:
        raise Denied(Why.NOT_PAUSED)


async def carry_out(change: Change, motion: Motion, why: str, seat: int | None = None) -> None:
    row = change.row
    if seat is not None:
        await vacancies.vacate(change, row.seats[seat].user_id, why)
    elif motion is Motion.END:
        row.status = Status.ENDED
        notice = Notice("Game over", [why, "Nobody wins."], ending=True)
        played = await game_results.entrants(
            change.db, row
        )  # Those who have left now have a result.
        change.tell_people(notice, News.OVER, {user: e.name for user, e in played.items()})
    elif motion is Motion.PAUSE:
        clocks.pause(change)
        how = "a moderator resumes it" if row.table_state.paused_by_moderator else "/game resume"
        change.tell(Notice("Paused", [why, f"The clocks stop until {how}."]), News.PAUSED)
    else:
        await clocks.resume(change)
        change.tell(Notice("Resumed", [why]), News.RESUMED)


def _count(row: GameRow, vote: Vote, *, time_up: bool) -> tuple[int, int]:
    """For and against. In the end, playing on without answering is a voice against stopping."""
    ballots = dict(vote.ballots)
    if time_up and vote.motion is Motion.END:
        for seat in row.seats:
            if seat.attended and seat.acted > vote.after_move:
                ballots.setdefault(seat.user_id, False)
    ayes = sum(ballots.values())
    return ayes, len(ballots) - ayes


def _verdict(vote: Vote, ayes: int, noes: int, voters: int, *, time_up: bool) -> bool | None:
    """None while the missing answers could still change it, or have to be waited for."""
    if noes * 2 >= voters:
        return False
    if ayes * 2 > voters and not (vote.motion in COSTLY and (vote.unasked or vote.answer_by)):
        return True
    return ayes > noes if time_up else None


def _why_cancelled(change: Change, vote: Vote) -> str | None:
    """Its callers have left; or it is to free a seat that no longer holds the game up."""
    if not vote.ballots:
        return "whoever called it has left"
    if vote.seat is None:
        return None
    if change.row.seats[vote.seat].user_id in change.table.users(change.actors):
        return "they have moved"
    if change.row.table_state.paused:
        return "the game is paused"
    awaited = change.table.awaited_from(vote.seat) and not change.row.seats[vote.seat].stand_in
    return None if awaited else "the game no longer waits for them"


def _moot(change: Change, vote: Vote) -> bool:
    table_state = change.row.table_state
    if not (change.table.running and change.row.players):
        return True
    if vote.motion is Motion.RESUME:
        return table_state.paused_by_moderator or not table_state.paused
    return vote.motion is Motion.PAUSE and table_state.paused


def _time_to_answer(row: GameRow) -> int:
    return min(clocks.reminder_gap(row), VOTE_OPEN_FOR)


async def _ask(change: Change, vote: Vote, seats: Iterable[int]) -> list[int]:
    """Plan the pings of those who cannot have one now. Returns the seats of those who can."""
    row, now, awake = change.row, change.now, []
    for number in seats:
        seat, held_back = row.seats[number], vote.unasked.pop(number, None) is not None
        if not seat.attended or seat.user_id in vote.ballots:
            continue
        back = (await clocks.availability(change.db, seat.user_id)).reachable(now)
        if back > now:
            vote.unasked[number] = back
            continue
        awake.append(number)
        vote.closes_at = now + VOTE_OPEN_FOR
        if vote.motion in COSTLY and (held_back or number == vote.seat):
            vote.answer_by[number] = now + _time_to_answer(row)
    return awake


def ask_again(change: Change, user_id: int | None = None) -> None:
    """Everyone who has not answered; or one person whose hours have changed, if not yet asked."""
    for vote in change.row.table_state.votes:
        for number, seat in enumerate(change.row.seats):
            if user_id is None or (seat.user_id == user_id and number in vote.unasked):
                vote.unasked[number] = change.now


def restart(change: Change) -> None:
    """Everyone has their whole time afresh, after a spell in which posts could not arrive."""
    for vote in change.row.table_state.votes:
        vote.closes_at = change.now + VOTE_OPEN_FOR
        vote.answer_by = dict.fromkeys(vote.answer_by, change.now + _time_to_answer(change.row))


async def _close(change: Change, vote: Vote, ayes: int, noes: int, *, carried: bool) -> None:
    table, row = change.table, change.row
    in_favour = [user for user, aye in vote.ballots.items() if aye]
    what = wording(table, vote, table.signatures)
    if not carried:
        for seat in row.seats:
            if seat.user_id in in_favour:
                seat.outvoted = {**seat.outvoted, vote.motion: change.now}
        failed = f"The vote to {what} failed, {ayes} to {noes}."
        change.tell(Notice("No change", [failed]), News.VOTE_FAILED)
        return
    if vote.motion is Motion.END:
        change.gave_up = in_favour
    why = f"The players voted {ayes} to {noes} to {what}."
    if len(row.players) == 1:
        why = f"{signed(*row.named(row.players).popitem())} chose to {what}."
    await carry_out(change, vote.motion, why, vote.seat)


def _forget_the_answered(row: GameRow, vote: Vote, now: float) -> None:
    """Whoever votes against losing their own seat keeps their time, in which a move saves it."""
    vote.ballots = {user: aye for user, aye in vote.ballots.items() if user in row.players}
    silent = [n for n, s in enumerate(row.seats) if s.attended and s.user_id not in vote.ballots]
    vote.unasked = {n: when for n, when in vote.unasked.items() if n in silent}
    if vote.seat is not None and not vote.ballots.get(row.seats[vote.seat].user_id):
        silent.append(vote.seat)
    vote.answer_by = {n: when for n, when in vote.answer_by.items() if n in silent and when > now}


async def _close_one(change: Change, time: float) -> bool:
    table, row = change.table, change.row
    for vote in row.table_state.votes:
        _forget_the_answered(row, vote, time)
        time_up = time >= vote.closes_at and not vote.unasked
        ayes, noes = _count(row, vote, time_up=time_up)
        verdict = _verdict(vote, ayes, noes, len(row.players), time_up=time_up)
        if _moot(change, vote):
            row.table_state.votes.remove(vote)
        elif why := _why_cancelled(change, vote):
            row.table_state.votes.remove(vote)
            off = f"The vote to {wording(table, vote, table.signatures)} is off: {why}."
            change.tell(Notice("No change", [off]), News.VOTE_FAILED)
        elif verdict is not None:
            row.table_state.votes.remove(vote)
            await _close(change, vote, ayes, noes, carried=verdict)
        else:
            continue
        return True
    return False


async def tally(change: Change, *, on_timer: bool = False) -> None:
    """Only a timer counts time against a vote: timers wait while players cannot reach the bot."""
    reachable = not change.row.table_state.channel_lost
    # One vote can free a seat, and so change who counts in the others.
    while await _close_one(change, change.now if on_timer and reachable else -math.inf):
        pass


async def ask_latecomers(change: Change) -> None:
    """Those who could not be asked when a vote opened, and now can."""
    for vote in () if change.row.table_state.channel_lost else change.row.table_state.votes:
        due = [seat for seat, when in vote.unasked.items() if when <= change.now]
        if awake := await _ask(change, vote, due):
            await change.post(VoteOpened(vote.number, awake))


async def propose(change: Change, person: Person, motion: Motion, seat: int | None) -> Vote:
    """Open a vote with the person's yes; or add that yes to the same vote, if it is open."""
    table, table_state = change.table, change.row.table_state
    own = change.row.seats[table.require_seats(person)[0]]
    check(table, motion)
    if motion is Motion.RESUME and table_state.paused_by_moderator:
        raise Denied(table.why_paused)
    if motion is Motion.VACATE and seat not in holding_up(table, change.now):
        raise Denied(Why.NOT_HOLDING_UP)
    seat = seat if motion is Motion.VACATE else None
    vote = next((v for v in table_state.votes if (v.motion, v.seat) == (motion, seat)), None)
    if vote is None:
        since = change.now - own.outvoted.get(motion, -math.inf)
        if len(change.row.players) > 1 and 0 <= since < _time_to_answer(change.row):
            raise Denied(Why.VOTE_JUST_FAILED)
        table_state.votes_held += 1
        vote = Vote(
            table_state.votes_held, motion, seat, change.now + VOTE_OPEN_FOR, {person.id: True}
        )
        vote.after_move = change.row.version
        table_state.votes.append(vote)
        if len(change.row.players) > 1:
            await change.post(VoteOpened(vote.number))
            await _ask(change, vote, range(len(change.row.seats)))
    vote.ballots[person.id] = True
    return vote


def cast(change: Change, person: Person, number: int, *, aye: bool) -> Vote:
    change.table.require_seats(person)
    for vote in change.row.table_state.votes:
        if vote.number == number:
            vote.ballots[person.id] = aye
            return vote
    raise Denied(Why.VOTE_CLOSED)
