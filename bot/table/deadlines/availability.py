"""When a person can be reached, and so when their clock runs out."""

from bisect import bisect_left
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from storage.values import Preferences

GRACE = 3600.0
"""The most time that a deadline in quiet hours leaves after them."""


def zone_info(key: str) -> tzinfo:
    """UTC if the key is unknown: a stored zone can vanish from a host's database."""
    try:
        return ZoneInfo(key)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def instants(zone: tzinfo, day: date, minute: int) -> tuple[float, float]:
    """The first and last time that the zone's clocks reach that minute of that day.

    They differ only in a repeated hour. A skipped minute is reached when the clocks jump over it.
    """
    wall = datetime.combine(day, time(), zone) + timedelta(minutes=minute)
    first, last = wall.timestamp(), wall.replace(fold=1).timestamp()
    if first <= last:
        return first, last
    seconds = range(int(last), int(first) + 1)
    jump = seconds[bisect_left(seconds, wall, key=lambda at: datetime.fromtimestamp(at, zone))]
    return float(jump), float(jump)


class Availability(Preferences, frozen=True):
    def reachable(self, at: float) -> float:
        """The first instant at or after `at` that is neither away nor in quiet hours."""
        return self._after_quiet(at if self.away_until is None else max(at, self.away_until))

    def deadline(self, start: float, allowed: float) -> float:
        """When a clock of `allowed` seconds runs out, which is never in quiet hours."""
        due = self.reachable(start) + allowed
        awake = self._after_quiet(due)
        if awake == due:
            return due
        extended = awake + min(allowed, GRACE)
        return extended if self._after_quiet(extended) == extended else awake

    def _after_quiet(self, at: float) -> float:
        if self.quiet is None:
            return at
        (start, end), zone = self.quiet, zone_info(self.zone or "UTC")
        today = datetime.fromtimestamp(at, zone).date()
        # In order, because a change of clocks can join one night's quiet hours to the next.
        for day in (today + timedelta(days) for days in range(-2, 3)):
            # A repeated hour counts as quiet both times, so that nobody is woken in between.
            begins = instants(zone, day, start)[0]
            ends = instants(zone, day + timedelta(days=1) if end < start else day, end)[1]
            if start != end and begins <= at < ends:
                at = ends
        return at
