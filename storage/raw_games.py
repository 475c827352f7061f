"""One game exactly as stored. Nothing in it is parsed, so a damaged game can be read too."""

from typing import Any

from msgspec import Struct

from storage.database import Session

RawRow = dict[str, Any]


class RawGame(Struct):
    game: RawRow
    pack: RawRow | None
    seats: list[str]
    moves: list[RawRow] = []


async def _rows(db: Session, columns: str, source: str, *values: int) -> list[RawRow]:
    rows = await db.rows(f"SELECT {columns} FROM {source}", *values)  # noqa: S608
    return [dict(zip(columns.split(", "), row, strict=True)) for row in rows]


async def without_moves(db: Session, game_id: int) -> RawGame | None:
    columns = "id, kind, status, options, created_at, updated_at, format, snapshot"
    if not (games := await _rows(db, columns, "games WHERE id = ?", game_id)):
        return None
    its_pack = "packs WHERE hash = (SELECT pack_hash FROM games WHERE id = ?)"
    packs = await _rows(db, "format, body", its_pack, game_id)
    seats = await db.column("SELECT body FROM seats WHERE game_id = ? ORDER BY seat", game_id)
    return RawGame(games[0], packs[0] if packs else None, seats)


async def moves(db: Session, game_id: int, after: int = 0, most: int = -1) -> list[RawRow]:
    """By default, all of them."""
    columns = "number, author, seat, answer, made_at, undone, format, records"
    source = "moves WHERE game_id = ? AND number > ? ORDER BY number LIMIT ?"
    return await _rows(db, columns, source, game_id, after, most)


async def frames(db: Session, game_id: int) -> list[RawRow]:
    columns = "move, position, label, format, snapshot"
    return await _rows(db, columns, "frames WHERE game_id = ? ORDER BY move, position", game_id)
