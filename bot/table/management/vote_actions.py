"""What the players decide by vote. None of it needs the game's state."""

import math

from bot.table.house_rules import PACE
from bot.table.lobby import admission, lobbies
from bot.table.management import votes
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from storage.rows import Motion, Status, Vote


async def propose(
    tables: Tables,
    request: Request,
    motion: Motion,
    seat: int | None = None,
    pace: str | None = None,
) -> tuple[Table, Vote]:
    """Open a vote with the person's yes; or add that yes to the same vote, if it is open."""
    async with tables.change(request) as change:
        table, row = change.table, change.row
        own = row.seats[table.require_seats(request.person)[0]]
        votes.check(table, motion)
        if motion is Motion.RESUME and row.table_state.paused_by_moderator:
            raise Denied(table.why_paused)
        if motion is Motion.VACATE and seat not in votes.holding_up(table, change.now):
            raise Denied(Why.NOT_HOLDING_UP)
        seat = seat if motion is Motion.VACATE else None
        pace = PACE.find(pace or "").key if motion is Motion.PACE else None
        if pace == PACE.chosen(row.table_state.rules).key:
            raise Denied(Why.SAME_PACE)
        for vote in row.table_state.votes:
            if (vote.motion, vote.seat, vote.pace) == (motion, seat, pace):
                vote.ballots[own.user_id] = True
                return table, vote
        since = change.now - own.outvoted.get(motion, -math.inf)
        if len(row.players) > 1 and 0 <= since < votes.time_to_answer(row):
            raise Denied(Why.VOTE_JUST_FAILED)
        return table, await votes.open_vote(change, own.user_id, motion, seat, pace)


async def cast(tables: Tables, request: Request, number: int, *, aye: bool) -> tuple[Table, Vote]:
    async with tables.change(request) as change:
        change.table.require_seats(request.person)
        for vote in change.row.table_state.votes:
            if vote.number == number:
                vote.ballots[request.person.id] = aye
                return change.table, vote
        raise Denied(Why.VOTE_CLOSED)


@operation
async def stop_computers(change: Change) -> None:
    """Anyone may end a table of computers, since it takes up the channel and is nobody's game."""
    if not (change.table.running and change.row.only_computers):
        raise Denied(Why.NOT_ONLY_COMPUTERS)
    why = Happened(What.STOPPED_COMPUTERS, change.by.who)
    await votes.carry_out(change, Motion.END, why)


@operation
async def close_lobby(change: Change) -> None:
    """Only its host may, so that a latecomer cannot turn the others out."""
    admission.require_a_say(change.table, change.by)
    if change.row.status is not Status.LOBBY:
        raise Denied(Why.TOO_LATE_TO_CLOSE)
    if not admission.hosts(change.row, change.by.id):
        raise Denied(Why.NOT_FIRST_IN_LOBBY)
    await lobbies.close(change, Happened(What.CLOSED_LOBBY, change.by.who))
