"""A regular player's spare time, which keeps their seat through a long weekend.

It moves no deadline, so the others need not wait: it pays for missed ones, a turn's time each.
"""

from bot.table.house_rules import DAY, time_allowed
from bot.table.transaction.change import Change
from storage import games
from storage.rows import GameRow

MOST_TURNS, LONGEST = 3, 3 * DAY
REFILL = 0.5
"""Of a turn, for each that is played in time."""
REGULAR_FOR = 30 * DAY
"""After a move. Someone who joins and never plays has no bank to hold the table up with."""


def size(row: GameRow) -> int:
    """In turns."""
    allowed = time_allowed(row)
    return min(MOST_TURNS, LONGEST // allowed) if allowed else 0


async def pays_for_miss(change: Change, user_id: int) -> bool:
    seats = change.row.held_by(user_id)
    drawn = max(seat.bank_drawn for seat in seats) + 1
    if drawn > size(change.row):
        return False
    played_here = any(seat.acted for seat in seats)
    if not (played_here or await games.played_since(change.db, user_id, change.now - REGULAR_FOR)):
        return False
    for seat in seats:
        seat.bank_drawn = drawn
    return True


def refill(row: GameRow, user_id: int) -> None:
    for seat in row.held_by(user_id):
        seat.bank_drawn = max(seat.bank_drawn - REFILL, 0)
