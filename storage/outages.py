"""Times in which players could not reach the bot. Each game takes them up as it is read."""

from storage.database import Session


async def add(db: Session, shard_count: int, shard: int, since: float, until: float) -> None:
    """No game is touched. An old timer still fires, finds nothing due, and is set anew."""
    await db.rows("INSERT INTO outages VALUES (NULL, ?, ?, ?, ?)", shard_count, shard, since, until)


async def add_step_back(db: Session, since: float, until: float) -> None:
    """The clock was set back to `until`: an outage of negative length, on every shard.

    The old timers would fire late, so they move now.
    """
    await add(db, 1, 0, since, until)
    for table, column in (("games", "wake_at"), ("games", "think_at"), ("outbox", "due_at")):
        await db.slow(
            f"UPDATE {table} SET {column} = {column} + ? WHERE {column} IS NOT NULL",  # noqa: S608
            until - since,
        )
