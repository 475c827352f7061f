"""Who follows a game, by direct message or with a feed in another channel."""

from msgspec.structs import asdict

from storage.database import Session
from storage.values import Watcher


async def of_game(db: Session, game_id: int) -> list[Watcher]:
    return await db.select(Watcher, "watchers WHERE game_id = ?", game_id)


async def remove(db: Session, game_id: int, user_id: int, channel_id: int) -> None:
    """A channel has one feed of a game, whoever set it up."""
    await db.rows(
        "DELETE FROM watchers WHERE game_id = ?1 AND channel_id = ?3 AND (?3 OR user_id = ?2)",
        *(game_id, user_id, channel_id),
    )


async def put(db: Session, game_id: int, watcher: Watcher) -> None:
    await remove(db, game_id, watcher.user_id, watcher.channel_id)
    await db.insert("watchers", game_id=game_id, **asdict(watcher))
