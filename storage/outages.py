"""Times in which players could not reach the bot. Each game takes them up as it is read."""

from msgspec import json

from storage import meta
from storage.database import Session
from storage.rows import LOBBY_LIFE, SHELVE_AFTER, VOTE_OPEN_FOR, GameRow
from storage.values import Outages

OUTAGES = "outages"
SHORTEST_GAP = 5
"""Seconds. A busy machine delays a look at the clock by less."""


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
    await db.rows("UPDATE leagues SET wake_at = wake_at + ?", until - since)
    await db.rows("UPDATE outbox SET due_at = due_at + ?", until - since)


async def latest(db: Session) -> int | None:
    """The id of the last one to have ended."""
    return await db.value(int, "SELECT max(id) FROM outages")


async def ongoing(db: Session) -> Outages:
    return json.decode(await meta.get(db, OUTAGES) or "{}", type=Outages)


async def note_ongoing(db: Session, cut_off: Outages) -> None:
    await meta.put(db, OUTAGES, json.encode(cut_off).decode())


async def last_alive(db: Session, now: float) -> float:
    return float(await meta.get(db, meta.ALIVE) or now)


async def add_ended(db: Session, ended: Outages, now: float) -> None:
    for shard, since in ended.since.items():
        if now - since >= SHORTEST_GAP:
            await add(db, ended.shard_count, shard, since, now)


async def add_gap(db: Session, seconds: float, now: float) -> None:
    """For a gap that has just ended, or a clock that has just been set back."""
    if seconds > 0:
        await add(db, 1, 0, now - seconds, now)
    elif seconds < 0:
        await add_step_back(db, now - seconds, now)
    if seconds:  # Or the next start would give it back again.
        await meta.put(db, meta.ALIVE, str(await last_alive(db, now - seconds) + seconds))


async def add_everywhere(db: Session, since: float, now: float) -> None:
    """A shard that was already cut off at `since` is owed more."""
    if since - now >= SHORTEST_GAP:
        await add_step_back(db, since, now)
    known = await ongoing(db)
    starts = {n: min(known.since.get(n, since), since) for n in range(known.shard_count)}
    await add_ended(db, Outages(known.shard_count, starts), now)
    if known.since:
        await note_ongoing(db, Outages())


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
    if game.table_state.shelve_at:
        game.table_state.shelve_at += lost(game.table_state.shelve_at - SHELVE_AFTER)
    if game.table_state.call_at:
        game.table_state.call_at += until - down_from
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
    table_state.shelve_at = moved(table_state.shelve_at)
    table_state.call_at = moved(table_state.call_at)
    table_state.digest_at = moved(table_state.digest_at)
    table_state.retry_at = moved(table_state.retry_at)
    table_state.tell_at = moved(table_state.tell_at)
    table_state.think_at = moved(table_state.think_at)
    table_state.kept_until = moved(table_state.kept_until)
