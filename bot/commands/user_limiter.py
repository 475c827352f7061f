"""How much one person can have under way, so that a flood of commands slows only them.

It counts what is in flight rather than what is sent per second, so someone who waits for each
reply is never refused, however fast they are.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

MOST_IN_FLIGHT = 8
MOST_AT_WORK = 2
"""The rest wait. So one person has no more than this in the queue for drawing."""
MOST_REMEMBERED = 1000
"""Interactions. A second delivery matters only in the 3 s in which it can be acknowledged."""


class Flooding(Exception):
    """The person has MOST_IN_FLIGHT interactions under way already."""


class UserLimiter:
    def __init__(self) -> None:
        self._in_flight: Counter[int] = Counter()
        self._at_work: dict[int, asyncio.Semaphore] = {}
        self._recent: deque[int] = deque(maxlen=MOST_REMEMBERED)

    def is_new(self, interaction_id: int) -> bool:
        """False for a second delivery of the same interaction."""
        if interaction_id in self._recent:
            return False
        self._recent.append(interaction_id)
        return True

    @contextmanager
    def admit(self, user_id: int) -> Iterator[asyncio.Semaphore]:
        """Gives the semaphore to hold while working, or raises Flooding."""
        if self._in_flight[user_id] >= MOST_IN_FLIGHT:
            raise Flooding
        self._in_flight[user_id] += 1
        try:
            yield self._at_work.setdefault(user_id, asyncio.Semaphore(MOST_AT_WORK))
        finally:
            self._in_flight[user_id] -= 1
            if not self._in_flight[user_id]:
                del self._in_flight[user_id], self._at_work[user_id]
