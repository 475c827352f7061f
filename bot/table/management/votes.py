"""Deciding together: a majority of those who answer, each within 48 hours of being asked."""

import math
from collections.abc import Iterable

from bot.table.deadlines import clocks
from bot.table.deadlines.availability import availability
from bot.table.history import game_results
from bot.table.house_rules import DAY, PACE
from bot.table.seats import terms, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Fact, VoteEnded, VoteResult
from bot.table.transaction.outbox_items import News, Notice, VoteClosed, VoteOpened
from bot.table.transaction.table import Table
from storage.facts import Who
from storage.rows import VOTE_OPEN_FOR, GameRow, Motion, Status, Vote

LONG_WAIT = 3 * DAY
"""A seat can be voted vacant past its deadline, or after holding the game up this long."""
COSTLY = (Motion.END, Motion.VACATE)
"""Even a majority does not carry these over the head of someone who could not yet answer."""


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


async def carry_out(
    change: Change, motion: Motion, why: Fact, seat: int | None = None, pace: str | None = None
) -> None:
    row = change.row
    if seat is not None:
        await vacancies.vacate(change, row.seats[seat].user_id, why)
    elif pace is not None:
        await clocks.change_pace(change, pace)
        change.tell(Notice(why, News.PACE))
    elif motion is Motion.END:
        row.status = Status.ENDED
        # Those who have left now have a result too.
        played = await game_results.entrants(change.db, row)
        change.tell_people(Notice(why, News.OVER), {user: e.name for user, e in played.items()})
    elif motion is Motion.PAUSE:
        clocks.pause(change)
        change.tell(Notice(why, News.PAUSED))
    else:
        await clocks.resume(change)
        change.tell(Notice(why, News.RESUMED))


def needs_everyone(row: GameRow, vote: Vote) -> bool:
    """A faster pace could cost a seat, so nobody is put on it unasked."""
    return vote.pace is not None and terms.is_faster(vote.pace, row.table_state.rules)


def _count(row: GameRow, vote: Vote, *, time_up: bool) -> tuple[int, int]:
    """For and against. In the end, playing on without answering is a voice against stopping."""
    ballots = dict(vote.ballots)
    if time_up and vote.motion is Motion.END:
        for seat in row.seats:
            if seat.attended and seat.acted > vote.after_move:
                ballots.setdefault(seat.user_id, False)
    ayes = sum(ballots.values())
    return ayes, len(ballots) - ayes


def _verdict(row: GameRow, vote: Vote, ayes: int, noes: int, *, time_up: bool) -> VoteResult | None:
    """None while the missing answers could still change it, or have to be waited for."""
    voters = len(row.players)
    if needs_everyone(row, vote) and ayes < voters:
        return VoteResult.FAILED if noes or time_up else None
    if noes * 2 >= voters:
        return VoteResult.FAILED
    waits = vote.motion in COSTLY and (vote.unasked or vote.answer_by)
    if (ayes * 2 > voters and not waits) or (time_up and ayes > noes):
        return VoteResult.CARRIED
    return VoteResult.FAILED if time_up else None


def _why_cancelled(change: Change, vote: Vote) -> VoteResult | None:
    """Its callers have left; or it is to free a seat that no longer holds the game up."""
    if not vote.ballots:
        return VoteResult.CALLERS_LEFT
    if vote.seat is None:
        return None
    if change.row.seats[vote.seat].user_id in change.table.users(change.actors):
        return VoteResult.HOLDER_MOVED
    if change.row.table_state.paused:
        return VoteResult.GAME_PAUSED
    awaited = change.table.awaited_from(vote.seat) and not change.row.seats[vote.seat].stand_in
    return None if awaited else VoteResult.NOT_AWAITED


def _moot(change: Change, vote: Vote) -> bool:
    table_state = change.row.table_state
    if not (change.table.running and change.row.players):
        return True
    if vote.motion is Motion.PACE:
        return vote.pace == PACE.chosen(table_state.rules).key
    if vote.motion is Motion.RESUME:
        return table_state.paused_by_moderator or not table_state.paused
    return vote.motion is Motion.PAUSE and table_state.paused


def time_to_answer(row: GameRow) -> int:
    return min(clocks.reminder_gap(row), VOTE_OPEN_FOR)


