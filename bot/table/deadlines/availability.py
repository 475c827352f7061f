"""When a person can be reached, and so when their clock runs out."""

from bisect import bisect_left
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.table.house_rules import DAY, HOUR, time_allowed
from storage import settings
from storage.database import Session
from storage.rows import GameRow, Status
from storage.values import Preferences

GRACE = 3600.0
"""The most time that a deadline in quiet hours leaves after them."""
AFTER_SUMMARY = 4 * HOUR
"""The least time that a person has for what their daily summary is the first to tell them."""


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

    def next_summary(self, after: float) -> float | None:
        """One whose hour is quiet comes when the quiet ends. None comes on a holiday."""
        if self.summary_hour is None:
            return None
        zone, back = zone_info(self.zone or "UTC"), max(after, self.away_until or 0)
        today = datetime.fromtimestamp(back, zone).date()
        days = (today + timedelta(days) for days in range(-1, 3))
        times = (self._after_quiet(instants(zone, day, self.summary_hour * 60)[0]) for day in days)
        return next(at for at in times if at > after and at >= back)

    def summarised(self, row: GameRow) -> bool:
        """Whether this table's pings wait for the summary. A lobby or a live game cannot wait."""
        slow = row.status is not Status.LOBBY and (time_allowed(row) or DAY) >= DAY
        return slow and self.summary_hour is not None

    def told_at(self, row: GameRow, start: float) -> float:
        """When they hear of what happens at that table at `start`."""
        return (self.summarised(row) and self.next_summary(start)) or self.reachable(start)

    def time_to_read(self, row: GameRow, start: float) -> float:
        """Until when they cannot be expected to act on what happens at that table at `start`."""
        if not self.summarised(row):
            return start
        return self.deadline(self.told_at(row, start), AFTER_SUMMARY)

    def deadline_at(self, row: GameRow, start: float, allowed: float) -> float:
        return max(self.deadline(start, allowed), self.time_to_read(row, start))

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


async def availability(db: Session, user_id: int) -> Availability:
    own = await settings.of_user(db, user_id)
    return Availability(own.zone, own.quiet, own.away_until, summary_hour=own.summary_hour)
