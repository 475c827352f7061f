"""The games that wait for one person, across servers."""

from math import inf

from storage import games
from storage.database import Session
from storage.rows import GameRow, Wait


def wait_for(row: GameRow, user_id: int) -> Wait | None:
    """Their clock that runs out first. While the channel is lost, nobody is awaited."""
    if row.table_state.channel_lost:
        return None
    theirs = (wait for seat, wait in row.waits.items() if row.seats[seat].user_id == user_id)
    return min(theirs, key=urgency, default=None)


def urgency(wait: Wait) -> tuple[float, float]:
    return wait.deadline or inf, wait.since


async def games_awaiting(db: Session, user_id: int) -> list[GameRow]:
    """The soonest due first."""
    rows = await games.open_of_user(db, user_id)
    waiting = [(urgency(wait), row) for row in rows if (wait := wait_for(row, user_id))]
    return [row for _, row in sorted(waiting, key=lambda each: each[0])]
