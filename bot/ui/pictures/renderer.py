"""Getting pictures drawn, away from the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from hashlib import blake2b
from typing import Any, Self, TypeVar

import msgspec

from bot.ui.pictures import render_jobs
from bot.ui.pictures.render_jobs import PictureKind
from bot.ui.screen import Picture
from bot.workers.fair_queue import FairQueue, Requester
from bot.workers.machine import spare_cores
from bot.workers.pool import Workers
from render.kit import replay
from render.kit.encoding import SUFFIX
from render.kit.painter import AnyPainter, Subject
from rules.core.game import AnyGame

log = logging.getLogger(__name__)

T = TypeVar("T")

JOBS_AT_ONCE = 3
"""Pictures given to a drawing process at once, so that it never waits for the next."""
TIMEOUT_SECONDS = 60
"""Seconds for one picture."""
REPLAYS_AT_ONCE = 2
"""Each holds all its frames in memory."""
RECENT_BOARDS = 32
"""Kept encoded, since each watcher of a game is sent the same board."""


class _Threads:
    """In place of Workers, for tests: they start at once and share one set of sprites."""

    def __init__(self) -> None:
        self._queue = FairQueue(JOBS_AT_ONCE)
        self._pool = ThreadPoolExecutor(JOBS_AT_ONCE, thread_name_prefix="draw")

    async def run(
        self, work: Callable[..., T], *arguments: Any, seconds: float, requester: Requester
    ) -> T:
        async with self._queue.slot(requester):
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    async def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


class Renderer:
    """It draws in processes, since a thread would take turns with the event loop at every paste."""

    def __init__(
        self, painters: Mapping[str, type[AnyPainter]], workers: Workers, *, apart: bool = True
    ) -> None:
        """`workers` get the long jobs, behind which no board should wait."""
        self._painters = painters
        self._drawing = (
            Workers(spare_cores(), niceness=0, jobs_at_once=JOBS_AT_ONCE) if apart else _Threads()
        )
        self._assembling = workers if apart else self._drawing
        self._replays = FairQueue(REPLAYS_AT_ONCE)
        self._recent: OrderedDict[tuple[AnyGame, str], bytes | None] = OrderedDict()
        self._requester = Requester()

    def serving(self, requester: Requester) -> Self:
        """The same processes, with pictures that wait in this requester's line."""
        renderer = copy(self)
        renderer._requester = requester
        return renderer

    async def _run(self, work: Callable[..., T], game: AnyGame, *arguments: Any) -> T:
        task = self._painters[game.id](game), *arguments
        return await self._drawing.run(
            work, *task, seconds=TIMEOUT_SECONDS, requester=self._requester
        )

    @staticmethod
    async def _made(name: str, alt: str, making: Awaitable[bytes | None]) -> list[Picture]:
        """The picture; or none if that fails, since the text will do."""
        try:
            data = await making
        except Exception:
            log.exception("%s could not be drawn", name)
            return []
        return [Picture(name, alt, data)] if data else []

    async def draw(
        self,
        game: AnyGame,
        kind: PictureKind,
        subject: Subject[Any],
        alt: str,
        showing: Collection[str] = (),
    ) -> list[Picture]:
        """It is not drawn again if its name is in `showing`, or if it was drawn just now."""
        name = f"{kind}-{blake2b(msgspec.json.encode(subject), digest_size=8).hexdigest()}.{SUFFIX}"
        if name in showing or (game, name) in self._recent:
            return [Picture(name, alt, None if name in showing else self._recent[game, name])]
        drawing = self._run(render_jobs.picture, game, kind, subject)
        made = await self._made(name, alt, drawing)
        if made and kind in ("board", "overview"):
            self._recent[game, name] = made[0].data
            if len(self._recent) > RECENT_BOARDS:
                self._recent.popitem(last=False)
        return made

    async def sheet(self, game: AnyGame, cards: Sequence[str], alt: str) -> list[Picture]:
        return await self._made(f"cards.{SUFFIX}", alt, self._run(render_jobs.sheet, game, cards))

    async def _assemble(self, work: Callable[..., T], *arguments: Any) -> T:
        return await self._assembling.run(
            work, *arguments, seconds=TIMEOUT_SECONDS, requester=self._requester
        )

    async def chart(
        self, game: AnyGame, names: Sequence[str], states: Sequence[tuple[int, bytes]], alt: str
    ) -> list[Picture]:
        """`states` are as stored, each after its format."""
        making = self._assemble(render_jobs.chart, game, names, states)
        return await self._made(f"scores.{SUFFIX}", alt, making)

    async def replay(
        self, game: AnyGame, boards: Iterable[Subject[Any]], limit: int, alt: str
    ) -> list[Picture]:
        """Each board waits its turn, so a replay holds up no game."""

        async def animation() -> bytes | None:
            async with self._replays.slot(self._requester):
                frames = [await self._run(render_jobs.frame, game, board) for board in boards]
                return await self._assemble(replay.animate, frames, limit)

        return await self._made(f"replay.{replay.SUFFIX}", alt, animation())

    async def close(self) -> None:
        await self._drawing.close()
