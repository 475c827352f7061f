"""The terms under which a seat can be lost: a table's pace, and its rule for latecomers.

Nobody starts a game under harsher ones than they have accepted.
"""

from collections.abc import Mapping

from bot.table.house_rules import (
    AUTOMATIC,
    CALL,
    LATENESS,
    MINUTE,
    PACE,
    REMIND,
    SECONDS,
    time_allowed,
)
from bot.table.transaction.notices import What
from rules.core.engine.options import complete
from storage.rows import GameRow, Seat

Terms = dict[str, str]

OPTIONS = (PACE, LATENESS)
KINDEST_FIRST = {
    PACE.key: sorted(SECONDS, key=lambda pace: SECONDS[pace] or float("inf"), reverse=True),
    LATENESS.key: [REMIND.key, CALL.key, AUTOMATIC.key],
}
STILL_HERE = 30 * MINUTE
"""A live game takes a seat in twenty minutes, so it starts only with people seen this lately."""


def of(rules: Mapping[str, str]) -> Terms:
    return {option.key: option.chosen(rules).key for option in OPTIONS}


def to_key(terms: Terms) -> str:
    """For a control's id, so that a press accepts only what its message showed."""
    return "" if terms == complete(OPTIONS, {}) else ".".join(terms.values())


def from_key(key: str) -> Terms:
    return of(dict(zip(KINDEST_FIRST, filter(None, key.split(".")), strict=False)))


def can_forfeit(rules: Mapping[str, str]) -> bool:
    """Whether missed deadlines can cost a seat."""
    return bool(SECONDS[PACE.chosen(rules).key]) and LATENESS.chosen(rules) is not REMIND


def _covers(seat: Seat, rules: Mapping[str, str]) -> bool:
    accepted, current = of(seat.accepted), of(rules)
    if not SECONDS[current[PACE.key]]:  # Without a clock nobody is ever late.
        return True
    return all(
        order.index(current[key]) <= order.index(accepted[key])
        for key, order in KINDEST_FIRST.items()
    )


def _one_each(row: GameRow, seats: list[int]) -> list[int]:
    """Each person's first of these seats."""
    found: dict[int, int] = {}
    for number in seats:
        if row.seats[number].attended:
            found.setdefault(row.seats[number].user_id, number)
    return list(found.values())


def yet_to_accept(row: GameRow) -> list[int]:
    """One seat for each person who joined under kinder terms."""
    rules = row.table_state.rules
    return _one_each(row, [n for n, seat in enumerate(row.seats) if not _covers(seat, rules)])


def to_be_asked(row: GameRow, now: float) -> list[int]:
    """Those, and in a live game whoever may have gone since they joined."""
    live = (time_allowed(row) or STILL_HERE) < STILL_HERE
    gone = [n for n, seat in enumerate(row.seats) if live and now - seat.present_at > STILL_HERE]
    return _one_each(row, sorted(yet_to_accept(row) + gone))


def why_asked(row: GameRow) -> What:
    return What.TERMS_CHANGED if yet_to_accept(row) else What.LIVE_START


def accept(row: GameRow, user_id: int, terms: Terms) -> None:
    """All of them, or only the one that the person has just set."""
    for seat in row.seats:
        if seat.user_id == user_id:
            seat.accepted = {**seat.accepted, **terms}
