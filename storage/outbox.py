"""Messages that are owed to a game's channel, teams and watchers, in order within each lane."""

from msgspec import Struct

from storage.database import Session

OWN = ""
"""The lane to the game's own channel."""
TEAMS = "teams"
"""The lane to its teams' threads."""
NEWS = "news:"
"""How the lane for one person's news begins. Every other lane is a watcher's."""


class OutboxItem(Struct, frozen=True):
    id: int
    payload: str
    attempts: int
    lane: str
    due_at: float | None


async def add(db: Session, game_id: int, payload: str, now: float, lane: str = OWN) -> None:
    await db.insert("outbox", game_id=game_id, payload=payload, lane=lane, due_at=now)


async def add_if_lost(db: Session, game_id: int, payload: str, now: float) -> None:
    """Only to an open game whose channel is lost, and is owed nothing else."""
    await db.rows(
        """INSERT INTO outbox (game_id, payload, lane, due_at) SELECT id, ?2, ?3, ?4 FROM games
           WHERE id = ?1 AND status IN ('lobby', 'running') AND json_extract(house, '$.stranded')
             AND shelved_at ISNULL
             AND NOT EXISTS (SELECT 1 FROM outbox WHERE game_id = ?1 AND lane = ?3)""",
        *(game_id, payload, OWN, now),
    )


async def lanes(db: Session, game_id: int) -> set[str]:
    """Those that hold an item."""
    return set(await db.column("SELECT DISTINCT lane FROM outbox WHERE game_id = ?", game_id))


async def first(db: Session, game_id: int, lane: str) -> OutboxItem | None:
    """Due or not."""
    source = "outbox WHERE game_id = ? AND lane = ? ORDER BY id LIMIT 1"
    return next(iter(await db.select(OutboxItem, source, game_id, lane)), None)


async def first_for_a_watcher(db: Session, game_id: int, now: float) -> OutboxItem | None:
    """From a lane that has not failed too recently. News always waits until it is due."""
    ready = """outbox WHERE id IN (SELECT min(id) FROM outbox WHERE game_id = ? GROUP BY lane)
               AND lane NOT IN (?, ?)
               AND ((attempts = 0 AND instr(lane, ?) != 1) OR coalesce(due_at <= ?, 1))
               ORDER BY id LIMIT 1"""
    return next(iter(await db.select(OutboxItem, ready, game_id, OWN, TEAMS, NEWS, now)), None)


async def release(db: Session, lane: str, now: float) -> list[int]:
    """Make that lane due in every game. Returns those in which it holds an item."""
    return await db.column(
        "UPDATE outbox SET due_at = ? WHERE lane = ? RETURNING game_id", now, lane
    )


async def containing(db: Session, text: str) -> list[OutboxItem]:
    return await db.select(OutboxItem, "outbox WHERE instr(payload, ?)", text)


async def rewrite(db: Session, item_id: int, payload: str) -> None:
    await db.rows("UPDATE outbox SET payload = ? WHERE id = ?", payload, item_id)


async def remove(db: Session, item_id: int) -> None:
    await db.rows("DELETE FROM outbox WHERE id = ?", item_id)


async def remove_tagged(db: Session, game_id: int, tag: str) -> None:
    await db.rows(
        "DELETE FROM outbox WHERE game_id = ? AND json_extract(payload, '$.type') = ?", game_id, tag
    )


async def postpone(db: Session, game_id: int, item: OutboxItem) -> None:
    """Store its attempts, and hold its lane until it is due: for good if that is None.

    Watchers are never ahead of the channel, so they wait with the game's own lane.
    """
    await db.rows(
        """UPDATE outbox SET due_at = ?, attempts = iif(id = ?, ?, attempts)
           WHERE game_id = ? AND (lane = ? OR (? AND lane != ? AND instr(lane, ?) != 1))""",
        *(item.due_at, item.id, item.attempts, game_id),
        *(item.lane, item.lane == OWN, TEAMS, NEWS),
    )


async def due_games(db: Session, now: float) -> list[int]:
    return await db.column(
        "SELECT game_id FROM outbox WHERE due_at <= ? GROUP BY game_id ORDER BY min(id)", now
    )


async def next_due(db: Session, after: float) -> float | None:
    return await db.value(float, "SELECT min(due_at) FROM outbox WHERE due_at > ?", after)
