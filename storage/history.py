"""Every move, with its records and frames."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple

from storage.database import Session


class MoveRow(Struct, frozen=True):
    number: int
    seat: int | None
    answer: str | None
    format: int
    records: bytes
    made_at: float


class FrameRow(Struct, frozen=True):
    move: int
    position: int
    label: str
    records: int
    format: int
    snapshot: bytes


async def append(db: Session, game_id: int, move: MoveRow, frames: Sequence[FrameRow]) -> None:
    await db.rows("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", game_id, *astuple(move))
    if frames:
        rows = [(game_id, *astuple(frame)) for frame in frames]
        await db.many("INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def moves(db: Session, game_id: int, after: int, through: int) -> list[MoveRow]:
    rows = await db.rows(
        """SELECT number, seat, answer, format, records, made_at FROM moves
           WHERE game_id = ? AND number > ? AND number <= ? ORDER BY number""",
        *(game_id, after, through),
    )
    return [MoveRow(*row) for row in rows]


async def frames(db: Session, game_id: int, move: int) -> list[FrameRow]:
    rows = await db.rows(
        """SELECT move, position, label, records, format, snapshot FROM frames
           WHERE game_id = ? AND move = ? ORDER BY position""",
        *(game_id, move),
    )
    return [FrameRow(*row) for row in rows]
