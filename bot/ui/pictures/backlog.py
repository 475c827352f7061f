"""When there is no time for an animation, which takes as long as ten still pictures."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext

from bot.workers.fair_queue import FairQueue, Requester

MOST_PICTURES, MOST_ANIMATIONS = 8, 3
"""Pending for each drawing process. With that many, one more animation could be a second late."""
RECOVERY_SECONDS = 5
"""Stills go on for this long after a backlog, or the next animation would bring it back."""


class Backlog:
    """The pictures that are being drawn, or are waiting to be."""

    def __init__(self, processes: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._processes = processes
        self._clock = clock
        self._animating = FairQueue(processes)
        self._pending: list[bool] = []
        """For each picture, whether it is an animation."""
        self._people_wait_until = self._computers_wait_until = clock()

    @property
    def _crowded(self) -> bool:
        return (
            len(self._pending) >= MOST_PICTURES * self._processes
            or sum(self._pending) >= MOST_ANIMATIONS * self._processes
        )

    def behind(self, requester: Requester) -> bool:
        """A table of computers gives way as soon as any picture has to wait."""
        if requester.background:
            busy = len(self._pending) >= self._processes
            return busy or self._clock() < self._computers_wait_until
        return self._crowded or self._clock() < self._people_wait_until

    @asynccontextmanager
    async def drawing(self, requester: Requester, *, animation: bool) -> AsyncIterator[None]:
        """Animations go in one at a time for each process, so no panel waits behind two."""
        self._pending.append(animation)
        recovered = self._clock() + RECOVERY_SECONDS
        if len(self._pending) > self._processes:
            self._computers_wait_until = recovered
        if self._crowded:
            self._people_wait_until = recovered
        try:
            async with self._animating.slot(requester) if animation else nullcontext():
                yield
        finally:
            self._pending.remove(animation)
