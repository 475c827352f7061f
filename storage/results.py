"""Each player's finished games and ratings, per server."""

from storage.database import Session
from storage.values import Rating, Result


async def add(db: Session, guild_id: int, game_id: int, result: Result) -> None:
    await db.rows(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, result.kind, result.user_id, game_id, result.role, result.won),
        result.turn_seconds,
    )


async def of_user(db: Session, guild_id: int, user_id: int) -> list[Result]:
    rows = await db.rows(
        "SELECT kind, role, won, turn_seconds FROM results WHERE guild_id = ? AND user_id = ?",
        *(guild_id, user_id),
    )
    return [Result(kind, user_id, role, bool(won), seconds) for kind, role, won, seconds in rows]


async def put_rating(db: Session, guild_id: int, kind: str, new: Rating) -> None:
    await db.rows(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, kind, new.user_id, new.mu, new.sigma, new.games, new.name),
    )


async def ratings(db: Session, guild_id: int, kind: str) -> list[Rating]:
    rows = await db.rows(
        "SELECT user_id, mu, sigma, games, name FROM ratings WHERE guild_id = ? AND kind = ?",
        *(guild_id, kind),
    )
    return [Rating(*row) for row in rows]
