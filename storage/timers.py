"""Finding the games whose timers are due. `games.save` keeps the columns true."""

# ruff: noqa: S608 - only this module's own SQL is formatted in

import json
from collections.abc import Collection

from msgspec import Struct

from storage.database import Session
from storage.rows import NOBODY
from storage.values import Outages

_ON_SHARDS = "(guild_id >> 22) % ? IN (SELECT value FROM json_each(?))"


def _shards(cut_off: Outages) -> tuple[int, str]:
    return cut_off.shard_count, json.dumps([*cut_off.since])


async def due(db: Session, now: float, most: int, besides: Outages) -> list[int]:
    """Like `earliest`, it may have to pass over every game of the shards left out."""
    return await db.column(
        f"SELECT id FROM games WHERE wake_at <= ? AND NOT {_ON_SHARDS} ORDER BY wake_at LIMIT ?",
        *(now, *_shards(besides), most),
    )


async def earliest(db: Session, besides: Outages) -> float | None:
    return await db.value(
        float,
        f"SELECT min(wake_at) FROM games WHERE wake_at IS NOT NULL AND NOT {_ON_SHARDS}",
        *_shards(besides),
    )


async def first_league(db: Session) -> tuple[int, float] | None:
    """The league whose timer is the earliest, and its time."""
    return await db.row("SELECT id, wake_at FROM leagues WHERE wake_at NOT NULL ORDER BY 2 LIMIT 1")


async def put_off_league(db: Session, league_id: int, until: float) -> None:
    await db.rows("UPDATE leagues SET wake_at = ? WHERE id = ?", until, league_id)


async def any_deadline(db: Session) -> bool:
    return bool(await db.rows("SELECT 1 FROM games WHERE deadline IS NOT NULL LIMIT 1"))


class MovedClocks(Struct, frozen=True):
    """A running game that has yet to take up some outages."""

    game_id: int
    channel_id: int
    deadline: float
    """As it was before them."""
    seconds: float


async def moved_clocks(db: Session, ids: range, besides: Outages) -> list[MovedClocks]:
    """Among these games, those with a deadline and a post on record."""
    rows = await db.rows(
        f"""SELECT games.id, games.channel_id, deadline, sum(until - since)
            FROM newest_posts CROSS JOIN games ON games.id = game_id CROSS JOIN outages
            WHERE game_id >= ? AND game_id < ? AND status = 'running' AND deadline NOT NULL
              AND outages.id > outage AND (guild_id >> 22) % shard_count = shard
              AND NOT {_ON_SHARDS} GROUP BY game_id""",
        *(ids.start, ids.stop, *_shards(besides)),
    )
    return [MovedClocks(*row) for row in rows]


class DueComputer(Struct, frozen=True):
    """A game in which a computer is due to move."""

    game_id: int
    guild_id: int
    has_people: bool


async def thinking(db: Session, now: float, besides: Collection[int]) -> list[DueComputer]:
    """Each server's longest waiting game with people, and without; the longest waiting first."""
    rows = await db.rows(
        """SELECT id, guild_id, min(think_at) AS since, EXISTS (
               SELECT 1 FROM seats WHERE game_id = games.id
               AND user_id != ? AND json_extract(body, '$.vacant') IS NOT 1) AS has_people
           FROM games INDEXED BY games_by_thought
           WHERE think_at <= ? AND id NOT IN (SELECT value FROM json_each(?))
           GROUP BY guild_id, has_people ORDER BY since""",
        *(NOBODY, now, json.dumps(list(besides))),
    )
    return [DueComputer(game_id, guild_id, bool(people)) for game_id, guild_id, _, people in rows]


async def next_thought(db: Session, after: float) -> float | None:
    return await db.value(float, "SELECT min(think_at) FROM games WHERE think_at > ?", after)
