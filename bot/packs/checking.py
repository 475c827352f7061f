"""Trial games in a process of their own, which is killed if a pack keeps it too long."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bot.packs.trials import TrialSummary, run_trials
from bot.table.transaction.errors import Denied
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers
from bot.workers.process import WorkerLost
from render.kit.painter import AnyPainter
from rules.core.game import AnyGame
from rules.core.packs.faults import PackError

TIME_LIMIT = 180
"""Seconds."""
MOST_WAITING = 4
"""So many time limits in a row still end before Discord stops taking the answer."""


class PackChecker:
    """One pack at a time, apart from the computer players, whom it must not hold up or kill."""

    def __init__(self, painters: Mapping[str, type[AnyPainter]], limit: float = TIME_LIMIT) -> None:
        self.painters = painters
        self.limit = limit
        self._worker = Workers(1, tries=1)
        self._turn = asyncio.Lock()
        self._waiting: set[int] = set()

    @contextmanager
    def slot_for(self, guild_id: int) -> Iterator[None]:
        """A server has one place in the queue."""
        if guild_id in self._waiting:
            raise Denied("I am still checking this server's last upload. Wait for its result.")
        if len(self._waiting) >= MOST_WAITING:
            raise Denied("I am busy checking other packs. Try again in a few minutes.")
        self._waiting.add(guild_id)
        try:
            yield
        finally:
            self._waiting.remove(guild_id)

    async def check(self, game: AnyGame) -> TrialSummary:
        """What was tried; or else PackError."""
        task = run_trials, self.painters[game.id](game)
        async with self._turn:
            try:
                return await self._worker.run(*task, seconds=self.limit, requester=Requester())
            except TimeoutError:
                raise PackError(
                    f"The trial games took more than {self.limit:g} seconds. "
                    "Something in the pack makes play endless, or very slow."
                ) from None
            except WorkerLost:
                raise PackError("The trial games were broken off. Try once more.") from None
            finally:
                await self._worker.dismiss()

    async def close(self) -> None:
        await self._worker.close()
