"""Quiet hours and absences, against wall clocks that change."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.table.deadlines.availability import Availability

HOUR, DAY = 3600, 86400
NIGHT = (22 * 60, 7 * 60)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("2027-01-05 21:59:59+01", "2027-01-05 21:59:59+01"),
        ("2027-01-05 22:00+01", "2027-01-06 07:00+01"),
        ("2027-01-06 06:59:59+01", "2027-01-06 07:00+01"),
        ("2027-01-06 07:00+01", "2027-01-06 07:00+01"),
        ("2027-03-27 23:00+01", "2027-03-28 07:00+02"),
        ("2027-10-30 23:00+02", "2027-10-31 07:00+01"),
    ],
)
def test_a_night_in_berlin(asked, reached):
    assert Availability("Europe/Berlin", NIGHT).reachable(at(asked)) == at(reached)


@pytest.mark.parametrize(
    ("quiet", "asked", "reached"),
    [
        # On 14 March, 02:00 becomes 03:00.
        ((1320, 150), "2027-03-14 01:00-05", "2027-03-14 03:00-04"),
        ((150, 420), "2027-03-14 01:59-05", "2027-03-14 01:59-05"),
        ((150, 420), "2027-03-14 03:00-04", "2027-03-14 07:00-04"),
        ((130, 160), "2027-03-14 03:00-04", "2027-03-14 03:00-04"),
        # On 7 November, 02:00 becomes 01:00.
        ((1320, 90), "2027-11-07 00:30-04", "2027-11-07 01:30-05"),
        ((1320, 90), "2027-11-07 01:45-04", "2027-11-07 01:30-05"),
        ((90, 420), "2027-11-07 01:15-04", "2027-11-07 01:15-04"),
        ((90, 420), "2027-11-07 01:15-05", "2027-11-07 07:00-05"),
    ],
)
def test_quiet_hours_with_an_end_in_a_skipped_or_repeated_hour(quiet, asked, reached):
    assert Availability("America/New_York", quiet).reachable(at(asked)) == at(reached)


def test_an_absence_that_ends_at_night_lasts_until_morning():
    person = Availability("UTC", NIGHT, at("2027-01-10 00:00Z"))
    assert person.reachable(at("2027-01-05 12:00Z")) == at("2027-01-10 07:00Z")
    assert person.deadline(at("2027-01-05 12:00Z"), DAY) == at("2027-01-11 07:00Z")
    assert person.reachable(at("2027-01-12 12:00Z")) == at("2027-01-12 12:00Z")


@pytest.mark.parametrize(
    ("start", "allowed", "due"),
    [
        ("2027-01-05 12:00+01", DAY, "2027-01-06 12:00+01"),
        ("2027-01-05 23:00+01", 600, "2027-01-06 07:10+01"),
        ("2027-01-05 21:55+01", 600, "2027-01-06 07:10+01"),
        ("2027-01-05 20:00+01", 2 * HOUR, "2027-01-06 08:00+01"),
        ("2027-03-27 21:30+01", DAY, "2027-03-29 08:00+02"),
        ("2027-10-30 07:30+02", DAY, "2027-10-31 08:00+01"),
    ],
)
def test_deadlines_in_berlin(start, allowed, due):
    assert Availability("Europe/Berlin", NIGHT).deadline(at(start), allowed) == at(due)


def test_grace_does_not_run_into_the_next_quiet_hours():
    person = Availability("UTC", (12 * 60 + 30, 12 * 60))
    assert person.deadline(at("2027-01-05 12:00Z"), 2 * HOUR) == at("2027-01-06 12:00Z")


@pytest.mark.parametrize("zone", ["Mars/Olympus", "", "Europe", "/UTC", "\0", "x" * 300])
def test_an_unknown_zone_is_utc(zone):
    assert Availability(zone, NIGHT).reachable(at("2027-01-05 23:00Z")) == at("2027-01-06 07:00Z")


CHANGES = [
    ("America/New_York", "2027-03-14 07:00Z"),
    ("America/New_York", "2027-11-07 06:00Z"),
    ("America/Santiago", "2024-04-07 03:00Z"),  # At midnight, back into the day before.
    ("America/Santiago", "2024-09-08 04:00Z"),
    ("Australia/Lord_Howe", "2024-04-06 15:00Z"),  # By half an hour.
    ("Australia/Lord_Howe", "2024-10-05 15:30Z"),
    ("Pacific/Apia", "2011-12-30 10:00Z"),  # By a whole day.
    ("Asia/Kathmandu", "2027-01-01 00:00Z"),
]
minutes = st.one_of(st.integers(-60, 200).map(lambda minute: minute % 1440), st.integers(0, 1439))


@st.composite
def near_a_change(draw):
    zone, change = draw(st.sampled_from(CHANGES))
    quiet = draw(st.tuples(minutes, minutes).filter(lambda q: 0 < (q[1] - q[0]) % 1440 <= 960))
    offset = draw(st.integers(-3 * HOUR, 3 * HOUR) | st.integers(-2 * DAY, DAY))
    away = draw(st.none() | st.integers(-DAY, DAY).map(lambda offset: at(change) + offset))
    return Availability(zone, quiet, away), at(change) + offset


def clock_says_quiet(person, instant):
    local, (start, end) = datetime.fromtimestamp(instant, ZoneInfo(person.zone)), person.quiet
    return (local.hour * 60 + local.minute - start) % 1440 < (end - start) % 1440


def repeated(person, instant):
    local = datetime.fromtimestamp(instant, ZoneInfo(person.zone))
    return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()


@seeded
@given(near_a_change())
def test_reachable_is_the_first_free_instant_by_the_wall_clock(case):
    person, asked = case
    back, reached = max(asked, person.away_until or asked), person.reachable(asked)
    assert reached >= back
    assert not clock_says_quiet(person, reached)
    assert person.reachable(reached) == reached
    for instant in range(int(reached) - 1, int(back) - 1, -300):
        assert clock_says_quiet(person, instant) or repeated(person, instant)


@seeded
@given(near_a_change(), st.sampled_from([60, 600, HOUR, 5 * HOUR, DAY, 3 * DAY]))
def test_a_deadline_gives_the_whole_time_and_is_never_in_quiet_hours(case, allowed):
    person, start = case
    due, deadline = person.reachable(start) + allowed, person.deadline(start, allowed)
    assert not clock_says_quiet(person, deadline)
    if clock_says_quiet(person, due):
        assert deadline == person.reachable(due) + min(allowed, HOUR)
    elif not repeated(person, due):
        assert deadline == due
