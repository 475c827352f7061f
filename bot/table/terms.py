"""The terms under which a seat can be lost: a table's pace, and its rule for latecomers.

Nobody starts a game under harsher ones than they have accepted.
"""

from collections.abc import Mapping

from bot.table.house import AUTOMATIC, CALL, LATENESS, PACE, REMIND, SECONDS
from rules.core.options import complete
from storage.rows import GameRow, Seat

Terms = dict[str, str]

OPTIONS = (PACE, LATENESS)
KINDEST_FIRST = {
    PACE.key: sorted(SECONDS, key=lambda pace: SECONDS[pace] or float("inf"), reverse=True),
    LATENESS.key: [REMIND.key, CALL.key, AUTOMATIC.key],
}
FORFEIT = "Miss two deadlines running, and you lose your seat."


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


def in_words(rules: Mapping[str, str]) -> str:
    pace = PACE.chosen(rules)
    words = [f"{PACE.label}: {pace.label}.", pace.about]
    if SECONDS[pace.key]:
        words.append(f"{LATENESS.label}: {LATENESS.chosen(rules).label}.")
    if can_forfeit(rules):
        words.append(FORFEIT)
    return " ".join(filter(None, words))


def _covers(seat: Seat, rules: Mapping[str, str]) -> bool:
    accepted, current = of(seat.accepted), of(rules)
    if not SECONDS[current[PACE.key]]:  # Without a clock nobody is ever late.
        return True
    return all(
        order.index(current[key]) <= order.index(accepted[key])
        for key, order in KINDEST_FIRST.items()
    )


def yet_to_accept(row: GameRow) -> list[int]:
    """One seat for each person who joined under kinder terms."""
    first_seats: dict[int, int] = {}
    for number, seat in enumerate(row.seats):
        if seat.attended and not _covers(seat, row.house.rules):
            first_seats.setdefault(seat.user_id, number)
    return list(first_seats.values())


def accept(row: GameRow, user_id: int, terms: Terms) -> None:
    """All of them, or only the one that the person has just set."""
    for seat in row.seats:
        if seat.user_id == user_id:
            seat.accepted = {**seat.accepted, **terms}
