"""Messages that are owed to a game's channel, in order."""

from msgspec import Struct

from storage.database import Session


class Letter(Struct, frozen=True):
    id: int
    payload: str
    attempts: int


async def add(db: Session, game_id: int, payload: str, now: float, *, relayed: bool) -> None:
    await db.rows(
        "INSERT INTO outbox (game_id, payload, relayed, due_at) VALUES (?, ?, ?, ?)",
        *(game_id, payload, relayed, now),
    )


async def first(db: Session, game_id: int) -> Letter | None:
    row = await db.row(
        "SELECT id, payload, attempts FROM outbox WHERE game_id = ? ORDER BY relayed, id LIMIT 1",
        game_id,
    )
    return Letter(*row) if row else None


async def remove(db: Session, letter_id: int) -> None:
    await db.rows("DELETE FROM outbox WHERE id = ?", letter_id)


async def remove_tagged(db: Session, game_id: int, tag: str) -> None:
    await db.rows(
        "DELETE FROM outbox WHERE game_id = ? AND json_extract(payload, '$.type') = ?", game_id, tag
    )


async def postpone(db: Session, game_id: int, letter_id: int, until: float | None) -> None:
    """Count a failure, and hold the game's whole queue behind it: for good if `until` is None."""
    await db.rows(
        "UPDATE outbox SET due_at = ?, attempts = attempts + (id = ?) WHERE game_id = ?",
        *(until, letter_id, game_id),
    )


async def due_games(db: Session, now: float) -> list[int]:
    rows = await db.rows(
        "SELECT game_id FROM outbox WHERE due_at <= ? GROUP BY game_id ORDER BY min(id)", now
    )
    return [game_id for (game_id,) in rows]


async def next_due(db: Session, after: float) -> float | None:
    ((when,),) = await db.rows("SELECT min(due_at) FROM outbox WHERE due_at > ?", after)
    return None if when is None else float(when)
