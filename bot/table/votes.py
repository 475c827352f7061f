"""Deciding together: a majority of those who answer within 48 hours."""

from collections.abc import Iterable

from bot.table import clocks, vacancies
from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.house import DAY
from bot.table.letters import Notice, VoteOpened
from bot.table.people import Person
from bot.table.table import Table
from storage.rows import VOTE_OPEN_FOR, Motion, Status, Vote

LONG_WAIT = 3 * DAY
"""A seat can be voted vacant past its deadline, or after holding the game up this long."""


def wording(table: Table, vote: Vote, names: list[str] | None = None) -> str:
    if vote.seat is not None:
        return f"free {(names or table.names)[vote.seat]}'s seat"
    return f"{vote.motion} the game"


def holding_up(table: Table, now: float) -> list[int]:
    waits = table.row.waits.items()
    return [seat for seat, wait in waits if wait.overdue or now - wait.since >= LONG_WAIT]


def check(table: Table, motion: Motion) -> None:
    if not table.running:
        raise Denied("No game is under way here.")
    if motion is Motion.PAUSE and table.row.house.paused:
        raise Denied("The game is already paused. /game resume goes on with it.")
    if motion is Motion.RESUME and not table.row.house.paused:
        raise Denied("The game is not paused.")


async def carry_out(change: Change, motion: Motion, why: str, seat: int | None = None) -> None:
    row = change.row
    if seat is not None:
        await vacancies.vacate(change, row.seats[seat].user_id, why)
    elif motion is Motion.END:
        row.status = Status.ENDED
        change.tell(Notice("Game over", [why, "Nobody wins."], ending=True))
    elif motion is Motion.PAUSE:
        row.house.paused = True
        change.tell(Notice("Paused", [why, "The clocks stop until /game resume."]))
    else:
        row.house.paused = False
        change.tell(Notice("Resumed", [why]))


def _verdict(vote: Vote, voters: int, now: float) -> bool | None:
    """None while the missing answers could still change it."""
    ayes = sum(vote.ballots.values())
    noes = len(vote.ballots) - ayes
    if now >= vote.closes_at or ayes * 2 > voters or noes * 2 >= voters:
        return ayes > noes
    return None


def _moot(change: Change, vote: Vote) -> bool:
    row = change.row
    if vote.seat is not None:
        return row.seats[vote.seat].user_id in change.table.users(change.actors)
    return vote.motion is (Motion.PAUSE if row.house.paused else Motion.RESUME)


async def _hold_pings(change: Change, vote: Vote, seats: Iterable[int]) -> list[int]:
    """Plan the pings of those who cannot have one now. Returns the seats of those who can."""
    awake = []
    for number in seats:
        seat = change.row.seats[number]
        vote.unasked.pop(number, None)
        if not seat.attended or seat.user_id in vote.ballots:
            continue
        back = (await clocks.availability(change.db, seat.user_id)).reachable(change.now)
        if back > change.now:
            vote.unasked[number] = back
        else:
            awake.append(number)
    return awake


async def _close(change: Change, vote: Vote, *, carried: bool) -> None:
    table, ayes = change.table, sum(vote.ballots.values())
    what, count = wording(table, vote, table.signatures), f"{ayes} to {len(vote.ballots) - ayes}"
    if carried:
        await carry_out(change, vote.motion, f"The players voted {count} to {what}.", vote.seat)
    else:
        change.tell(Notice("No change", [f"The vote to {what} failed, {count}."]))


async def _close_one(change: Change) -> bool:
    row = change.row
    for vote in row.house.votes:
        vote.ballots = {user: aye for user, aye in vote.ballots.items() if user in row.players}
        verdict = _verdict(vote, len(row.players), change.now)
        moot = not change.table.running or not row.players or _moot(change, vote)
        if moot or verdict is not None:
            row.house.votes.remove(vote)
            if not moot:
                await _close(change, vote, carried=bool(verdict))
            return True
    return False


async def tally(change: Change) -> None:
    # One vote can free a seat, and so change who counts in the others.
    while await _close_one(change):
        pass
    for vote in change.row.house.votes:
        due = [seat for seat, when in vote.unasked.items() if when <= change.now]
        if awake := await _hold_pings(change, vote, due):
            await change.post(VoteOpened(vote.number, awake))


async def propose(change: Change, person: Person, motion: Motion, seat: int | None) -> Vote:
    """Open a vote with the person's yes; or add that yes to the same vote, if it is open."""
    table, house = change.table, change.row.house
    table.require_seats(person)
    check(table, motion)
    if motion is Motion.VACATE and seat not in holding_up(table, change.now):
        raise Denied("That player is no longer holding the game up.")
    seat = seat if motion is Motion.VACATE else None
    vote = next((v for v in house.votes if (v.motion, v.seat) == (motion, seat)), None)
    if vote is None:
        house.votes_held += 1
        vote = Vote(house.votes_held, motion, seat, change.now + VOTE_OPEN_FOR)
        house.votes.append(vote)
        if len(change.row.players) > 1:
            await change.post(VoteOpened(vote.number))
            await _hold_pings(change, vote, range(len(change.row.seats)))
    vote.ballots[person.id] = True
    return vote


def cast(change: Change, person: Person, number: int, *, aye: bool) -> Vote:
    change.table.require_seats(person)
    for vote in change.row.house.votes:
        if vote.number == number:
            vote.ballots[person.id] = aye
            return vote
    raise Denied("That vote is closed.")
