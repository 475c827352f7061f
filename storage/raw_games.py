"""One game exactly as stored. Nothing in it is parsed, so a damaged game can be read too."""

from typing import Any

from storage.database import Session

RawRow = dict[str, Any]


async def _rows(db: Session, columns: str, source: str, *values: int) -> list[RawRow]:
    rows = await db.rows(f"SELECT {columns} FROM {source}", *values)  # noqa: S608
    return [dict(zip(columns.split(", "), row, strict=True)) for row in rows]


async def game(db: Session, game_id: int) -> RawRow | None:
    columns = "id, kind, status, options, created_at, updated_at, format, snapshot"
    return next(iter(await _rows(db, columns, "games WHERE id = ?", game_id)), None)


async def seats(db: Session, game_id: int) -> list[str]:
    rows = await _rows(db, "body", "seats WHERE game_id = ? ORDER BY seat", game_id)
    return [row["body"] for row in rows]


async def pack(db: Session, game_id: int) -> RawRow | None:
    source = "packs WHERE hash = (SELECT pack_hash FROM games WHERE id = ?)"
    return next(iter(await _rows(db, "format, body", source, game_id)), None)


async def moves(db: Session, game_id: int, after: int = 0, most: int = -1) -> list[RawRow]:
    """By default, all of them."""
    columns = "number, author, seat, answer, made_at, undone, format, records"
    source = "moves WHERE game_id = ? AND number > ? ORDER BY number LIMIT ?"
    return await _rows(db, columns, source, game_id, after, most)


async def frames(db: Session, game_id: int) -> list[RawRow]:
    columns = "move, position, label, format, snapshot"
    return await _rows(db, columns, "frames WHERE game_id = ? ORDER BY move, position", game_id)
