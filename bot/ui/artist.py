"""Drawing and encoding, off the event loop."""

import asyncio
import logging
from collections.abc import Collection, Mapping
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

Kind = Literal["board", "hand", "panel"]


class Artist:
    def __init__(self, painters: Mapping[str, type[AnyPainter]]) -> None:
        self._painter = lru_cache(MOST_PACKS)(lambda game: painters[game.id](game))
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="draw")

    async def draw(
        self,
        game: AnyGame,
        kind: Kind,
        subject: Subject[Any],
        alt: str,
        showing: Collection[str] = (),
    ) -> list[Picture]:
        """The picture, undrawn if its name is in `showing`; or none, since text will do."""
        name = f"{kind}-{blake2b(msgspec.json.encode(subject), digest_size=6).hexdigest()}.{SUFFIX}"
        if name in showing:
            return [Picture(name, alt, None)]

        def paint() -> bytes:
            return encode(getattr(self._painter(game), kind)(subject))

        try:
            data = await asyncio.get_running_loop().run_in_executor(self._pool, paint)
        except Exception:
            log.exception("a %s picture of %s could not be drawn", kind, game.id)
            return []
        return [Picture(name, alt, data)]

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
