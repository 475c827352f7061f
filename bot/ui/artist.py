"""Getting pictures drawn, away from the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from PIL.Image import Image

from bot.ui import studio
from bot.ui.screen import Picture
from bot.ui.studio import Commission, Kind, Sitting
from bot.workers import Parcel, Workers
from render.kit.encoding import SUFFIX
from render.kit.painter import AnyPainter, Subject
from rules.core.game import AnyGame

log = logging.getLogger(__name__)

T = TypeVar("T")

IN_HAND = 3
"""Pictures given to the drawing process at once, so that it never waits for the next."""
PATIENCE = 60
"""Seconds for one picture."""
ASSEMBLERS = 2
"""Threads that make replays and charts."""
RECENT_BOARDS = 32
"""Kept encoded, since each watcher of a game is sent the same board."""


class Artist:
    """It draws in a process, since a thread would take turns with the event loop at every paste.

    Without `apart`, for tests, it uses threads, which start at once and share one set of sprites.
    """

    def __init__(self, painters: Mapping[str, type[AnyPainter]], *, apart: bool = True) -> None:
        self._painters = painters
        self._process = Workers(1, niceness=0, in_hand=IN_HAND) if apart else None
        self._threads = ThreadPoolExecutor(IN_HAND, thread_name_prefix="draw")
        self._assemblers = ThreadPoolExecutor(ASSEMBLERS, thread_name_prefix="assemble")
        self._recent: OrderedDict[tuple[AnyGame, str], bytes | None] = OrderedDict()
        self._closed = False

    async def _run(self, work: Callable[..., T], game: AnyGame, *arguments: Any) -> T:
        task = Commission(self._painters[game.id], Parcel.of(game)), *arguments
        if self._process is None:
            return await asyncio.wrap_future(self._threads.submit(work, *task))
        return await self._process.insist(work, *task, seconds=PATIENCE)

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
        kind: Kind,
        subject: Subject[Any],
        alt: str,
        showing: Collection[str] = (),
    ) -> list[Picture]:
        """It is not drawn again if its name is in `showing`, or if it was drawn just now."""
        name = f"{kind}-{blake2b(msgspec.json.encode(subject), digest_size=8).hexdigest()}.{SUFFIX}"
        if name in showing or (game, name) in self._recent:
            return [Picture(name, alt, None if name in showing else self._recent[game, name])]
        drawing = self._run(studio.picture, game, kind, Sitting.of(game, subject))
        made = await self._made(name, alt, drawing)
        if made and kind in ("board", "overview"):
            self._recent[game, name] = made[0].data
            if len(self._recent) > RECENT_BOARDS:
                self._recent.popitem(last=False)
        return made

    async def sheet(self, game: AnyGame, cards: Sequence[str], alt: str) -> list[Picture]:
        return await self._made(f"cards.{SUFFIX}", alt, self._run(studio.sheet, game, cards))

    async def assemble(
        self, name: str, alt: str, work: Callable[[], bytes | None]
    ) -> list[Picture]:
        """For a picture of a whole game, which `work` makes in a thread."""
        return await self._made(name, alt, asyncio.wrap_future(self._assemblers.submit(work)))

    def boards(self, game: AnyGame) -> Callable[[Subject[Any]], Image]:
        """For an assembler's use. Each board waits its turn, so a replay holds up no game."""
        loop = asyncio.get_running_loop()

        def board(subject: Subject[Any]) -> Image:
            if self._closed:  # The loop may have stopped, and would never answer.
                raise RuntimeError("the artist is closed")
            drawing = self._run(studio.paint, game, "board", Sitting.of(game, subject))
            return asyncio.run_coroutine_threadsafe(drawing, loop).result(PATIENCE)

        return board

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.close()
        for pool in (self._threads, self._assemblers):
            pool.shutdown(wait=False, cancel_futures=True)
