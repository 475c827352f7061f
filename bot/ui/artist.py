"""Drawing and encoding, off the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Literal

import msgspec

from bot.table.library import MOST_PACKS
from bot.ui.screen import Picture
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import AnyPainter, Subject
from rules.core.game import AnyGame

log = logging.getLogger(__name__)

THREADS = 3
RECENT_BOARDS = 32
"""Kept encoded, since each watcher of a game is sent the same board."""
PANEL_SHRINK = 2
"""A panel's picture changes with nearly every tap, and a phone shows it smaller still."""

Kind = Literal["board", "overview", "hand", "panel"]


class Artist:
    def __init__(self, painters: Mapping[str, type[AnyPainter]]) -> None:
        self.painter: Callable[[AnyGame], AnyPainter]
        self.painter = lru_cache(MOST_PACKS)(lambda game: painters[game.id](game))
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="draw")
        self._recent: OrderedDict[tuple[AnyGame, str], bytes | None] = OrderedDict()

    async def make(self, name: str, alt: str, work: Callable[[], bytes | None]) -> list[Picture]:
        """The picture; or none if that fails, since the text will do."""
        try:
            data = await asyncio.get_running_loop().run_in_executor(self._pool, work)
        except Exception:
            log.exception("%s could not be drawn", name)
            return []
        return [Picture(name, alt, data)] if data else []

    def _encoded(self, game: AnyGame, kind: Kind, subject: Subject[Any]) -> bytes:
        image = getattr(self.painter(game), kind)(subject)
        return encode(image.reduce(PANEL_SHRINK) if kind == "panel" else image)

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
        made = await self.make(name, alt, lambda: self._encoded(game, kind, subject))
        if made and kind in ("board", "overview"):
            self._recent[game, name] = made[0].data
            if len(self._recent) > RECENT_BOARDS:
                self._recent.popitem(last=False)
        return made

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
