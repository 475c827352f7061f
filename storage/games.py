"""Reading and writing games with their seats, past and present."""

from collections.abc import AsyncIterator
from typing import Any, Literal, NamedTuple

from msgspec import json
from msgspec.structs import asdict

from storage.database import Conflict, Session
from storage.outages import give_back
from storage.rows import NOBODY, NOWHERE, GameRow, Place, Purpose, Seat, Status, TableState
from storage.values import Departure

LooseColumn = Literal["lobby_message_id", "post_id", "wake_at", "think_at"]
"""Those that can change while the rest of the row stays as it is."""

_OPEN = "status IN ('lobby', 'running')"
_ACTIVE = f"({_OPEN} AND shelved_at ISNULL)"
_PUBLIC = "owner_id ISNULL"
_PLACED = "channel_id IS NOT parent_id"
"""Not awaiting its thread."""
_OUTAGES = """(SELECT json_group_array(json_array(quote(since), quote(until))) FROM (
                  SELECT since, until FROM outages
                  WHERE id > games.outage AND (games.status = 'running' OR games.wake_at NOT NULL)
                    AND (games.guild_id >> 22) % shard_count = shard ORDER BY id))"""
"""Those since the game was saved. Quoted, as SQLite's JSON would round the times."""
LOCATED_AT_ONCE = 500
"""Players' requests get the database and the event loop between one batch and the next."""


class Location(NamedTuple):
    game_id: int
    place: Place
    channel_lost: bool


def _text(value: object) -> str:
    return json.encode(value).decode()


def _game(game_id: int, guild: int, channel: int, parent: int, private: int, *row: Any) -> GameRow:
    kind, status, options, table_state, seats, *rest, owner_id, owes_posts, outages = row
    game = GameRow(
        game_id,
        Place(guild, channel, parent, bool(private)),
        kind,
        Status(status),
        json.decode(options),
        json.decode(table_state, type=TableState),
        json.decode(seats, type=list[Seat]),
        *rest,
    )
    game.owner_id, game.owes_posts = owner_id, bool(owes_posts)
    for since, until in json.decode(outages):
        give_back(game, float(since), float(until))
    return game


async def _where(db: Session, condition: str, *values: object, whole: bool = True) -> list[GameRow]:
    """Listings leave out the snapshot, so they are never saved back."""
    rows = await db.rows(
        f"""SELECT id, guild_id, channel_id, parent_id, private, kind, status, options, house,
                   (SELECT json_group_array(json(body))
                    FROM (SELECT body FROM seats WHERE game_id = games.id ORDER BY seat)),
                   revision, version, announced, pack_hash, format, lobby_message_id, post_id,
                   {"snapshot" if whole else "NULL"}, owner_id,
                   EXISTS (SELECT 1 FROM outbox WHERE game_id = games.id), {_OUTAGES}
            FROM games WHERE {condition}""",  # noqa: S608 - only this module's own SQL
        *values,
    )
    return [_game(*row) for row in rows]


async def create(db: Session, place: Place, kind: str, now: float) -> GameRow:
    await db.rows("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", place.guild_id)
    ((game_id,),) = await db.rows(
        """INSERT INTO games (guild_id, channel_id, parent_id, private, kind, status, created_at,
                              updated_at) VALUES (?, ?, ?, ?, ?, 'lobby', ?, ?) RETURNING id""",
        *(place.guild_id, place.channel_id, place.parent_id, place.private, kind, now, now),
    )
    return (await _where(db, "id = ?", game_id))[0]


async def create_private(
    db: Session, owner_id: int, kind: str, purpose: Purpose, now: float
) -> GameRow:
    """In place of any that the owner has for this game and purpose."""
    key = owner_id, kind, purpose
    await db.rows("DELETE FROM games WHERE owner_id = ? AND kind = ? AND purpose = ?", *key)
    ((game_id,),) = await db.rows(
        """INSERT INTO games (owner_id, kind, purpose, guild_id, channel_id, private, status,
                              created_at, updated_at)
           VALUES (?, ?, ?, ?, ?, 0, 'running', ?, ?) RETURNING id""",
        *(*key, NOWHERE.guild_id, NOWHERE.channel_id, now, now),
    )
    return (await _where(db, "id = ?", game_id))[0]


