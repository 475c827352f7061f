"""Which wishes fit a lobby, and which agree with each other."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import product

from msgspec import Struct

from bot.table.house_rules import LIVE, MINUTE, PACE
from bot.table.lobby import admission, editing
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.table import Table
from storage.rows import GameRow, Status
from storage.values import StoredWish, Wish

TAKES_WISHES_AFTER = 2 * MINUTE
"""Without a change. Until then a lobby's host may yet set the pace, or close it to strangers."""


class Obstacle(Enum):
    """Why a table that enough people want is not open."""

    NO_PLACE = auto()
    TOO_FEW_ABLE = auto()
    NO_OPENER = auto()


class Agreement(Struct, frozen=True):
    """A table that enough wishes would sit at."""

    kind: str
    pace: str
    size: int | None
    """None leaves room for as many as the game seats."""
    fewest: int
    most: int
    wishes: Sequence[StoredWish]
    """One for each person, and perhaps more than it seats."""


def takes_wishes_at(row: GameRow) -> float:
    """When a lobby begins to take wishes that are older than itself."""
    return editing.changed_at(row) + TAKES_WISHES_AFTER


def _suits(wish: Wish, kind: str, pace: str) -> bool:
    """Any pace will do for a wish that names none, except that nobody is surprised by live play."""
    if wish.wanted.kind not in (None, kind):
        return False
    if wish.wanted.pace:
        return pace == wish.wanted.pace
    return pace != LIVE.key or wish.terms[PACE.key] == LIVE.key


def has_room_for(table: Table, user_id: int, now: float) -> bool:
    """Whether it is a lobby that this person could join, putting nobody out, and has not left."""
    row, table_state = table.row, table.row.table_state
    if row.status is not Status.LOBBY or not table.readable or user_id in row.players:
        return False
    if table_state.league or (table_state.channel_lost and not row.place.awaits_thread):
        return False
    if now < (table_state.kept_until or 0) or person_hash(row, user_id) in table_state.left:
        return False
    own = admission.organises(row, user_id)
    return len(row.seats) < table.most_seats and admission.welcomes(row, user_id) and not own


def fits(wish: Wish, table: Table, now: float) -> bool:
    """A number of players fits a lobby that is for so many, or that the wish brings to so many."""
    row = table.row
    if not has_room_for(table, wish.who.user_id, now):
        return False
    sizes = {None, table.most_seats}
    if row.table_state.size is None and not admission.awaits_guests(row):
        sizes |= {len(row.seats) + 1} & set(table.game.seats_for(table.options))
    pace = PACE.chosen(row.table_state.rules).key
    return wish.wanted.players in sizes and _suits(wish, row.kind, pace)


def keep_to_size(table: Table, wish: Wish) -> None:
    """A lobby that a wish has brought to its number of players is full at that number."""
    if wish.wanted.players not in (None, table.most_seats):
        table.row.table_state.size = wish.wanted.players


def _one_each(wishes: Iterable[StoredWish]) -> list[StoredWish]:
    first: dict[int, StoredWish] = {}
    for stored in wishes:
        first.setdefault(stored.user_id, stored)
    return [*first.values()]


def agreements(
    library: GameLibrary, wishes: Sequence[StoredWish], usual_pace: str
) -> list[Agreement]:
    """Those that seat most come first. Among equals, the usual pace and an open size do."""
    found = []
    paces = dict.fromkeys([usual_pace, *(s.wish.terms[PACE.key] for s in wishes)])
    for kind, pace in product(library.kinds, paces):
        allowed = [count for count in library.builtin(kind).seats_for({}) if count > 1]
        suited = [stored for stored in wishes if _suits(stored.wish, kind, pace)]
        for size in (None, *allowed) if allowed else ():
            agreed = _one_each(s for s in suited if s.wish.wanted.players in (None, size))
            fewest, most = size or allowed[0], size or allowed[-1]
            if len(agreed) >= fewest:
                found.append(Agreement(kind, pace, size, fewest, most, agreed))
    return sorted(found, key=lambda each: -min(len(each.wishes), each.most))
