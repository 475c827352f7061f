"""Deleting all that is kept about a person, a server or an old game."""

from storage import packs
from storage.database import Session


async def erase_user(db: Session, user_id: int) -> None:
    """All but their seats, past and present, which the games around them have to outlive."""
    for table in ("preferences", "watchers", "results", "ratings"):
        await db.rows(f"DELETE FROM {table} WHERE user_id = ?", user_id)  # noqa: S608
    await db.rows("DELETE FROM outbox WHERE json_extract(payload, '$.user_id') = ?", user_id)


async def erase_guild(db: Session, guild_id: int) -> None:
    """Also the settings of those whose only seats were there."""
    await db.rows(
        """DELETE FROM preferences WHERE user_id IN (
               SELECT user_id FROM seats JOIN games ON id = game_id GROUP BY user_id
               HAVING min(guild_id) = ?1 AND max(guild_id) = ?1)""",
        guild_id,
    )
    for table in ("games", "results", "ratings", "shelves", "guilds"):
        await db.rows(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)  # noqa: S608
    await packs.prune(db)


async def erase_closed(db: Session, before: float, most: int) -> int:
    """Some games that have been over since then; their results stay. Returns how many."""
    old = "SELECT id FROM games WHERE status IN ('finished', 'ended') AND updated_at < ? LIMIT ?"
    return len(await db.rows(f"DELETE FROM games WHERE id IN ({old}) RETURNING id", before, most))  # noqa: S608
