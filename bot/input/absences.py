"""The end of an absence as people type it: a date, a time or a length of time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta, tzinfo

from bot.input.times import (
    DUSK,
    MIDNIGHT,
    OFF,
    Ambiguous,
    TimeOfDay,
    plain_words,
    read_clock,
    twelve_hour,
)
from bot.table.deadlines.availability import instants, zone_info
from bot.table.house_rules import DAY, HOUR
from bot.table.transaction.errors import Denied
from rules.core.text.grammar import count

MOST_AWAY_DAYS = 60

_AWAY_EXAMPLE = "Try 3d, friday 6pm, 5 jan, or off."
_BACK = {*OFF, "back", "i'm back", "im back", "i am back", "now", "back now", "not away"}

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1, "tmr": 1}
_UNITS = {
    **dict.fromkeys(("m", "min", "minute"), 60),
    **dict.fromkeys(("h", "hr", "hour"), HOUR),
    **dict.fromkeys(("d", "day"), DAY),
    **dict.fromkeys(("w", "wk", "week"), 7 * DAY),
    "fortnight": 14 * DAY,
    **dict.fromkeys(("mo", "month"), 30 * DAY),
}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_SPAN = re.compile(rf"(\d+(?:\.\d+)?|\.\d+) ?({'|'.join(_UNITS)})s?(?![a-z])(?: and)? ?", re.ASCII)
_LEAD_IN = re.compile(r"(?:i'?m |i am )?(?:away |back )?(?:(for|in|until|till?|at|on) )?")
_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", re.ASCII)
_SHORT_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)?)?", re.ASCII)
_DAY_NUMBER, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?:[ -](?P<year>20\d\d))?"
_NAMED_DATES = (
    re.compile(rf"{_DAY_NUMBER}[ -]?(?P<month>[a-z]+)\.?{_YEAR}", re.ASCII),
    re.compile(rf"(?P<month>[a-z]+)\.?[ -]?{_DAY_NUMBER}{_YEAR}", re.ASCII),
)


def _duration(text: str) -> float | None:
    text = re.sub(r"^half an? ", "0.5 ", text)
    text = re.sub(r"^an? ", "1 ", text)
    text = " ".join(str(_COUNTS.index(w) + 1) if w in _COUNTS else w for w in text.split())
    if not text or _SPAN.sub("", text):
        return None
    return sum(float(number) * _UNITS[unit] for number, unit in _SPAN.findall(text))


def _named(word: str, names: tuple[str, ...]) -> int | None:
    """The place of the name that `word` is, or is short for."""
    stem = word.rstrip(".").replace("weds", "wed")
    return next((i for i, name in enumerate(names) if stem[2:] and name.startswith(stem)), None)


_Dates = list[list[date]]
"""For each reading of a date, the days that it may stand for. The first still to come is meant."""


def _calendar(today: date, year: str | None, *month_days: tuple[int, int]) -> _Dates:
    """The readings that exist, each in the given year or else in every year to the next leap."""
    years = list(range(today.year, today.year + 5))
    if year:
        years = [int(year if len(year) == 4 else f"20{year}")]
    readings = []
    for month, day in month_days:
        days = []
        for number in years:
            with suppress(ValueError):
                days.append(date(number, month, day))
        if days:
            readings.append([today] if today in days else days)
    return readings


def _weekday_dates(text: str, today: date) -> _Dates | None:
    qualifier, _, name = ("next monday" if text == "next week" else text).rpartition(" ")
    weekday = _named(name, _WEEKDAYS)
    if weekday is None or qualifier not in ("", "this", "next"):
        return None
    coming = today + timedelta((weekday - today.weekday()) % 7)
    following = coming + timedelta(7)
    if qualifier != "next":
        return [[coming, following]]
    if coming == today:
        return [[following]]
    # Said on a Tuesday, "next Friday" is in three days to some people and in ten to others.
    return [[coming], [following]] if weekday > today.weekday() else [[coming]]


def _dates(text: str, today: date) -> _Dates | None:
    """None if the text is not shaped like a date; empty if no such day exists."""
    if text in _NEAR_DAYS:
        return [[today + timedelta(_NEAR_DAYS[text])]]
    if match := _ISO_DATE.fullmatch(text):
        return _calendar(today, match[1], (int(match[2]), int(match[3])))
    if match := _SHORT_DATE.fullmatch(text):
        first, second = int(match[1]), int(match[3])
        month_first = [] if match[2] == "." else [(first, second)]  # 3.4. is European.
        return _calendar(today, match[4], (second, first), *month_first)
    if match := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)", text):
        ahead = (today + timedelta(days) for days in range(63))
        days = [day for day in ahead if day.day == int(match[1])]
        return [days] if days else []
    for pattern in _NAMED_DATES:
        match = pattern.fullmatch(text)
        if match and (month := _named(match["month"], _MONTHS)) is not None:
            return _calendar(today, match["year"], (month + 1, int(match["day"])))
    first_word, _, rest = text.partition(" ")
    weekday = _named(first_word, _WEEKDAYS)
    if weekday is not None and (dates := _dates(rest, today)):
        if agreeing := [days for days in dates if _soonest(days, today).weekday() == weekday]:
            return agreeing
        raise Denied(f"That date is not a {_WEEKDAYS[weekday].title()}. {_AWAY_EXAMPLE}")
    return _weekday_dates(text, today)


def _soonest(days: list[date], today: date) -> date:
    return next((day for day in days if day >= today), days[-1])


def _dates_and_times(text: str, today: date) -> Iterator[tuple[_Dates, tuple[int, ...]]]:
    """Each way to take the text as a date, a time of day, or both in either order."""

    def minutes(clock: TimeOfDay, day: str = "") -> tuple[int, ...]:
        if day == "tonight":  # The night runs on into tomorrow's small hours.
            return (min(DUSK + (minute - DUSK) % MIDNIGHT for minute in clock.minutes),)
        if day and clock.meridiem and "midnight" in text:  # It may open that day or close it.
            return 0, MIDNIGHT
        return clock.minutes[:1] if clock.padded else clock.minutes

    clock, dates = read_clock(text), _dates(text, today)
    if clock:
        yield [[today, today + timedelta(1)]], minutes(clock)
    if dates is not None:
        yield dates, (0,)
        return
    words = text.split()
    for cut in range(len(words) - 1, 0, -1):
        head, tail = " ".join(words[:cut]), " ".join(words[cut:])
        for day, hour in ((head, tail), (tail, head)):
            if (clock := read_clock(hour)) and (dates := _dates(day, today)) is not None:
                yield dates, minutes(clock, day)
                return


def _moments(text: str, zone: tzinfo, now: float) -> list[float]:
    """Every instant that the text may mean, whether or not it is in range."""
    today = datetime.fromtimestamp(now, zone).date()
    ways = list(_dates_and_times(text, today))
    if not ways:
        raise Denied(f"That is not a date, a time or a length of time. {_AWAY_EXAMPLE}")
    moments = set()
    for dates, minutes in ways:
        for days in dates:
            for minute in minutes:
                times = [at for day in days for at in instants(zone, day, minute)]
                moments.add(next((at for at in times if at > now), times[-1]))
    if not moments:
        raise Denied(f"There is no such day in the calendar. {_AWAY_EXAMPLE}")
    return sorted(moments)


def _in_range(moments: list[float], now: float) -> list[float]:
    if kept := [at for at in moments if 0 < at - now <= MOST_AWAY_DAYS * DAY]:
        return kept
    if max(moments) <= now:
        raise Denied(f"That time has already passed. {_AWAY_EXAMPLE}")
    raise Denied(
        f"That is more than {MOST_AWAY_DAYS} days ahead, the longest you can be away. "
        f"{_AWAY_EXAMPLE}"
    )


def _reading(at: float, zone: tzinfo) -> tuple[str, str]:
    local = datetime.fromtimestamp(at, zone)
    minute = local.hour * 60 + local.minute
    day = f"{_WEEKDAYS[local.weekday()][:3]} {local.day} {_MONTHS[local.month - 1]}".title()
    return f"{day}, {twelve_hour(minute)}" if minute else day, f"{local:%Y-%m-%d %H:%M}"


def _which_unit(number: int, units: tuple[str, ...]) -> Denied:
    readings = [
        (count(number, unit), f"{number} {unit}")
        for unit in units
        if 0 < number * _UNITS[unit] <= MOST_AWAY_DAYS * DAY
    ]
    if len(readings) < 2:
        return Denied(f"A number needs a unit, such as hours or days. {_AWAY_EXAMPLE}")
    return Ambiguous("How long will you be away?", readings)


def parse_away(text: str, zone: str, now: float) -> float | None:
    """When the person will be back, or None if they are back already."""
    words = plain_words(text)
    if words in _BACK:
        return None
    lead_in = _LEAD_IN.match(words)
    assert lead_in
    words, names_a_moment = words[lead_in.end() :], lead_in[1] not in (None, "for", "in")
    if not names_a_moment and re.fullmatch("[0-9]{1,3}", words):
        raise _which_unit(int(words), ("hour", "day", "week"))
    if match := re.fullmatch("([12]) ?m", words):
        raise _which_unit(int(match[1]), ("minute", "month"))
    # "22h" is a length of time, but "until 22h" is ten in the evening.
    if not (names_a_moment and read_clock(words)) and (seconds := _duration(words)) is not None:
        return _in_range([now + seconds], now)[0]
    if not names_a_moment and re.fullmatch("[0-9]{1,2}h[0-5][0-9]", words) and read_clock(words):
        readings = [(f"For {words}", f"{words}m"), (f"Until {words}", f"until {words}")]
        raise Ambiguous("Is that a length of time or a time of day?", readings)

    words = re.sub(r"(?<=\d)t(?=\d)", " ", words)
    words = " ".join(word for word in words.split() if word not in ("at", "@", "on", "the", "of"))
    local = zone_info(zone)
    moments = _in_range(_moments(words, local, now), now)
    if len(moments) > 1:
        raise Ambiguous("When will you be back?", [_reading(at, local) for at in moments])
    return moments[0]
