"""The terms under which a seat can be lost: a table's pace, and its rule for latecomers.

Nobody starts a game under harsher ones than they have accepted. A newcomer's coming or going
changes the game with nobody choosing that, so the beginner setting is a term too, either way.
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
from bot.table.transaction.table import Table
from rules.core.engine.options import complete
from storage.rows import GameRow, Seat

Terms = dict[str, str]

OPTIONS = (PACE, LATENESS)
KINDEST_FIRST = {
    PACE.key: sorted(SECONDS, key=lambda pace: SECONDS[pace] or float("inf"), reverse=True),
    LATENESS.key: [REMIND.key, CALL.key, AUTOMATIC.key],
}
BEGINNER = "beginner"
"""As a term, it has itself for its value while it is in force, and otherwise nothing."""
STILL_HERE = 30 * MINUTE
"""A live game takes a seat in twenty minutes, so it starts only with people seen this lately."""


def of(rules: Mapping[str, str]) -> Terms:
    return {option.key: option.chosen(rules).key for option in OPTIONS}


def easing(table: Table) -> Terms:
    return {BEGINNER: BEGINNER if table.eased else ""}


def present(table: Table) -> Terms:
    return of(table.row.table_state.rules) | easing(table)


def to_key(terms: Terms) -> str:
    """For a control's id, so that a press accepts only what its message showed."""
    given = {key: setting for key, setting in terms.items() if setting}
    return "" if given == complete(OPTIONS, {}) else ".".join(given.values())


def from_key(key: str) -> Terms:
    parts = [*filter(None, key.split("."))]
    rules = dict(zip(KINDEST_FIRST, parts, strict=False))
    return of(rules) | {BEGINNER: BEGINNER if BEGINNER in parts else ""}


def can_forfeit(rules: Mapping[str, str]) -> bool:
    """Whether missed deadlines can cost a seat."""
    return bool(SECONDS[PACE.chosen(rules).key]) and LATENESS.chosen(rules) is not REMIND


def is_faster(pace: str, rules: Mapping[str, str]) -> bool:
    order = KINDEST_FIRST[PACE.key]
    return order.index(pace) > order.index(PACE.chosen(rules).key)


def _covers(seat: Seat, table: Table) -> bool:
    accepted, current = of(seat.accepted), present(table)
    if table.open_to_easing and seat.accepted.get(BEGINNER, "") != current[BEGINNER]:
        return False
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


def yet_to_accept(table: Table) -> list[int]:
    """One seat for each person whose terms no longer hold."""
    row = table.row
    return _one_each(row, [n for n, seat in enumerate(row.seats) if not _covers(seat, table)])


def _wished_for_another_size(row: GameRow) -> list[int]:
    wished = (seat.wished_players for seat in row.seats)
    return [n for n, players in enumerate(wished) if players not in (None, len(row.seats))]


def to_be_asked(table: Table, now: float) -> list[int]:
    """Those, whoever wished for another size, and in a live game whoever may have gone since."""
    row = table.row
    live = (time_allowed(row) or STILL_HERE) < STILL_HERE
    gone = [n for n, seat in enumerate(row.seats) if live and now - seat.present_at > STILL_HERE]
    return _one_each(row, sorted(yet_to_accept(table) + _wished_for_another_size(row) + gone))


def why_asked(table: Table) -> What:
    if yet_to_accept(table):
        return What.TERMS_CHANGED
    return What.OTHER_SIZE if _wished_for_another_size(table.row) else What.LIVE_START


def accept(row: GameRow, user_id: int, terms: Terms) -> None:
    """All of them, or only the one that the person has just set."""
    for seat in row.seats:
        if seat.user_id == user_id:
            seat.accepted = {**seat.accepted, **terms}
