"""Staying under Discord's global limit, which discord.py only learns of by exceeding it."""

import asyncio
import time

import aiohttp

REQUESTS_PER_SECOND = 45
"""Discord allows 50. The rest is room for requests that the network brings closer together."""


class Pacer(aiohttp.TraceConfig):
    """Given to the HTTP session, it spaces out every request, the library's retries included."""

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
