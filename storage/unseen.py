"""What has happened to a person, game by game, since they last used the bot."""

from msgspec.structs import asdict

from storage.database import Session
from storage.values import Unseen


async def of_user(db: Session, user_id: int) -> list[Unseen]:
    return await db.select(Unseen, "unseen WHERE user_id = ? ORDER BY game_id", user_id)


async def put(db: Session, entry: Unseen) -> None:
    await db.insert("unseen", "REPLACE", **asdict(entry))


async def clear(db: Session, user_id: int) -> None:
    await db.rows("DELETE FROM unseen WHERE user_id = ?", user_id)
