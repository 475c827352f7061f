"""Pacing logins, since Discord resets a token after 1,000 in a day. Each shard's counts.

The tally is a file beside the database, so that neither a crash nor a restore forgets it.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

import msgspec

log = logging.getLogger(__name__)

SECONDS_EACH = 120.0
"""One login is earned back in this time, which makes 720 a day."""
QUICK_STARTS = 10
MOST_AT_ONCE = 250
"""However many shards there are. With a day's earnings, that is 970."""


class LoginCount(msgspec.Struct):
    spent: Annotated[float, msgspec.Meta(ge=0, le=MOST_AT_ONCE)] = 0
    """Logins not yet earned back."""
    at: float = 0
    shards: Annotated[int, msgspec.Meta(ge=1)] = 1


class Logins:
    def __init__(
        self,
        database: Path,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.path = Path(f"{database.resolve()}.logins")
        self._clock, self._sleep = clock, sleep
        self._paid_ahead = False
        try:
            self._count = msgspec.json.decode(self.path.read_bytes(), type=LoginCount)
        except (OSError, msgspec.DecodeError):
            self._count = LoginCount()

    async def before_start(self) -> None:
        """Wait until every shard can log in. A start counts even if it fails before one does."""
        await self._wait_for(min(self._count.shards, MOST_AT_ONCE))
        self._paid_ahead = True
        if not self._spend():
            log.warning("with no tally of logins, this start waits %.0f s", SECONDS_EACH)
            await self._sleep(SECONDS_EACH * self._count.shards)

    async def before_identify(self, shards: int) -> None:
        self._count.shards = shards
        if self._paid_ahead:
            self._paid_ahead = False
            self._save()
        else:
            await self._wait_for(1)
            self._spend()

    async def _wait_for(self, logins: int) -> None:
        count = self._count
        self._earn()
        room = min(QUICK_STARTS * count.shards, MOST_AT_ONCE) - logins
        if count.spent <= room:
            return
        # After a fall in the number of shards, more may be spent than is now allowed.
        wait = min(count.spent - room, logins) * SECONDS_EACH
        log.warning(
            "waiting %.0f s to log in: there have been many logins lately, and Discord resets "
            "a token after 1,000 in a day. Earlier lines of the log say why they were needed",
            wait,
        )
        self._save()
        await self._sleep(wait)
        count.spent, count.at = count.spent - wait / SECONDS_EACH, self._clock()

    def _earn(self) -> None:
        """A clock that has been set back earns nothing, and costs nothing."""
        count, now = self._count, self._clock()
        count.spent = max(0, count.spent - max(0, now - count.at) / SECONDS_EACH)
        count.at = now

    def _spend(self) -> bool:
        self._count.spent = min(max(0, self._count.spent) + 1, MOST_AT_ONCE)
        return self._save()

    def _save(self) -> bool:
        partial = self.path.with_name(f"{self.path.name}.partial")
        try:
            partial.write_bytes(msgspec.json.encode(self._count))
            partial.replace(self.path)
        except OSError as error:
            log.warning("cannot write %s: %s", self.path, error.strerror)
            return False
        return True
