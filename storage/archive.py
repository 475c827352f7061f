"""Finding the games that were begun and are over, the latest to end first."""

from msgspec import json

from storage.database import Session
from storage.values import Ended, VisiblePlaces

_PLAYED = "status IN ('finished', 'ended') AND version > 0"
_OVER = f"guild_id = ?1 AND {_PLAYED}"
_VISIBLE = """(channel_id IN (SELECT value FROM json_each(?2))
                OR (NOT private AND parent_id IN (SELECT value FROM json_each(?3)))
                OR parent_id IN (SELECT value FROM json_each(?4)))"""
_SEATED = "id IN (SELECT game_id FROM seats WHERE user_id = ?5)"
_PAGE = "ORDER BY updated_at DESC, id DESC LIMIT ?6 OFFSET ?7"


def _values(visible: VisiblePlaces) -> tuple[object, ...]:
    places = (visible.places, visible.public_threads_of, visible.all_threads_of)
    return visible.guild_id, *(json.encode(ids).decode() for ids in places), visible.user_id


async def own(db: Session, visible: VisiblePlaces, most: int) -> list[Ended]:
    """Those in which the person kept a seat to the end; and if visible, those that they left."""
    rows = await db.rows(
        # CROSS JOIN starts from the person's few seats, not from the server's many games.
        f"""SELECT DISTINCT id, updated_at FROM seats CROSS JOIN games ON id = game_id
            WHERE user_id = ?5 AND {_OVER}
              AND (json_extract(body, '$.vacant') IS NOT 1 OR {_VISIBLE}) {_PAGE}""",  # noqa: S608
        *(*_values(visible), most, 0),
    )
    return [Ended(*row) for row in rows]


async def kept_anywhere(db: Session, user_id: int, most: int) -> list[Ended]:
    """In any server, those in which the person kept a seat to the end."""
    rows = await db.rows(
        f"""SELECT DISTINCT id, updated_at FROM seats CROSS JOIN games ON id = game_id
            WHERE user_id = ? AND {_PLAYED}
              AND owner_id ISNULL AND json_extract(body, '$.vacant') IS NOT 1
            ORDER BY updated_at DESC, id DESC LIMIT ?""",  # noqa: S608
        *(user_id, most),
    )
    return [Ended(*row) for row in rows]


async def others(db: Session, visible: VisiblePlaces, most: int, skip: int = 0) -> list[Ended]:
    rows = await db.rows(
        f"SELECT id, updated_at FROM games WHERE {_OVER} AND {_VISIBLE} AND NOT {_SEATED} {_PAGE}",  # noqa: S608
        *(*_values(visible), most, skip),
    )
    return [Ended(*row) for row in rows]


async def threads_in_doubt(db: Session, visible: VisiblePlaces, most: int) -> list[int]:
    """The private threads that would be visible if the person were in them."""
    return await db.column(
        f"""SELECT DISTINCT channel_id FROM games WHERE {_OVER} AND private AND NOT {_VISIBLE}
              AND parent_id IN (SELECT value FROM json_each(?3)) AND NOT {_SEATED}
            ORDER BY updated_at DESC LIMIT ?6""",  # noqa: S608
        *(*_values(visible), most),
    )


async def ended_at(db: Session, game_id: int) -> float | None:
    """None for a game that is open, or that never began."""
    over = f"id = ? AND {_PLAYED}"
    return await db.value(float, f"SELECT updated_at FROM games WHERE {over}", game_id)  # noqa: S608
