"""Tasks that outlast the interaction that began them, and end with the bot."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

Work = Coroutine[Any, Any, None]


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


class BackgroundTasks:
    def __init__(self) -> None:
        self.wrap: Callable[[Work], Work] = lambda work: work
        """A simulated Discord waits for every task, unless this tells it not to."""
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Work) -> None:
        task = asyncio.create_task(self.wrap(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        tasks = [*self._tasks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
