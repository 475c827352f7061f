"""Reads that parse nothing, so they survive damage: the database's state, and a game as stored."""

from typing import Any

from msgspec import Struct

from storage.database import Session
from storage.rows import Status

RawRow = dict[str, Any]


class Backlog(Struct, frozen=True):
    posts: int
    failing: int
    """Games whose next post has failed, and will be tried again."""
    given_up: int
    """Games whose posts now wait for someone to use them."""


async def backlog(db: Session) -> Backlog:
    ((posts, failing, given_up),) = await db.rows(
        """SELECT count(*), count(DISTINCT game_id) FILTER (WHERE attempts AND due_at NOT NULL),
                  count(DISTINCT game_id) FILTER (WHERE due_at ISNULL) FROM outbox"""
    )
    return Backlog(posts, failing, given_up)


async def damage(db: Session) -> str | None:
    ((verdict,),) = await db.rows("PRAGMA integrity_check(1)")
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


async def games_by_status(db: Session) -> dict[str, int]:
    return dict(await db.rows("SELECT status, count(*) FROM games GROUP BY status"))


async def game_ids(db: Session, status: Status) -> list[int]:
    return await db.column("SELECT id FROM games WHERE status = ?", status)


class RawGame(Struct):
    game: RawRow
    pack: RawRow | None
    seats: list[str]
    moves: list[RawRow] = []


async def _rows(db: Session, columns: str, source: str, *values: int) -> list[RawRow]:
    rows = await db.rows(f"SELECT {columns} FROM {source}", *values)  # noqa: S608
    return [dict(zip(columns.split(", "), row, strict=True)) for row in rows]


async def raw_game(db: Session, game_id: int) -> RawGame | None:
    """Without its moves."""
    columns = "id, kind, status, options, created_at, updated_at, format, snapshot"
    if not (games := await _rows(db, columns, "games WHERE id = ?", game_id)):
        return None
    its_pack = "packs WHERE hash = (SELECT pack_hash FROM games WHERE id = ?)"
    packs = await _rows(db, "format, body", its_pack, game_id)
    seats = await db.column("SELECT body FROM seats WHERE game_id = ? ORDER BY seat", game_id)
    return RawGame(games[0], packs[0] if packs else None, seats)


async def raw_moves(db: Session, game_id: int, after: int = 0, most: int = -1) -> list[RawRow]:
    """By default, all of them."""
    columns = "number, author, seat, answer, made_at, undone, format, records"
    source = "moves WHERE game_id = ? AND number > ? ORDER BY number LIMIT ?"
    return await _rows(db, columns, source, game_id, after, most)


async def raw_frames(db: Session, game_id: int) -> list[RawRow]:
    columns = "move, position, label, format, snapshot"
    return await _rows(db, columns, "frames WHERE game_id = ? ORDER BY move, position", game_id)
