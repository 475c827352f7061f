"""Finding the games whose timers are due. `games.save` keeps the columns true."""

from collections.abc import Collection

from storage.database import Session


async def due(db: Session, now: float, most: int) -> list[int]:
    rows = await db.rows(
        "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now, most
    )
    return [game_id for (game_id,) in rows]


async def earliest(db: Session) -> float | None:
    ((when,),) = await db.rows("SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL")
    return None if when is None else float(when)


async def any_deadline(db: Session) -> bool:
    return bool(await db.rows("SELECT 1 FROM games WHERE deadline IS NOT NULL LIMIT 1"))


async def with_deadline_after(db: Session, when: float) -> list[int]:
    return [row[0] for row in await db.rows("SELECT id FROM games WHERE deadline > ?", when)]


async def put_off(db: Session, game_id: int, until: float) -> None:
    await db.rows("UPDATE games SET wake_at = ? WHERE id = ?", until, game_id)


async def thinking(db: Session, most: int, besides: Collection[int]) -> list[tuple[int, float]]:
    """The games in which a computer is to move, and when; the earliest first."""
    rows = await db.rows(
        "SELECT id, think_at FROM games WHERE think_at IS NOT NULL ORDER BY think_at LIMIT ?",
        most + len(besides),
    )
    return [(game_id, when) for game_id, when in rows if game_id not in besides][:most]


async def put_off_thinking(db: Session, game_id: int, until: float) -> None:
    await db.rows("UPDATE games SET think_at = ? WHERE id = ?", until, game_id)
