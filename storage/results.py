"""Each player's finished games and ratings, per server."""

from msgspec.structs import asdict

from storage.database import Session
from storage.values import Rating, Result


async def add(db: Session, guild_id: int, game_id: int, result: Result) -> None:
    await db.insert("results", guild_id=guild_id, game_id=game_id, **asdict(result))


async def of_user(db: Session, guild_id: int, user_id: int) -> list[Result]:
    return await db.select(Result, "results WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def has_finished(db: Session, user_id: int, kind: str) -> bool:
    """In any server. A leaver's loss has no turn time, and a game given up has `ended`."""
    found = await db.row(
        """SELECT 1 FROM results LEFT JOIN games ON id = game_id
           WHERE user_id = ? AND results.kind = ? AND (won OR turn_seconds NOT NULL)
           AND status IS NOT 'ended' LIMIT 1""",
        *(user_id, kind),
    )
    return found is not None


async def put_rating(db: Session, guild_id: int, kind: str, new: Rating) -> None:
    await db.insert("ratings", "REPLACE", guild_id=guild_id, kind=kind, **asdict(new))


async def ratings(db: Session, guild_id: int, kind: str) -> list[Rating]:
    return await db.select(Rating, "ratings WHERE guild_id = ? AND kind = ?", guild_id, kind)
