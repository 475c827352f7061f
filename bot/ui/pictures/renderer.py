"""Getting pictures drawn, away from the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from typing import Any, Self, TypeVar

from bot.table.fingerprints import fingerprint
from bot.ui.pictures import render_jobs
from bot.ui.pictures.backlog import Backlog
from bot.ui.screen import Picture
from bot.workers.fair_queue import FairQueue, Requester
from bot.workers.machine import spare_cores
from bot.workers.pool import Workers
from render.kit import animation, gif
from render.kit.chance_chart import Chances
from render.kit.encoding import SUFFIX
from render.kit.painter import AnyPainter, PictureKind, Subject, Turn
from render.kit.standings import Sheet
from rules.core.game import AnyGame

log = logging.getLogger(__name__)

T = TypeVar("T")

JOBS_AT_ONCE = 3
"""Pictures given to a drawing process at once, so that it never waits for the next."""
TIMEOUT_SECONDS = 60
"""Seconds for one picture."""
REPLAYS_AT_ONCE = 2
"""Each holds all its frames in memory."""
ANIMATIONS = animation.play, animation.turn_clip
RECENT_BOARDS = 32
"""Kept encoded, since each watcher of a game is sent the same board."""
ANIMATED = "An animation of what the text tells. It ends on this board:"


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
        self._charting = workers if apart else self._drawing
        self._replays = FairQueue(REPLAYS_AT_ONCE)
        self._recent: OrderedDict[tuple[AnyGame, str], bytes | None] = OrderedDict()
        self._backlog = Backlog(spare_cores())
        self._requester = Requester()

    def serving(self, requester: Requester) -> Self:
        """The same processes, with pictures that wait in this requester's line."""
        renderer = copy(self)
        renderer._requester = requester
        return renderer

    @property
    def behind(self) -> bool:
        """Whether an animation would make other pictures late."""
        return self._backlog.behind(self._requester)

    def _painter(self, game: AnyGame) -> AnyPainter:
        return self._painters[game.id](game)

    async def _run(self, work: Callable[..., T], game: AnyGame, *arguments: Any) -> T:
        task, requester = (self._painter(game), *arguments), self._requester
        async with self._backlog.drawing(requester, animation=work in ANIMATIONS):
            return await self._drawing.run(
                work, *task, seconds=TIMEOUT_SECONDS, requester=requester
            )

    @staticmethod
    async def _made(name: str, alt: str, making: Awaitable[bytes | None]) -> Picture | None:
        """None if it fails, since the text will do."""
        try:
            data = await making
        except Exception:
            log.exception("%s could not be drawn", name)
            return None
        return Picture(name, alt, data) if data else None

    async def _shared(
        self, game: AnyGame, name: str, alt: str, work: Callable[..., bytes | None], *arguments: Any
    ) -> Picture | None:
        """A public picture, which is not drawn again if it was drawn just now."""
        if data := self._recent.get((game, name)):
            return Picture(name, alt, data)
        if made := await self._made(name, alt, self._run(work, game, *arguments)):
            self._recent[game, name] = made.data
            if len(self._recent) > RECENT_BOARDS:
                self._recent.popitem(last=False)
        return made

    async def draw(
        self, game: AnyGame, kind: PictureKind, subject: Subject[Any], showing: Collection[str] = ()
    ) -> Picture | None:
        """It is not drawn again if its name is in `showing`."""
        name = f"{kind}-{fingerprint(subject)}.{SUFFIX}"
        alt = self._painter(game).describe(kind, subject)
        if name in showing:
            return Picture(name, alt, None)
        if kind in ("board", "overview"):
            return await self._shared(game, name, alt, render_jobs.picture, kind, subject)
        return await self._made(name, alt, self._run(render_jobs.picture, game, kind, subject))

    async def animate(self, game: AnyGame, turns: Sequence[Turn[Any]]) -> Picture | None:
        """These turns in one animation; None if nothing in them moves."""
        alt = f"{ANIMATED} {self._painter(game).describe('board', turns[-1].after)}"
        name = f"turn-{fingerprint(turns)}.{gif.SUFFIX}"
        return await self._shared(game, name, alt, animation.play, turns)

    async def sheet(self, game: AnyGame, cards: Sequence[str], alt: str) -> Picture | None:
        return await self._made(f"cards.{SUFFIX}", alt, self._run(render_jobs.sheet, game, cards))

    async def chart(
        self, game: AnyGame, names: Sequence[str], states: Sequence[tuple[int, bytes]], alt: str
    ) -> Picture | None:
        """`states` are as stored, each after its format."""
        job = render_jobs.chart, game, names, states
        making = self._charting.run(*job, seconds=TIMEOUT_SECONDS, requester=self._requester)
        return await self._made(f"scores.{SUFFIX}", alt, making)

    async def chances(self, game: AnyGame, chances: Chances, alt: str) -> Picture | None:
        name = f"chances-{fingerprint(chances)}.{SUFFIX}"
        return await self._shared(game, name, alt, render_jobs.chances, chances)

    async def standings(self, sheet: Sheet, alt: str) -> Picture | None:
        job, requester = (render_jobs.standings, sheet), self._requester
        making = self._drawing.run(*job, seconds=TIMEOUT_SECONDS, requester=requester)
        return await self._made(f"standings-{fingerprint(sheet)}.{SUFFIX}", alt, making)

    async def replay(
        self, game: AnyGame, turns: Iterable[Turn[Any]], limit: int, alt: str
    ) -> Picture | None:
        """Each turn is drawn by itself, so a replay holds up no game."""

        async def draw_clips() -> bytes | None:
            async with self._replays.slot(self._requester):
                clips = []
                for turn in turns:
                    clips.append(await self._run(animation.turn_clip, game, turn))
                first, last = await self._run(animation.end_clips, game, turn)
                return animation.replay(first, clips, last, limit)

        return await self._made(f"replay.{gif.SUFFIX}", alt, draw_clips())

    async def close(self) -> None:
        await self._drawing.close()
