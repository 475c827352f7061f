"""Zones, quiet hours and dates as people type them."""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.input.absences import parse_away
from bot.input.quiet_hours import describe_quiet, parse_quiet
from bot.input.time_zones import parse_zone, suggest_zones
from bot.input.times import Ambiguous
from bot.table.transaction.errors import Denied

ZONE = "Europe/Berlin"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


def local(text, fold=0):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE), fold=fold).timestamp()


NOW = local("2026-12-22 12:00")
"""A Tuesday."""


def away(text, now=NOW):
    return parse_away(text, ZONE, now)


def readings(parse, text):
    """What each button of the question leads to."""
    with pytest.raises(Ambiguous) as asked:
        parse(text)
    labels, texts = zip(*asked.value.readings, strict=True)
    assert str(asked.value).endswith("?")
    assert 2 <= len(set(labels)) == len(labels) <= 5
    assert max(map(len, texts)) <= 50
    return [parse(text) for text in texts]


def refusal(parse, text):
    with pytest.raises(Denied) as refused:
        parse(text)
    assert not isinstance(refused.value, Ambiguous)
    assert "Try " in str(refused.value) or "such as " in str(refused.value)
    return str(refused.value)


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


ZONES = {
    "America/New_York": "america/new_york|new york| NEW  YORK |New York City|EST|edt|Eastern Time",
    "America/Sao_Paulo": "São Paulo",
    "Europe/Berlin": "CET|germany|Berlin, Germany",
    "Asia/Kolkata": "India|UTC+5:30|+0530|gmt+5.5",
    "Etc/GMT-2": "UTC+2|utc +02:00|+2|Etc/GMT-2",
    "Etc/GMT+5": "GMT-5|UTC−5",
    "UTC": "utc|GMT+0",
}


@pytest.mark.parametrize(("text", "key"), cases(ZONES))
def test_zones(text, key):
    assert parse_zone(text) == key


def test_every_key_with_a_region_is_a_zone_with_the_same_clocks():
    for key in (key for key in available_timezones() if "/" in key):
        found = ZoneInfo(parse_zone(key.upper()))
        for instant in (NOW, NOW + 180 * 86400):
            wanted = datetime.fromtimestamp(instant, ZoneInfo(key)).utcoffset()
            assert datetime.fromtimestamp(instant, found).utcoffset() == wanted, key


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("cst", ["America/Chicago", "America/Mexico_City", "Asia/Shanghai"]),
        ("BST", ["Europe/London", "Asia/Dhaka"]),
        ("GMT", ["Europe/London", "UTC"]),
        ("spain", ["Europe/Madrid", "Atlantic/Canary"]),
    ],
)
def test_a_name_of_several_zones_asks(text, keys):
    assert readings(parse_zone, text) == keys


BAD_ZONES = {
    "has that name": "|narnia|Europe",
    "Europe/London": "londn",
    "offset": "UTC+15|UTC-13|UTC+2:17",
    "many time zones": "USA|australia",
}


@pytest.mark.parametrize(("text", "cause"), cases(BAD_ZONES))
def test_bad_zones(text, cause):
    assert cause in refusal(parse_zone, text)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("lon", ("London, Britain (UK) (11:00 now)", "Europe/London")),
        ("londn", ("London, Britain (UK) (11:00 now)", "Europe/London")),
        ("york", ("New York, United States (06:00 now)", "America/New_York")),
        ("ist", ("Kolkata, India (16:30 now)", "Asia/Kolkata")),
        ("utc+2", ("UTC+2, all year (13:00 now)", "Etc/GMT-2")),
    ],
)
def test_the_best_suggestion_comes_first(text, first):
    assert suggest_zones(text, NOW)[0] == first


def test_suggestions_for_no_text_span_the_world():
    regions = {key.split("/")[0] for _, key in suggest_zones("", NOW)}
    assert regions >= {"America", "Europe", "Africa", "Asia", "Australia", "UTC"}


@pytest.mark.parametrize("text", ["", "utc-3", *"abcdefghijklmnopqrstuvwyz"])
def test_a_suggestion_is_accepted_by_its_key_or_its_label(text):
    suggestions = suggest_zones(text, NOW)
    assert 1 <= len(suggestions) <= 25
    for label, key in suggestions:
        assert len(label) <= 100
        assert parse_zone(key) == parse_zone(label) == key


QUIET = {
    "22:00–07:00": "22:00-07:00|10pm to 7am|22-7|2200-0700|22.00-7.00|10PM 7AM|from 10pm until 7",
    "22:00–07:30": "10 p.m. – 7:30 a.m.|22h-7h30",
    "00:00–08:00": "midnight to 8am|12am-8|24:00-8:00",
    "23:00–07:00": "11-7am",
    "04:00–09:00": "4-9am",
    "12:00–14:00": "12pm-2pm|between noon and 2pm",
    "18:00–10:00": "18-10",
}


@pytest.mark.parametrize(("text", "described"), cases(QUIET))
def test_quiet_hours(text, described):
    assert describe_quiet(parse_quiet(text)) == described


@seeded
@given(st.integers(0, 1439), st.integers(1, 960))
def test_described_quiet_hours_can_be_typed_back(start, length):
    quiet = start, (start + length) % 1440
    assert parse_quiet(describe_quiet(quiet)) == quiet


