"""Who goes next, when there is more work than there are slots for it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from msgspec import Struct

from storage.rows import GameRow


class Requester(Struct, frozen=True):
    """Whom a piece of work is for."""

    guild_id: int = 0
    background: bool = False
    """It is for a table at which no person sits."""

    @classmethod
    def of(cls, row: GameRow) -> Self:
        return cls(row.place.guild_id, background=not row.players)


class FairQueue:
    """Work for people goes before background work, and within each kind servers take turns."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self.background_slots = max(slots // 2, 1)
        """Work is never interrupted, so the other slots are kept free for people."""
        self._served: list[Requester] = []
        self._waiting: dict[Requester, deque[asyncio.Future[None]]] = {}
        """In the order of their turns."""

    @asynccontextmanager
    async def slot(self, requester: Requester) -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(requester, deque()).append(admitted)
        self._admit()
        try:
            await admitted
            yield
        finally:
            if admitted.done() and not admitted.cancelled():
                self._served.remove(requester)
                self._admit()

    def _next(self) -> Requester | None:
        if len(self._served) == self.slots:
            return None
        for requester in self._waiting:
            if not requester.background:
                return requester
        if sum(requester.background for requester in self._served) == self.background_slots:
            return None
        return next(iter(self._waiting), None)

    def _admit(self) -> None:
        while requester := self._next():
            line = self._waiting.pop(requester)
            admitted = line.popleft()
            if line:
                self._waiting[requester] = line
            if not admitted.cancelled():
                self._served.append(requester)
                admitted.set_result(None)
