"""Quiet hours as people type them."""

import re

from bot.input.times import DUSK, MIDNIGHT, OFF, Ambiguous, plain_words, read_clock, twelve_hour
from bot.table.transaction.errors import Denied

MOST_QUIET_HOURS = 16

_QUIET_EXAMPLE = "Try 22:00-07:00, 10pm to 7am, or off."
_RANGE = re.compile(r"-+|~|\b(?:to|until|till?|and)\b")


def _hhmm(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def describe_quiet(quiet: tuple[int, int]) -> str:
    return f"{_hhmm(quiet[0])}–{_hhmm(quiet[1])}"


def _length(quiet: tuple[int, int]) -> int:
    return (quiet[1] - quiet[0]) % MIDNIGHT


def parse_quiet(text: str) -> tuple[int, int] | None:
    """The start and end in minutes after midnight, or None for no quiet hours."""
    words = plain_words(text)
    if words in OFF:
        return None
    ends = _RANGE.split(re.sub("^(from|between) ", "", words))
    if len(ends) == 1:
        ends = re.split(" (?=[0-9]|midnight|noon)", ends[0])
    if len(ends) != 2:
        raise Denied(f"Quiet hours need one start and one end. {_QUIET_EXAMPLE}")
    start, end = (read_clock(part.strip()) for part in ends)
    if start is None or end is None:
        which = "start" if start is None else "end"
        raise Denied(f"The {which} of those quiet hours is not a time of day. {_QUIET_EXAMPLE}")

    spans = [(first, last) for first in start.minutes for last in end.minutes]
    on_24_hours = any(len(clock.minutes) == 1 and not clock.meridiem for clock in (start, end))
    if on_24_hours or (start.padded and end.padded) or start == end:
        spans = spans[:1]
    possible = [span for span in spans if 0 < _length(span) <= MOST_QUIET_HOURS * 60]
    if not possible:
        if not _length(spans[0]):
            raise Denied(f"Quiet hours cannot start and end at the same time. {_QUIET_EXAMPLE}")
        raise Denied(
            f"{describe_quiet(spans[0])} is too long: quiet hours can last "
            f"{MOST_QUIET_HOURS} hours at most. {_QUIET_EXAMPLE}"
        )
    if len(possible) == 1 or end.meridiem:  # "4-9am" starts at the nearer four o'clock.
        return min(possible, key=_length)
    possible.sort(key=lambda span: (_length(span), (span[0] - DUSK) % MIDNIGHT))
    raise Ambiguous(
        "Which quiet hours do you mean?",
        [(" to ".join(map(twelve_hour, span)), describe_quiet(span)) for span in possible],
    )
