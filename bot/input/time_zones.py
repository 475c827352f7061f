"""Time zones as people name them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from anyascii import anyascii

from bot.input.times import MAX_READINGS, Ambiguous, tidied
from bot.table.deadlines.availability import zone_info
from bot.table.transaction.errors import Denied

MAX_SUGGESTIONS = 25
"""All that Discord's autocomplete shows."""

_EXAMPLE = "Try a large city near you, such as New York or Europe/Berlin, or UTC+2."
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d)|[.,](5))?", re.ASCII)

# Someone who says EST in July means New York's clocks, not a fixed offset, so these outrank the
# database's own keys of the same name. A name under several zones gets a question.
_NICKNAMES = {
    "America/New_York": "et, est, edt, eastern, us eastern, boston, washington dc, georgia, nyc",
    "America/Chicago": "ct, cst, cdt, central, us central, dallas, houston, austin",
    "America/Denver": "mt, mst, mdt, mountain, us mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific, us pacific, california, san francisco, seattle",
    "America/Phoenix": "arizona",
    "America/Mexico_City": "cst",
    "America/Anchorage": "akst, akdt, alaska",
    "America/Halifax": "ast, adt, atlantic",
    "America/Puerto_Rico": "ast",
    "America/St_Johns": "nst, ndt",
    "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
    "America/Argentina/Buenos_Aires": "art",
    "Pacific/Honolulu": "hst, hawaii",
    "Europe/London": "bst, gmt, uk, united kingdom, britain, england, scotland, wales",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet, west",
    "Europe/Berlin": "cet, cest, met, mez, mesz, central european",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Kyiv": "ukraine",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast, cape town",
    "Asia/Jerusalem": "ist, idt, tel aviv",
    "Asia/Tbilisi": "georgia",
    "Asia/Riyadh": "ast",
    "Asia/Dubai": "gst, uae",
    "Asia/Karachi": "pkt",
    "Asia/Dhaka": "bst",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Shanghai": "cst, china, beijing",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aet, aest, aedt",
    "Pacific/Auckland": "nzt, nzst, nzdt, new zealand, wellington",
    "UTC": "utc, gmt, z, zulu",
}
# The database has fixed offsets only for whole hours.
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "-2:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin Australia/Adelaide",
    "+10:30": "Australia/Adelaide Australia/Lord_Howe",
    "+12:45": "Pacific/Chatham",
    "+13:45": "Pacific/Chatham",
}
_POPULAR = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/Mexico_City"),
    *("America/New_York", "America/Toronto", "America/Sao_Paulo", "UTC", "Europe/London"),
    *("Europe/Paris", "Europe/Berlin", "Europe/Athens", "Africa/Lagos", "Africa/Johannesburg"),
    *("Europe/Moscow", "Asia/Dubai", "Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai"),
    *("Asia/Singapore", "Asia/Manila", "Australia/Perth", "Asia/Tokyo", "Australia/Sydney"),
    "Pacific/Auckland",
)


def _plain(name: str) -> str:
    """Without accents or punctuation. A sign before a digit stays: Etc/GMT-2 is not Etc/GMT+2."""
    letters = re.sub("['.]", "", anyascii(name).lower())
    return " ".join(re.findall("[a-z]+|[+-]?[0-9]+", letters))


def _rows(name: str) -> Iterator[list[str]]:
    """From the tzdata package, since not every system has these tables."""
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return (line.split("\t") for line in lines if line and not line.startswith("#"))


@cache
def _countries() -> Mapping[str, str]:
    """The country of each zone that is somebody's home, as opposed to an alias or an offset."""
    names = {row[0]: row[1] for row in _rows("zoneinfo/iso3166.tab")}
    return {key: names[code] for code, _, key, *_ in _rows("zoneinfo/zone.tab")}


@cache
def _names() -> Mapping[str, list[str]]:
    """Every plain name with the zones that it may mean."""
    keys = [key for (key,) in _rows("zones") if key != "Factory"]
    homes = sorted(_countries(), key=lambda key: key not in _POPULAR)
    in_usa = [key for key in homes if _countries()[key] == "United States"]
    tiers: list[Iterable[tuple[str, str]]] = [
        ((name, key) for key, names in _NICKNAMES.items() for name in names.split(", ")),
        ((_city(key), key) for key in homes),
        ((_countries()[key], key) for key in homes),
        ((name, key) for key in in_usa for name in ("usa", "us")),
        ((key, key) for key in keys),
        ((_title(key), key) for key in homes),
        ((_city(key), key) for key in keys if not key.startswith("Etc/")),
    ]
    names: dict[str, list[str]] = {}
    for tier in tiers:
        found = defaultdict(list)
        for name, key in tier:
            found[_plain(name)].append(key)
        names |= {name: zones for name, zones in found.items() if name not in names}
    return names


