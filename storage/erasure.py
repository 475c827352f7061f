"""Deleting all that is kept about a person, a server or an old game."""

from collections.abc import Collection

from storage import packs
from storage.database import Session


async def erase_private_tables(db: Session, user_id: int) -> None:
    await db.rows("DELETE FROM games WHERE owner_id = ?", user_id)


async def games_naming(db: Session, user_id: int) -> list[int]:
    return await db.column(
        """SELECT game_id FROM seats WHERE user_id = ?1 UNION
           SELECT game_id FROM departures WHERE user_id = ?1 ORDER BY game_id""",
        user_id,
    )


async def erase_user(db: Session, user_id: int) -> None:
    """All but their seats, past and present, which the games around them have to outlive."""
    for table in (
        "preferences",
        "watchers",
        "results",
        "ratings",
        "wishes",
        "shown_tips",
        "unseen",
    ):
        await db.rows(f"DELETE FROM {table} WHERE user_id = ?", user_id)  # noqa: S608
    for table in ("outbox", "newest_posts"):
        theirs = f"DELETE FROM {table} WHERE json_extract(payload, '$.user_id') = ?"  # noqa: S608
        await db.rows(theirs, user_id)


async def note_removals(db: Session, present: Collection[int], now: float) -> None:
    """Start the count to erasure for servers that the bot is not in, and stop it for the rest."""
    await db.rows(
        """UPDATE guilds SET removed_at = iif(
               guild_id IN (SELECT value FROM json_each(?)), NULL, ifnull(removed_at, ?))""",
        *(str(list(present)), now),
    )


async def first_removed(db: Session) -> tuple[int, float] | None:
    return await db.row(
        "SELECT guild_id, removed_at FROM guilds WHERE removed_at IS NOT NULL ORDER BY 2 LIMIT 1"
    )


async def erase_guild(db: Session, guild_id: int) -> None:
    """Also the settings and tips of those whose only seats were there."""
    only_there = """SELECT user_id FROM seats JOIN games ON id = game_id WHERE owner_id ISNULL
                    GROUP BY user_id HAVING min(guild_id) = ?1 AND max(guild_id) = ?1"""
    for table in ("preferences", "shown_tips"):
        await db.rows(f"DELETE FROM {table} WHERE user_id IN ({only_there})", guild_id)  # noqa: S608
    for table in ("games", "leagues", "results", "ratings", "wishes", "shelves", "guilds"):
        await db.rows(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)  # noqa: S608
    await packs.prune(db)


async def erase_closed(db: Session, before: float, most: int) -> int:
    """Some games that have been over since then; their results stay. Returns how many."""
    old = "SELECT id FROM games WHERE status IN ('finished', 'ended') AND updated_at < ? LIMIT ?"
    return len(await db.rows(f"DELETE FROM games WHERE id IN ({old}) RETURNING id", before, most))  # noqa: S608


async def erase_idle(db: Session, before: float, most: int) -> int:
    """Some private tables that have not changed since then. Returns how many."""
    old = "SELECT id FROM games WHERE owner_id NOT NULL AND updated_at < ? LIMIT ?"
    return len(await db.rows(f"DELETE FROM games WHERE id IN ({old}) RETURNING id", before, most))  # noqa: S608
