"""Times of day as people type them, and the question to ask when one is unclear."""

import re
import unicodedata
from typing import NamedTuple

from bot.table.transaction.errors import Denied

MAX_READINGS = 5
"""One row of buttons."""

_LONGEST = 100
NOON, DUSK, MIDNIGHT = 12 * 60, 17 * 60, 24 * 60
OFF = {"off", "none", "no", "never", "clear", "cancel"}
_CLOCK = re.compile(r"(\d\d?)(?:([:.h]?)(\d\d)(?::00)?)? ?(h|am?|pm?|o'?clock)?", re.ASCII)


class Ambiguous(Denied):
    """The message is a question. Each reading is a button's label and a text that settles it."""

    def __init__(self, question: str, readings: list[tuple[str, str]]) -> None:
        super().__init__(question)
        self.readings = readings[:MAX_READINGS]


def tidied(text: str) -> str:
    """In lower case, without what phone keyboards add: long dashes, curly quotes, odd spaces."""
    if len(text) > _LONGEST:
        return ""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(text.split()).strip(' "“”').rstrip(".! ")


def plain_words(text: str) -> str:
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", tidied(text))
    text = re.sub(r"(?<=\d),(?=\d ?[dhw])", ".", text)
    return " ".join(text.replace(",", " ").split())


class TimeOfDay(NamedTuple):
    minutes: tuple[int, ...]
    """Every reading, that of the 24-hour clock first."""
    meridiem: bool = False
    padded: bool = False
    """Written as HH:MM."""


def read_clock(text: str) -> TimeOfDay | None:
    if named := re.fullmatch("(?:12 ?)?(midnight|noon|midday)", text):
        return TimeOfDay((0 if named[1] == "midnight" else NOON,), meridiem=True)
    if not (match := _CLOCK.fullmatch(text)):
        return None
    digits, separator, past, suffix = match.groups("")
    hour, minute = int(digits), int(past or 0)
    total = hour * 60 + minute
    if minute > 59 or total > MIDNIGHT:
        return None
    if suffix.startswith(("a", "p")):
        meant = total % NOON + (NOON if suffix[0] == "p" else 0)
        return TimeOfDay((meant,), meridiem=True) if 1 <= hour <= 12 or meant == total else None
    military = len(digits + past) == 4 and not separator
    if hour > 12 or digits[0] == "0" or "h" in (separator, suffix) or military:
        return TimeOfDay((total % MIDNIGHT,))
    return TimeOfDay((total, (total + NOON) % MIDNIGHT), padded=len(digits + past) == 4)


def twelve_hour(minute: int) -> str:
    if minute % NOON == 0:
        return "noon" if minute else "midnight"
    past = f":{minute % 60:02}" if minute % 60 else ""
    return f"{minute // 60 % 12 or 12}{past}{'am' if minute < NOON else 'pm'}"
