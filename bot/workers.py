"""Other processes, for work that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any, Self, TypeVar

import msgspec
from msgspec import Struct

from bot.memory import collect_seldom
from rules.core.game import AnyGame

T = TypeVar("T")

MOST_WORKERS = 4
MOST_PARCELS = 16
"""Kept packed in the bot, and unpacked in each worker."""
NICENESS = 10
"""On a busy machine, clicks and boards come before thinking."""


class Parcel(Struct, frozen=True):
    """A game and its pack, as sent to a worker."""

    kind: type[AnyGame]
    pack: bytes

    @classmethod
    @lru_cache(MOST_PARCELS)
    def of(cls, game: AnyGame) -> Self:
        return cls(type(game), msgspec.json.encode(game.pack))

    def game(self) -> AnyGame:
        return _unpacked(self)


@lru_cache(MOST_PARCELS)
def _unpacked(parcel: Parcel) -> AnyGame:
    return parcel.kind(msgspec.json.decode(parcel.pack, type=parcel.kind.pack_type))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spare_cores() -> int:
    """One core is left to the bot itself."""
    return min(max(cores() - 1, 1), MOST_WORKERS)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _enlist(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with.
    if hasattr(os, "nice"):
        os.nice(niceness)
    collect_seldom()
    threading.Thread(target=_die_with_parent, daemon=True).start()


def new_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Its processes start when first needed, and never outlive this one, even after a kill."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _enlist, (niceness,))


class Workers:
    def __init__(self, size: int, niceness: int = NICENESS, in_hand: int = 1) -> None:
        """Each process is given `in_hand` tasks at once."""
        self.size = size
        self._niceness = niceness
        self._closed = False
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(size * in_hand)

    async def run(self, work: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        """Wait for a free process, first come first served, and call `work` in it.

        After `seconds` of work it raises TimeoutError, and all the processes are replaced: other
        work in hand then raises BrokenProcessPool, as it does when a process dies.
        """
        async with self._free:
            if self._closed:
                raise asyncio.CancelledError
            pool = self._pool = self._pool or new_pool(self.size, self._niceness)
            try:
                async with asyncio.timeout(seconds):
                    return await asyncio.wrap_future(pool.submit(work, *arguments))
            except (TimeoutError, BrokenProcessPool):
                if pool is self._pool:
                    self.dismiss()
                raise
            except asyncio.CancelledError:
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                # A dismissed pool cancels what it has not begun, but the caller must go on.
                raise BrokenProcessPool from None

    async def insist(self, work: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """As `run`, with a second try if other work may have brought the processes down."""
        try:
            return await self.run(work, *arguments, seconds=seconds)
        except BrokenProcessPool:
            return await self.run(work, *arguments, seconds=seconds)

    def close(self) -> None:
        """Stop at once. Whatever asks for more work is cancelled."""
        self._closed = True
        self.dismiss()

    def dismiss(self) -> None:
        """Stop at once. Later work starts new processes."""
        pool, self._pool = self._pool, None
        if pool is not None:
            # Before Python 3.14 a pool has no public way to stop work that has begun.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)
