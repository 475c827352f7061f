"""Sharing out jobs among worker processes, and trying again when one is lost."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot.workers.fair_queue import FairQueue, Requester
from bot.workers.process import NotBegun, WorkerLost, WorkerProcess

log = logging.getLogger(__name__)

T = TypeVar("T")

NICENESS = 10
"""On a busy machine, clicks and boards come before thinking."""
TRIES = 3
CLOSING_SECONDS = 2
"""The longest that closing waits to see its killed processes go."""


class Workers:
    def __init__(
        self, size: int, niceness: int = NICENESS, jobs_at_once: int = 1, tries: int = TRIES
    ) -> None:
        """A further process starts only when each one has `jobs_at_once` jobs."""
        self.queue = FairQueue(size * jobs_at_once)
        self._size = size
        self._niceness = niceness
        self._jobs_at_once = jobs_at_once
        self._tries = tries
        self._processes: list[WorkerProcess] = []
        self._closed = False

    async def run(
        self, work: Callable[..., T], *arguments: Any, seconds: float, requester: Requester
    ) -> T:
        """Wait for the requester's turn, and call `work` in another process.

        After `seconds` of work it raises TimeoutError. If every try costs a process, it raises
        WorkerLost. Neither counts against any other job.
        """
        tries_left = self._tries
        async with self.queue.slot(requester):
            while not self._closed:
                try:
                    job = self._least_busy().submit(work, arguments, seconds)
                    return await asyncio.wrap_future(job)
                except NotBegun:
                    continue
                except WorkerLost as error:
                    if not self._closed:
                        log.warning("a worker process was lost (%s)", str(error) or "it died")
                        tries_left -= 1
                        if not tries_left:
                            raise
        raise asyncio.CancelledError

    def _least_busy(self) -> WorkerProcess:
        self._processes = [process for process in self._processes if not process.ended]
        full = all(process.job_count >= self._jobs_at_once for process in self._processes)
        if full and len(self._processes) < self._size:
            self._processes.append(WorkerProcess(self._niceness))
        return min(self._processes, key=lambda process: process.job_count)

    async def close(self) -> None:
        """Kill the processes. Whatever waits for work, or asks for more, is cancelled."""
        self._closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.dismiss(), CLOSING_SECONDS)

    async def dismiss(self) -> None:
        """Kill the processes, and wait until they are gone. Later work starts new ones."""
        processes = self._processes[:]
        for process in processes:
            process.end()
        for process in processes:
            await asyncio.wrap_future(process.gone)
