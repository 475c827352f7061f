"""When each person's daily summary is due, and the news that waits for it."""

from msgspec import Struct

from storage.database import Session


class HeldItem(Struct, frozen=True):
    id: int
    game_id: int
    payload: str


async def schedule(db: Session, user_id: int, when: float | None) -> None:
    await db.rows("UPDATE preferences SET summary_at = ? WHERE user_id = ?", when, user_id)


async def due(db: Session, now: float, most: int) -> list[int]:
    """User ids."""
    return await db.column(
        "SELECT user_id FROM preferences WHERE summary_at <= ? ORDER BY summary_at LIMIT ?",
        *(now, most),
    )


async def earliest(db: Session) -> float | None:
    return await db.value(
        float, "SELECT min(summary_at) FROM preferences WHERE summary_at NOT NULL"
    )


async def held_in(db: Session, lane: str) -> list[HeldItem]:
    """One person's news, from every game."""
    return await db.select(HeldItem, "outbox WHERE lane = ? AND lane GLOB 'news:*'", lane)