async def private_of(db: Session, owner_id: int, kind: str, purpose: Purpose) -> GameRow | None:
    found = await _where(db, "owner_id = ? AND kind = ? AND purpose = ?", owner_id, kind, purpose)
    return next(iter(found), None)


async def running_private(db: Session, owner_id: int, purpose: Purpose) -> list[GameRow]:
    running = "owner_id = ? AND purpose = ? AND status = 'running' ORDER BY id"
    return await _where(db, running, owner_id, purpose, whole=False)


async def by_id(db: Session, game_id: int) -> GameRow | None:
    return next(iter(await _where(db, "id = ?", game_id)), None)


async def place_of(db: Session, game_id: int) -> Place | None:
    """Without the cost of reading the game."""
    sql = "SELECT guild_id, channel_id, parent_id, private FROM games WHERE id = ?"
    found = await db.row(sql, game_id)
    return Place(found[0], found[1], found[2], bool(found[3])) if found else None


async def among(db: Session, ids: list[int]) -> list[GameRow]:
    return await _where(db, "id IN (SELECT value FROM json_each(?))", _text(ids), whole=False)


async def in_channel(db: Session, channel_id: int) -> GameRow | None:
    """The game that holds the channel, or else its last one."""
    latest = f"channel_id = ? AND {_PUBLIC} AND {_PLACED} ORDER BY {_ACTIVE} DESC, id DESC LIMIT 1"
    return next(iter(await _where(db, latest, channel_id)), None)


async def is_free(db: Session, place: Place) -> bool:
    """Whether a game could be put there."""
    here = None if place.awaits_thread else await in_channel(db, place.channel_id)
    return not (here and here.holds_channel)


async def last_played_in(db: Session, channel_id: int) -> int | None:
    """The id of the channel's latest game that was begun and is over."""
    played = f"channel_id = ? AND NOT {_OPEN} AND version > 0"
    return await db.value(int, f"SELECT max(id) FROM games WHERE {played}", channel_id)  # noqa: S608


async def open_in_guild(db: Session, guild_id: int) -> list[GameRow]:
    return await _where(db, f"guild_id = ? AND {_OPEN} ORDER BY id DESC", guild_id, whole=False)


async def organised_lobbies(db: Session) -> list[GameRow]:
    organised = "status = 'lobby' AND json_extract(house, '$.organiser') NOT NULL"
    return await _where(db, organised, whole=False)


async def locations(
    db: Session, guild_id: int, under: int | None = None
) -> AsyncIterator[Location]:
    """Of games that hold one or still owe a post, without the cost of reading the games.

    In the whole server, or `under` one channel: in it or in any of its threads.
    """
    ids = await db.column("SELECT id FROM games WHERE guild_id = ?", guild_id)
    for first in range(0, len(ids), LOCATED_AT_ONCE):
        for game_id, channel_id, parent_id, private, lost in await db.rows(
            """SELECT id, channel_id, parent_id, private, json_extract(house, '$.stranded')
               FROM games WHERE id IN (SELECT value FROM json_each(?))
                 AND ((status IN ('lobby', 'running') AND shelved_at ISNULL)
                      OR id IN (SELECT game_id FROM outbox))
                 AND ifnull(?, channel_id) IN (channel_id, parent_id)""",
            *(_text(ids[first : first + LOCATED_AT_ONCE]), under),
        ):
            place = Place(guild_id, channel_id, parent_id, bool(private))
            yield Location(game_id, place, bool(lost))


async def open_of_user(db: Session, user_id: int) -> list[GameRow]:
    """Those in which the user has, or last had, a seat."""
    seated = "id IN (SELECT game_id FROM seats WHERE user_id = ?)"
    return await _where(db, f"{seated} AND {_OPEN} AND {_PUBLIC}", user_id, whole=False)


