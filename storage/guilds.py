"""A server's settings, and when the bot was removed from it."""

from collections.abc import Collection

from msgspec import json

from storage.database import Session
from storage.values import GuildSettings


async def get(db: Session, guild_id: int) -> GuildSettings:
    row = await db.row("SELECT body FROM guilds WHERE guild_id = ?", guild_id)
    return json.decode(row[0], type=GuildSettings) if row else GuildSettings()


async def put(db: Session, guild_id: int, settings: GuildSettings) -> None:
    await db.rows(
        """INSERT INTO guilds (guild_id, body) VALUES (?, ?)
           ON CONFLICT (guild_id) DO UPDATE SET body = excluded.body""",
        *(guild_id, json.encode(settings).decode()),
    )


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
