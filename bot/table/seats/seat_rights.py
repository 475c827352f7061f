"""Who may take a seat of a running game: the one rule, from what they have already seen."""

from hashlib import blake2b

from bot.table.transaction.table import Table
from storage import games
from storage.database import Session
from storage.rows import NOBODY, GameRow, Status
from storage.values import Departure

HASH_BYTES = 4


def person_hash(row: GameRow, user_id: int) -> str:
    """It recognises a person at this one table, and is far too short to give back their id."""
    return blake2b(f"{row.id}:{user_id}".encode(), digest_size=HASH_BYTES).hexdigest()


def remember(row: GameRow, person: str, seats: set[int]) -> None:
    """By their hash, for someone whose place in the game's other records is gone."""
    row.table_state.seen[person] = sorted({*row.table_state.seen.get(person, ()), *seats})


def note_aid(row: GameRow, user_id: int) -> None:
    if (person := person_hash(row, user_id)) not in row.table_state.aided:
        row.table_state.aided.append(person)


def can_reclaim(row: GameRow, user_id: int) -> bool:
    """A seat that was theirs is still vacant, and they were not removed from it."""
    vacated = any(seat.vacant and seat.user_id == user_id for seat in row.seats)
    barred = person_hash(row, user_id) in row.table_state.barred
    return vacated and not barred and row.status is Status.RUNNING


def is_theirs(row: GameRow, user_id: int) -> bool:
    return user_id in row.players or can_reclaim(row, user_id)


async def departed(db: Session, row: GameRow) -> list[Departure]:
    """Those who have left a seat, whether or not someone has taken it since."""
    vacated = [
        Departure(number, seat.user_id, seat.substitute, seat.name, seat.excused)
        for number, seat in enumerate(row.seats)
        if seat.vacant and seat.user_id != NOBODY
    ]
    return [*await games.departures(db, row.id), *vacated]


async def seats_seen(db: Session, row: GameRow, user_id: int) -> set[int]:
    """Every seat whose secrets the person has had."""
    held = {number for number, seat in enumerate(row.seats) if seat.user_id == user_id}
    left = {gone.seat for gone in await departed(db, row) if gone.user_id == user_id}
    return held | left | set(row.table_state.seen.get(person_hash(row, user_id), ()))


def side_of(table: Table, seat: int) -> set[int]:
    """The seat and its allies. Without teams it has none."""
    teams = table.game.teams(table.view(None)) if table.intact else ()
    return set(next((team for team in teams if seat in team), (seat,)))


def may_take(table: Table, seen: set[int], seat: int) -> bool:
    return seen <= side_of(table, seat)