async def count_open(db: Session, user_id: int) -> int:
    """Those in which the user holds a seat now, unless they are shelved."""
    ((count,),) = await db.rows(
        f"""SELECT count(DISTINCT id) FROM seats JOIN games ON id = game_id
            WHERE user_id = ? AND {_ACTIVE} AND {_PUBLIC}
              AND json_extract(body, '$.vacant') IS NOT 1""",  # noqa: S608
        user_id,
    )
    return int(count)


async def played_since(db: Session, user_id: int, since: float) -> bool:
    """Whether they have moved in some game that has been played since then."""
    found = await db.row(
        f"""SELECT 1 FROM seats JOIN games ON id = game_id
            WHERE user_id = ? AND updated_at >= ? AND {_PUBLIC} AND shelved_at ISNULL
              AND json_extract(body, '$.acted') > 0 LIMIT 1""",  # noqa: S608
        *(user_id, since),
    )
    return found is not None


async def count_unpeopled(db: Session, guild_id: int, status: Status) -> int:
    """The server's games in which no person has a seat."""
    ((count,),) = await db.rows(
        """SELECT count(*) FROM games WHERE guild_id = ? AND status = ?
           AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND user_id != ?)""",
        *(guild_id, status, NOBODY),
    )
    return int(count)


async def save(db: Session, game: GameRow, now: float) -> None:
    """A game that is over keeps the time of its end, from which its erasure is counted."""
    place = game.place
    had_seats = await db.value(
        int,
        """UPDATE games SET channel_id = ?, parent_id = ?, private = ?, status = ?, options = ?,
                            house = ?, version = ?, announced = ?, pack_hash = ?, format = ?,
                            snapshot = ?, lobby_message_id = ?, post_id = ?, wake_at = ?,
                            deadline = ?, think_at = ?, shelved_at = ?, revision = revision + 1,
                            updated_at = iif(status IN ('lobby', 'running'), ?, updated_at),
                            outage = (SELECT ifnull(max(id), 0) FROM outages)
           WHERE id = ? AND revision = ?
           RETURNING (SELECT count(*) FROM seats WHERE game_id = games.id)""",
        *(place.channel_id, place.parent_id, place.private, game.status, _text(game.options)),
        *(_text(game.table_state), game.version, game.announced, game.pack_hash, game.format),
        *(game.snapshot, game.lobby_message_id, game.post_id, *game.timers()),
        *(game.table_state.think_at, game.table_state.shelved_at, now, game.id, game.revision),
    )
    if had_seats is None:
        raise Conflict(f"game {game.id} is no longer at revision {game.revision}")
    game.revision += 1
    if had_seats > len(game.seats):
        await db.rows("DELETE FROM seats WHERE game_id = ? AND seat >= ?", game.id, len(game.seats))
    await db.many(
        """INSERT INTO seats VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT DO UPDATE SET user_id = ?3, body = ?4 WHERE body != ?4""",
        [(game.id, number, seat.user_id, _text(seat)) for number, seat in enumerate(game.seats)],
    )


async def set_column(db: Session, game_id: int, column: LooseColumn, value: float) -> None:
    """Without reading the game, which may be damaged."""
    sql = f"UPDATE games SET {column} = ?, revision = revision + 1 WHERE id = ?"  # noqa: S608
    await db.rows(sql, value, game_id)


async def departures(db: Session, game_id: int) -> list[Departure]:
    return await db.select(Departure, "departures WHERE game_id = ?", game_id)


async def add_departure(db: Session, game_id: int, departure: Departure) -> None:
    await db.insert("departures", game_id=game_id, **asdict(departure))


async def remove_departure(db: Session, game_id: int, departure: Departure) -> None:
    await db.rows(
        "DELETE FROM departures WHERE game_id = ? AND seat = ? AND user_id = ?",
        *(game_id, departure.seat, departure.user_id),
    )