def test_quiet_hours_on_no_clear_clock_ask_with_the_night_first():
    assert readings(parse_quiet, "10-7") == [(1320, 420), (600, 1140)]
    assert readings(parse_quiet, "9pm-10") == [(1260, 1320), (1260, 600)]


BAD_QUIET = {
    "same time": "22:00-22:00|7-7|midnight-24:00",
    "16 hours": "18:00-10:01|7am-6am",
    "one start and one end": "|22:00|1-2-3",
    "The start": "25-7|13am-7|dusk to 7",
    "The end": "22-7:60|22-",
}


@pytest.mark.parametrize(("text", "cause"), cases(BAD_QUIET))
def test_bad_quiet_hours(text, cause):
    assert cause in refusal(parse_quiet, text)


def test_switching_off():
    assert [parse_quiet("Off"), parse_quiet("none"), away("off"), away("I’m back!")] == [None] * 4


AWAY = {
    "2026-12-25 12:00": "3d|for 3 days|in three days|friday noon",
    "2027-01-05 12:00": "2 weeks|a fortnight",
    "2026-12-24 00:00": "36h|1d12h|1 day and 12 hours|1.5d|1,5 days",
    "2027-02-20 12:00": "60d",
    "2026-12-23 00:00": "tomorrow|midnight|tonight at 12",
    "2026-12-25 00:00": "friday|Fri|until Friday.|25/12|12/25|25.12.|25/12/26",
    "2026-12-28 00:00": "next monday|next week",
    "2026-12-29 00:00": "tuesday|next tuesday",
    "2027-01-05 00:00": "2027-01-05|5 jan|January 5th|Tue, Jan 5, 2027|the 5th of January|5th|5/1",
    "2026-12-25 18:00": "friday 6pm|6 p.m. on friday|fri at 18h|2026-12-25T18:00|25 dec 1800",
    "2026-12-22 22:00": "22:00|10pm|until 22h|tuesday 10pm|tonight at 10|22 dec 22:00",
    "2026-12-23 10:00": "22h|10am|10:00",
    "2026-12-23 01:00": "tonight 1am|tonight at 1",
}


@pytest.mark.parametrize(("text", "back"), cases(AWAY))
def test_away(text, back):
    assert away(text) == local(back)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("1/2", ["2027-01-02", "2027-02-01"]),
        ("3", ["2026-12-22 15:00", "2026-12-25 12:00", "2027-01-12 12:00"]),
        ("at 7", ["2026-12-22 19:00", "2026-12-23 07:00"]),
        ("next friday", ["2026-12-25", "2027-01-01"]),
        ("friday midnight", ["2026-12-25", "2026-12-26"]),
        ("1h30", ["2026-12-22 13:30", "2026-12-23 01:30"]),
        ("1m", ["2026-12-22 12:01", "2027-01-21 12:00"]),
    ],
)
def test_an_unclear_absence_asks(text, meanings):
    assert readings(away, text) == list(map(local, meanings))


BAD_AWAY = {
    "already passed": "yesterday|today|0d|2026-12-01|today 11am|22 dec|0001-01-01",
    "60 days": "61d|60d1h|3/4|21 dec|29 feb|9999-12-31 23:00|" + "9" * 90 + "w",
    "no such day": "31 feb|2027-13-01|32nd",
    "not a Monday": "monday 5 jan",
    "needs a unit": "0|100",
    "not a date": "|soon|-3d|friday 25:00|" + "9" * 5000,
}


@pytest.mark.parametrize(("text", "cause"), cases(BAD_AWAY), ids=lambda text: text[:20])
def test_bad_absences(text, cause):
    assert cause in refusal(away, text)


def test_a_date_is_in_the_persons_own_zone():
    late = datetime.fromisoformat("2027-01-04 20:00Z").timestamp()
    back = parse_away("tomorrow", "Pacific/Auckland", late)
    assert back == datetime.fromisoformat("2027-01-06 00:00+13").timestamp()


def test_times_that_are_skipped_or_repeated():
    assert away("02:30", local("2027-03-28 01:00")) == local("2027-03-28 03:00")
    assert away("02:30", local("2027-10-31 02:45")) == local("2027-10-31 02:30", fold=1)


PIECES = (
    "0|1|2|3|7|10|12|22|24|29|31|07|30|2027|0000|9999|:|.|/|-|,| | | |h|d|m|w|am|pm|th|t|jan|feb|"
    "fri|next|at|until|to|noon|midnight|tonight|today|utc|+|ist|²|٣|İ|\0|\ud800"
)
pieces = st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=7)
typing = st.one_of(st.text(), pieces.map("".join), pieces.map(" ".join))


@seeded
@given(typing, st.integers(0, 500 * 86400))
def test_any_text_is_accepted_refused_or_settled_by_one_question(text, later):
    now = NOW + later
    assert len(suggest_zones(text, now)) <= 25
    for parse, sound in (
        (parse_zone, ZoneInfo),
        (parse_quiet, lambda quiet: 0 < (quiet[1] - quiet[0]) % 1440 <= 960),
        (partial(away, now=now), lambda back: now < back <= now + 60 * 86400),
    ):
        try:
            results = [parse(text)]
        except Ambiguous:
            results = readings(parse, text)
        except Denied:
            refusal(parse, text)
            continue
        assert all(result is None or sound(result) for result in results)
