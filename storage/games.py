"""Games and their seats."""

import json
from enum import StrEnum

from msgspec import Struct

from storage.database import Conflict, Session


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ENDED = "ended"
    """Called off before its natural end."""

    @property
    def open(self) -> bool:
        return self in (Status.LOBBY, Status.RUNNING)


class Place(Struct, frozen=True):
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel or forum that a thread belongs to."""


class Seat(Struct):
    user_id: int
    name: str
    role: str | None = None
    orders: dict[str, str] = {}
    acted: int = 0


class GameRow(Struct):
    id: int
    place: Place
    kind: str
    status: Status
    options: dict[str, str]
    seats: list[Seat]
    version: int
    announced: int
    pack_hash: str | None
    format: int | None
    snapshot: bytes | None
    lobby_message_id: int | None


async def create(db: Session, place: Place, kind: str, now: float) -> GameRow:
    ((game_id,),) = await db.rows(
        """INSERT INTO games (guild_id, channel_id, parent_id, kind, status, options, version,
                              announced, created_at, updated_at)
           VALUES (?, ?, ?, ?, 'lobby', '{}', 0, 0, ?, ?) RETURNING id""",
        *(place.guild_id, place.channel_id, place.parent_id, kind, now, now),
    )
    game = await by_id(db, game_id)
    assert game
    return game


async def by_id(db: Session, game_id: int) -> GameRow | None:
    row = await db.row(
        """SELECT guild_id, channel_id, parent_id, kind, status, options, version, announced,
                  pack_hash, format, snapshot, lobby_message_id FROM games WHERE id = ?""",
        game_id,
    )
    if row is None:
        return None
    seats = await db.rows(
        "SELECT user_id, name, role, orders, acted FROM seats WHERE game_id = ? ORDER BY seat",
        game_id,
    )
    guild, channel, parent, kind, status, options, *rest = row
    held = [Seat(user, name, role, json.loads(o), acted) for user, name, role, o, acted in seats]
    place = Place(guild, channel, parent)
    return GameRow(game_id, place, kind, Status(status), json.loads(options), held, *rest)


async def in_channel(db: Session, channel_id: int) -> GameRow | None:
    """The channel's open game, or else its last one."""
    row = await db.row(
        """SELECT id FROM games WHERE channel_id = ?
           ORDER BY status IN ('lobby', 'running') DESC, id DESC LIMIT 1""",
        channel_id,
    )
    return await by_id(db, row[0]) if row else None


async def save(db: Session, game: GameRow, expected_version: int, now: float) -> None:
    written = await db.rows(
        """UPDATE games SET status = ?, options = ?, version = ?, announced = ?, pack_hash = ?,
                            format = ?, snapshot = ?, updated_at = ?
           WHERE id = ? AND version = ? RETURNING id""",
        *(game.status, json.dumps(game.options), game.version, game.announced, game.pack_hash),
        *(game.format, game.snapshot, now, game.id, expected_version),
    )
    if not written:
        raise Conflict(f"game {game.id} is no longer at version {expected_version}")
    await db.rows("DELETE FROM seats WHERE game_id = ?", game.id)
    await db.many(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (game.id, number, s.user_id, s.name, s.role, json.dumps(s.orders), s.acted)
            for number, s in enumerate(game.seats)
        ],
    )


async def set_lobby_message(db: Session, game_id: int, message_id: int | None) -> None:
    await db.rows("UPDATE games SET lobby_message_id = ? WHERE id = ?", message_id, game_id)
