"""Where discord.py's own handling of rate limits falls short."""

import asyncio
import time

import aiohttp
import discord
from discord.http import Ratelimit

REQUESTS_PER_SECOND = 45
"""Discord allows 50. The rest is room for requests that the network brings closer together."""


class Pacer(aiohttp.TraceConfig):
    """Given to the HTTP session, it spaces out every request, the library's retries included.

    discord.py only learns of the global limit by exceeding it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._queue = asyncio.Lock()
        self._next = 0.0
        self.on_request_start.append(self._wait)

    async def _wait(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # Replies to interactions carry no bot token, and do not count towards the limit.
        if "Authorization" in request.headers:
            async with self._queue:
                await asyncio.sleep(self._next - time.monotonic())
                self._next = time.monotonic() + 1 / REQUESTS_PER_SECOND


class Bucket(Ratelimit):
    """With `max_ratelimit_timeout`, a long window refuses a request only once it is used up.

    discord.py's own refuses every request until the window ends, however many are left. New
    threads have such a window.
    """

    def __init__(self, max_ratelimit_timeout: float | None) -> None:
        super().__init__(max_ratelimit_timeout)
        self.longest_wait = max_ratelimit_timeout
        self.empty_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.longest_wait and self.reset_after > self.longest_wait:
            if int(response.headers["X-RateLimit-Remaining"]) == 0:
                self.empty_until = time.monotonic() + self.reset_after
            self.reset()  # type: ignore[no-untyped-call]

    async def acquire(self) -> None:
        # Shorter waits are left to a 429, which discord.py sleeps through.
        wait = self.empty_until - time.monotonic()
        if self.longest_wait and wait > self.longest_wait:
            raise discord.RateLimited(wait)
        await super().acquire()


def install() -> None:
    """discord.py takes no argument for this. A client with no timeout behaves as before."""
    discord.http.Ratelimit = Bucket  # type: ignore[misc]