def _distinct(keys: list[str]) -> list[str]:
    """The first of each group whose clocks agree, in a year late enough to have no exceptions."""
    firsts: dict[tuple[timedelta | None, ...], str] = {}
    for key in keys:
        seasons = (datetime(2100, month, 1, tzinfo=zone_info(key)) for month in (1, 7))
        firsts.setdefault(tuple(season.utcoffset() for season in seasons), key)
    return list(firsts.values())


def _at_offset(match: re.Match[str]) -> list[str]:
    sign, hours, minutes = match[1], int(match[2]), 30 if match[4] else int(match[3] or 0)
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}", "").split()
    if not hours:
        return ["UTC"]
    east = hours if sign == "+" else -hours
    return [f"Etc/GMT{-east:+}"] if -12 <= east <= 14 else []  # These keys count westwards.


def _meanings(words: str) -> list[str]:
    # Editing a command after picking a suggestion sends its label in place of its key.
    words = re.sub(r"(, all year)?( \(\d\d:\d\d now\))?$", "", words)
    if offset := _OFFSET.fullmatch(words):
        return _at_offset(offset)
    name = _plain(words)
    short = re.sub("( standard| daylight| summer)? time( ?zone)?$| city$", "", name)
    return _names().get(name) or _names().get(short, [])


def _city(key: str) -> str:
    return key.rpartition("/")[2].replace("_", " ")


def _title(key: str) -> str:
    if fixed := re.fullmatch(r"Etc/GMT([+-]\d+)", key):
        return f"UTC{-int(fixed[1]):+}, all year"
    if key not in _countries():
        return "UTC, all year" if key == "UTC" else key.replace("_", " ")
    city, country = _city(key), _countries()[key]
    return city if city == country else f"{city}, {country}"


def parse_zone(text: str) -> str:
    """The IANA key."""
    words = tidied(text)
    keys = _distinct(_meanings(words))
    if len(keys) == 1:
        return keys[0]
    if len(keys) > MAX_READINGS:
        raise Denied(f"That country has many time zones. Name a city, such as {_city(keys[0])}.")
    if keys:
        raise Ambiguous("Which time zone do you mean?", [(_title(key), key) for key in keys])
    if _OFFSET.fullmatch(words):
        raise Denied(f"No time zone has that offset from UTC. {_EXAMPLE}")
    if close := _misspelt(_plain(words)):
        raise Denied(f"No time zone has that name. Try {close[0]}, the nearest spelling.")
    raise Denied(f"No time zone has that name. {_EXAMPLE}")


def _misspelt(name: str) -> list[str]:
    close = get_close_matches(name, _names(), cutoff=0.8)
    return [key for spelling in close for key in _names()[spelling]]


def _matches(name: str) -> list[str]:
    """Places with a name that begins so, then those with a later word that does."""
    ranked = sorted(
        (not known.startswith(name), key not in _POPULAR, known, key)
        for known, keys in _names().items()
        if f" {name}" in f" {known}"
        for key in keys
        if key in _countries() or key == "UTC"
    )
    return [key for *_, key in ranked]


def suggest_zones(text: str, now: float) -> list[tuple[str, str]]:
    """Labels, each with the time there now, and keys. The best match comes first."""
    words = tidied(text)
    meant, name = _meanings(words), _plain(words)
    if not name:
        keys = list(_POPULAR)
    elif _OFFSET.fullmatch(words):
        # A place is the better choice, because it follows daylight saving.
        offsets = {_local(key, now).utcoffset() for key in meant[:1]}
        places = (*_POPULAR, *_countries())
        keys = meant + [key for key in places if _local(key, now).utcoffset() in offsets]
    else:
        keys = [*_distinct(meant), *meant, *_matches(name)] or _misspelt(name)
    return [
        (f"{_title(key)} ({_local(key, now):%H:%M} now)", key)
        for key in list(dict.fromkeys(keys))[:MAX_SUGGESTIONS]
    ]


def _local(key: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, zone_info(key))
