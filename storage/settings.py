"""A server's settings, and a person's own, which hold in every server."""

from msgspec import json

from storage.database import Session
from storage.values import GuildSettings, Preferences


async def of_user(db: Session, user_id: int) -> Preferences:
    body = await db.value(str, "SELECT body FROM preferences WHERE user_id = ?", user_id)
    return json.decode(body or "{}", type=Preferences)


async def put_user(db: Session, user_id: int, own: Preferences) -> None:
    await db.rows(
        """INSERT INTO preferences (user_id, body) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET body = excluded.body""",
        *(user_id, json.encode(own).decode()),
    )


async def of_guild(db: Session, guild_id: int) -> GuildSettings:
    body = await db.value(str, "SELECT body FROM guilds WHERE guild_id = ?", guild_id)
    return json.decode(body or "{}", type=GuildSettings)


async def put_guild(db: Session, guild_id: int, settings: GuildSettings) -> None:
    await db.rows(
        """INSERT INTO guilds (guild_id, body) VALUES (?, ?)
           ON CONFLICT (guild_id) DO UPDATE SET body = excluded.body""",
        *(guild_id, json.encode(settings).decode()),
    )