async def _ask(change: Change, vote: Vote, seats: Iterable[int]) -> list[int]:
    """Plan the pings of those who cannot have one now. Returns the seats of those who can."""
    row, now, awake = change.row, change.now, []
    for number in seats:
        seat, held_back = row.seats[number], vote.unasked.pop(number, None) is not None
        if not seat.attended or seat.user_id in vote.ballots:
            continue
        free = await availability(change.db, seat.user_id)
        if (back := free.reachable(now)) > now:
            vote.unasked[number] = back
            continue
        awake.append(number)
        vote.closes_at = now + VOTE_OPEN_FOR
        if vote.motion in COSTLY and (held_back or number == vote.seat or free.summarised(row)):
            vote.answer_by[number] = max(now + time_to_answer(row), free.time_to_read(row, now))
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
        vote.answer_by = dict.fromkeys(vote.answer_by, change.now + time_to_answer(change.row))


async def _close(change: Change, vote: Vote, result: VoteResult, ayes: int, noes: int) -> None:
    row = change.row
    in_favour = [user for user, aye in vote.ballots.items() if aye]
    holder = None if vote.seat is None else change.table.people[vote.seat]
    ended = VoteEnded(result, vote.motion, holder, ayes, noes, pace=vote.pace)
    change.vote_outcomes[vote.number] = ended
    if result is VoteResult.CARRIED:
        if vote.motion is Motion.END:
            change.gave_up = in_favour
        if len(row.players) == 1:
            ended.sole_voter = Who(*row.named(row.players).popitem())
        await carry_out(change, vote.motion, ended, vote.seat, vote.pace)
        return
    for seat in row.seats:
        if result is VoteResult.FAILED and seat.user_id in in_favour:
            seat.outvoted = {**seat.outvoted, vote.motion: change.now}
    change.tell(Notice(ended, News.VOTE_FAILED))


def _forget_the_answered(row: GameRow, vote: Vote, now: float) -> None:
    """Whoever votes against losing their own seat keeps their time, in which a move saves it."""
    vote.ballots = {user: aye for user, aye in vote.ballots.items() if user in row.players}
    silent = [n for n, s in enumerate(row.seats) if s.attended and s.user_id not in vote.ballots]
    vote.unasked = {n: when for n, when in vote.unasked.items() if n in silent}
    if vote.seat is not None and not vote.ballots.get(row.seats[vote.seat].user_id):
        silent.append(vote.seat)
    vote.answer_by = {n: when for n, when in vote.answer_by.items() if n in silent and when > now}


async def _close_one(change: Change, time: float) -> bool:
    row = change.row
    for vote in row.table_state.votes:
        _forget_the_answered(row, vote, time)
        time_up = time >= vote.closes_at and not vote.unasked
        ayes, noes = _count(row, vote, time_up=time_up)
        verdict = _verdict(row, vote, ayes, noes, time_up=time_up)
        if _moot(change, vote):
            row.table_state.votes.remove(vote)
            return True
        if result := _why_cancelled(change, vote) or verdict:
            row.table_state.votes.remove(vote)
            await _close(change, vote, result, ayes, noes)
            return True
    return False


async def tally(change: Change, *, on_timer: bool = False) -> None:
    """Only a timer counts time against a vote: timers wait while players cannot reach the bot."""
    reachable = not change.row.table_state.channel_lost
    # One vote can free a seat, and so change who counts in the others.
    while await _close_one(change, change.now if on_timer and reachable else -math.inf):
        pass


async def close_posts(change: Change) -> None:
    """Of the votes that this change has ended, in whatever way."""
    still_open = [vote.number for vote in change.row.table_state.votes]
    for vote in change.had_votes:
        if vote.number not in still_open:
            holder = (
                None if vote.seat is None else change.table.people_at(change.began_at)[vote.seat]
            )
            overtaken = VoteEnded(VoteResult.OVERTAKEN, vote.motion, holder, 0, 0, pace=vote.pace)
            outcome = change.vote_outcomes.get(vote.number, overtaken)
            await change.post(VoteClosed(vote.number, outcome))


async def ask_latecomers(change: Change) -> list[VoteOpened]:
    """Those who could not be asked when a vote opened, and now can."""
    asks = []
    for vote in () if change.row.table_state.channel_lost else change.row.table_state.votes:
        due = [seat for seat, when in vote.unasked.items() if when <= change.now]
        if awake := await _ask(change, vote, due):
            asks.append(VoteOpened(vote.number, awake))
    return asks


async def open_vote(
    change: Change, user_id: int, motion: Motion, seat: int | None, pace: str | None
) -> Vote:
    """With that person's yes."""
    row = change.row
    row.table_state.votes_held += 1
    number, closes_at = row.table_state.votes_held, change.now + VOTE_OPEN_FOR
    vote = Vote(number, motion, seat, closes_at, {user_id: True}, after_move=row.version, pace=pace)
    row.table_state.votes.append(vote)
    if len(row.players) > 1:
        await change.post(VoteOpened(number))
        await _ask(change, vote, range(len(row.seats)))
    return vote
