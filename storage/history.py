"""Every move, with its records and frames. An undone move is marked, never deleted."""

from collections.abc import Sequence

from msgspec.structs import astuple

from storage.database import Session
from storage.values import Author, FrameRow, MoveRow

_MOVE = "number, author, seat, answer, format, records, made_at"
_FRAME = """SELECT move, position, label, frames.records, frames.format, snapshot FROM frames
            JOIN moves ON (moves.game_id, number) = (frames.game_id, move)"""


async def append(db: Session, game_id: int, move: MoveRow, frames: Sequence[FrameRow]) -> None:
    await db.rows(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", game_id, *astuple(move)
    )
    rows = [(game_id, *astuple(frame)) for frame in frames]
    await db.many("INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def _moves(db: Session, columns: str, condition: str, *values: object) -> list[MoveRow]:
    sql = f"SELECT {columns} FROM moves WHERE game_id = ? AND {condition}"  # noqa: S608
    rows = await db.rows(sql, *values)
    return [MoveRow(number, Author(author), *rest) for number, author, *rest in rows]


async def moves(
    db: Session, game_id: int, after: int, through: int, as_of: int | None = None, most: int = -1
) -> list[MoveRow]:
    """Those that stood when move `as_of`, or else `through`, was made; without `before`'s bulk.

    With `most`, only the last so many.
    """
    standing = "number > ? AND number <= ? AND coalesce(undone > ?, 1) ORDER BY number DESC LIMIT ?"
    latest = await _moves(db, _MOVE, standing, game_id, after, through, as_of or through, most)
    return latest[::-1]


async def moves_in_full(db: Session, game_id: int, after: int, through: int) -> list[MoveRow]:
    """Those that stand, each with its `before` if it has one."""
    standing = "number > ? AND number <= ? AND undone IS NULL ORDER BY number"
    return await _moves(db, f"{_MOVE}, before", standing, game_id, after, through)


async def frames(
    db: Session, game_id: int, after: int, through: int, as_of: int | None = None
) -> list[FrameRow]:
    """Of the same moves as `moves` gives."""
    rows = await db.rows(
        f"""{_FRAME} WHERE frames.game_id = ?1 AND move > ?2 AND move <= ?3
            AND coalesce(undone > ?4, 1) ORDER BY move, position""",
        *(game_id, after, through, as_of or through),
    )
    return [FrameRow(*row) for row in rows]


async def last_frame(db: Session, game_id: int, through: int, as_of: int) -> FrameRow | None:
    row = await db.row(
        f"""{_FRAME} WHERE frames.game_id = ? AND move <= ? AND coalesce(undone > ?, 1)
            ORDER BY move DESC, position DESC LIMIT 1""",
        *(game_id, through, as_of),
    )
    return FrameRow(*row) if row else None


async def latest_states(db: Session, game_id: int, most: int) -> list[tuple[int, bytes]]:
    """The format and snapshot of each that a frame or a move keeps, the latest first."""
    return await db.rows(
        """SELECT format, snapshot FROM (
               SELECT move, position, format, snapshot FROM frames WHERE game_id = ?1 UNION ALL
               SELECT number, -1, format, before FROM moves WHERE game_id = ?1 AND before NOT NULL
           ) ORDER BY move DESC, position DESC LIMIT ?2""",
        *(game_id, most),
    )


async def seats_played(db: Session, game_id: int) -> set[int]:
    """Those from which a person has made a move."""
    played = "SELECT DISTINCT seat FROM moves WHERE game_id = ? AND author = 'player'"
    return set(await db.column(played, game_id))


async def last_standing(db: Session, game_id: int) -> MoveRow | None:
    """The move that an undo would take back."""
    last = "undone IS NULL AND author != 'undo' ORDER BY number DESC LIMIT 1"
    return next(iter(await _moves(db, f"{_MOVE}, before", last, game_id)), None)


async def take_back(db: Session, game_id: int, first: int, by: int) -> bool:
    """Mark the moves from `first` on as undone. Returns whether any of them had a frame."""
    shown = await db.rows(
        f"{_FRAME} WHERE frames.game_id = ? AND move >= ? AND undone IS NULL LIMIT 1",
        *(game_id, first),
    )
    await db.rows(
        """UPDATE moves SET undone = ?, before = NULL
           WHERE game_id = ? AND number >= ? AND undone IS NULL""",
        *(by, game_id, first),
    )
    return bool(shown)
