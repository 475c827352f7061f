"""People's standing wishes for a game, in each server."""

from msgspec import json

from storage.database import Session
from storage.values import StoredWish, Wish

_LAST_OUTAGE = "(SELECT ifnull(max(id), 0) FROM outages)"


async def add(db: Session, wish: Wish, expires_at: float) -> int:
    guild_id = wish.place.guild_id
    await db.rows("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
    ((wish_id,),) = await db.rows(
        f"INSERT INTO wishes VALUES (NULL, ?, ?, ?, ?, {_LAST_OUTAGE}) RETURNING id",  # noqa: S608
        *(guild_id, wish.who.user_id, json.encode(wish).decode(), expires_at),
    )
    return int(wish_id)


async def in_guild(db: Session, guild_id: int) -> list[StoredWish]:
    """The oldest first, each with the downtime since it was made given back."""
    rows = await db.rows(
        """SELECT id, body, expires_at + (
               SELECT total(until - since) FROM outages
               WHERE id > outage AND (guild_id >> 22) % shard_count = shard)
           FROM wishes WHERE guild_id = ? ORDER BY id""",
        guild_id,
    )
    return [StoredWish(n, json.decode(body, type=Wish), expires_at) for n, body, expires_at in rows]


async def guilds(db: Session) -> list[int]:
    """Those that have any."""
    return await db.column("SELECT DISTINCT guild_id FROM wishes")


async def remove(db: Session, wish_id: int, user_id: int) -> bool:
    """Whether that person had it."""
    sql = "DELETE FROM wishes WHERE id = ? AND user_id = ? RETURNING id"
    return bool(await db.rows(sql, wish_id, user_id))


async def expire_all(db: Session, now: float) -> None:
    await db.rows(f"UPDATE wishes SET expires_at = ?, outage = {_LAST_OUTAGE}", now)  # noqa: S608
