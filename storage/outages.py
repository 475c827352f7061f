"""Times in which players could not reach the bot. Each game takes them up as it is read."""

from storage.database import Session
from storage.rows import LOBBY_LIFE, VOTE_OPEN_FOR, GameRow


async def add(db: Session, shard_count: int, shard: int, since: float, until: float) -> None:
    """No game is touched. An old timer still fires, finds nothing due, and is set anew."""
    await db.rows("INSERT INTO outages VALUES (NULL, ?, ?, ?, ?)", shard_count, shard, since, until)


async def add_step_back(db: Session, since: float, until: float) -> None:
    """The clock was set back to `until`: an outage of negative length, on every shard.

    The old timers would fire late, so they move now.
    """
    await add(db, 1, 0, since, until)
    await db.rows(
        """UPDATE games SET wake_at = wake_at + ?1, think_at = think_at + ?1,
                            revision = revision + 1 WHERE wake_at NOT NULL OR think_at NOT NULL""",
        until - since,
    )
    await db.rows("UPDATE outbox SET due_at = due_at + ?", until - since)


def give_back(game: GameRow, down_from: float, until: float) -> None:
    """Extend the clocks by an outage. One that was started during it starts again."""
    if until < down_from:
        _set_back(game, down_from - until)
        return

    def lost(started: float) -> float:
        return max(until - max(down_from, started), 0)

    for wait in game.waits.values():
        if not wait.overdue:
            wait.extend(lost(wait.since))
    for vote in game.table_state.votes:
        seconds = lost(vote.closes_at - VOTE_OPEN_FOR)
        vote.closes_at += seconds
        vote.answer_by = {seat: when + seconds for seat, when in vote.answer_by.items()}
    if game.table_state.expires_at:
        game.table_state.expires_at += lost(game.table_state.expires_at - LOBBY_LIFE)
    if game.table_state.kept_until:
        game.table_state.kept_until += until - down_from


def _set_back(game: GameRow, seconds: float) -> None:
    """The machine's clock went back, and every timer keeps the time that it had left."""

    def moved(when: float | None) -> float | None:
        return when and when - seconds

    table_state = game.table_state
    for wait in game.waits.values():
        wait.since -= seconds
        wait.deadline, wait.remind_at = moved(wait.deadline), moved(wait.remind_at)
        wait.snoozed_until = moved(wait.snoozed_until) or 0
    for vote in table_state.votes:
        vote.closes_at -= seconds
        vote.unasked = {seat: when - seconds for seat, when in vote.unasked.items()}
        vote.answer_by = {seat: when - seconds for seat, when in vote.answer_by.items()}
    table_state.expires_at = moved(table_state.expires_at)
    table_state.digest_at = moved(table_state.digest_at)
    table_state.retry_at = moved(table_state.retry_at)
    table_state.tell_at = moved(table_state.tell_at)
    table_state.think_at = moved(table_state.think_at)
    table_state.kept_until = moved(table_state.kept_until)
