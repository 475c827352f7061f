"""A job that sleeps until its next due time, so that an idle bot does no work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.table.transaction.tables import Clock

log = logging.getLogger(__name__)

PAUSE_AFTER_ERROR = 30


class ScheduledJob:
    def __init__(
        self,
        client: discord.Client,
        clock: Clock,
        name: str,
        work: Callable[[], Awaitable[float | None]],
    ) -> None:
        """`work` does what is due, and returns when it should run again, if ever."""
        self.client = client
        self.clock = clock
        self.event = f"{name}_job"
        self._work = work
        self._task: asyncio.Task[None] | None = None
        self._next: float | None = None
        self._woken = False
        self._working = asyncio.Lock()

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._repeat())

    async def stop(self) -> None:
        """A job under way is finished: cancelled in a commit, it would tell nobody of it."""
        task, self._task = self._task, None
        if task:
            async with self._working:
                task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    def run_by(self, when: float | None) -> None:
        """Something has come up for that time."""
        if self._task and when is not None and (self._next is None or when < self._next):
            self._woken = True
            self.client.dispatch(self.event)

    async def _repeat(self) -> None:
        while True:
            self._woken, self._next = False, None
            try:
                async with self._working:
                    self._next = await self._work()
            except Exception:
                log.exception("the %s failed", self.event)
                self._next = self.clock() + PAUSE_AFTER_ERROR
            if not self._woken:
                delay = self._next and max(self._next - self.clock(), 0)
                with suppress(TimeoutError):
                    await self.client.wait_for(self.event, timeout=delay)
