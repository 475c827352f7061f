"""Messages that are owed to a game's channel, in order."""

from msgspec import Struct

from storage.database import Session


class Letter(Struct, frozen=True):
    id: int
    payload: bytes
    attempts: int


async def add(db: Session, game_id: int, payload: bytes, now: float) -> None:
    await db.rows(
        "INSERT INTO outbox (game_id, payload, due_at) VALUES (?, ?, ?)", game_id, payload, now
    )


async def first(db: Session, game_id: int) -> Letter | None:
    row = await db.row(
        "SELECT id, payload, attempts FROM outbox WHERE game_id = ? ORDER BY id LIMIT 1", game_id
    )
    return Letter(*row) if row else None


async def remove(db: Session, letter_id: int) -> None:
    await db.rows("DELETE FROM outbox WHERE id = ?", letter_id)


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
