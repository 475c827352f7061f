"""Deciding together: a majority of those who answer within 48 hours."""

from bot.table import vacancies
from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.house import DAY, HOUR
from bot.table.letters import Notice, VoteOpened
from bot.table.people import Person
from bot.table.table import Table
from storage.rows import Motion, Status, Vote

OPEN_FOR = 48 * HOUR
LONG_WAIT = 3 * DAY
"""A seat can be voted vacant past its deadline, or after holding the game up this long."""


def wording(table: Table, vote: Vote) -> str:
    if vote.seat is not None:
        return f"free {table.names[vote.seat]}'s seat"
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


async def carry_out(
    change: Change, motion: Motion, why: str, seat: int | None = None, named: int | None = None
) -> None:
    """`named` is the user that `why` names, if they may have no seat."""
    row = change.row
    if seat is not None:
        await vacancies.vacate(change, row.seats[seat].user_id, why)
        change.notices[-1].user_id = named or change.notices[-1].user_id
    elif motion is Motion.END:
        row.status = Status.ENDED
        change.tell(Notice("Game over", [why, "Nobody wins."], user_id=named, ending=True))
    elif motion is Motion.PAUSE:
        row.house.paused = True
        change.tell(Notice("Paused", [why, "The clocks stop until /game resume."], user_id=named))
    else:
        row.house.paused = False
        change.tell(Notice("Resumed", [why], user_id=named))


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
        return row.seats[vote.seat].vacant or vote.seat in change.actors
    return vote.motion is (Motion.PAUSE if row.house.paused else Motion.RESUME)


async def tally(change: Change) -> None:
    row = change.row
    for vote in list(row.house.votes):
        vote.ballots = {user: aye for user, aye in vote.ballots.items() if user in row.players}
        verdict = _verdict(vote, len(row.players), change.now)
        if not change.table.running or not row.players or _moot(change, vote):
            row.house.votes.remove(vote)
        elif verdict is not None:
            row.house.votes.remove(vote)
            ayes, what = sum(vote.ballots.values()), wording(change.table, vote)
            count = f"{ayes} to {len(vote.ballots) - ayes}"
            if verdict:
                await carry_out(
                    change, vote.motion, f"The players voted {count} to {what}.", vote.seat
                )
            else:
                change.tell(Notice("No change", [f"The vote to {what} failed, {count}."]))


async def propose(change: Change, person: Person, motion: Motion, seat: int | None) -> Vote:
    """Open a vote with the person's yes; or add that yes to the same vote, if it is open."""
    table, house = change.table, change.row.house
    table.require_seats(person)
    check(table, motion)
    if motion is Motion.VACATE and seat not in holding_up(table, change.now):
        raise Denied("That player is no longer holding the game up.")
    vote = next((v for v in house.votes if (v.motion, v.seat) == (motion, seat)), None)
    if vote is None:
        house.votes_held += 1
        vote = Vote(house.votes_held, motion, seat, change.now + OPEN_FOR)
        house.votes.append(vote)
        if len(change.row.players) > 1:
            await change.post(VoteOpened(vote.number))
    vote.ballots[person.id] = True
    return vote


def cast(change: Change, person: Person, number: int, *, aye: bool) -> Vote:
    change.table.require_seats(person)
    for vote in change.row.house.votes:
        if vote.number == number:
            vote.ballots[person.id] = aye
            return vote
    raise Denied("That vote is closed.")
