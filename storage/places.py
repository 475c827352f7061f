"""Where a server's games are, without the cost of reading the games."""

from typing import NamedTuple

from storage.database import Session
from storage.rows import Place


class GameLocation(NamedTuple):
    game_id: int
    place: Place
    channel_lost: bool


async def locations(db: Session, guild_id: int, under: int | None = None) -> list[GameLocation]:
    """Of games that are open or still owe a post.

    In the whole server, or `under` one channel: in it or in any of its threads.
    """
    rows = await db.rows(
        """SELECT id, channel_id, parent_id, private, json_extract(house, '$.stranded') FROM games
           WHERE guild_id = ?
             AND (status IN ('lobby', 'running') OR id IN (SELECT game_id FROM outbox))
             AND ifnull(?, channel_id) IN (channel_id, parent_id)""",
        *(guild_id, under),
    )
    return [
        GameLocation(
            game_id, Place(guild_id, channel_id, parent_id, bool(private)), bool(channel_lost)
        )
        for game_id, channel_id, parent_id, private, channel_lost in rows
    ]
