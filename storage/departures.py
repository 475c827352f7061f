"""Players whose seat someone else has taken."""

from msgspec import Struct
from msgspec.structs import astuple

from storage.database import Session


class Departure(Struct, frozen=True):
    seat: int
    user_id: int
    substitute: bool
    name: str
    excused: bool


async def add(db: Session, game_id: int, departure: Departure) -> None:
    await db.rows("INSERT INTO departures VALUES (?, ?, ?, ?, ?, ?)", game_id, *astuple(departure))


async def remove(db: Session, game_id: int, departure: Departure) -> None:
    await db.rows(
        "DELETE FROM departures WHERE game_id = ? AND seat = ? AND user_id = ?",
        *(game_id, departure.seat, departure.user_id),
    )


async def of_game(db: Session, game_id: int) -> list[Departure]:
    rows = await db.rows(
        "SELECT seat, user_id, substitute, name, excused FROM departures WHERE game_id = ?", game_id
    )
    return [
        Departure(seat, user_id, bool(substitute), name, bool(excused))
        for seat, user_id, substitute, name, excused in rows
    ]


async def games_of(db: Session, user_id: int) -> list[int]:
    return await db.column("SELECT DISTINCT game_id FROM departures WHERE user_id = ?", user_id)
