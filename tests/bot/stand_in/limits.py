"""Discord's rate limits: one for the whole bot, and one for each route in each channel."""

import time
from collections import Counter, deque

from tests.bot.stand_in.payloads import reply

GLOBAL = 50
"""A second. Interactions' replies are exempt."""
PER_ROUTE, ROUTE_SECONDS = 5, 1
"""Discord does not publish these: a client has to take them from the headers."""
NEW_THREADS = 50, 300
"""Requests and seconds, as hosts report them."""


def too_many(seconds, *, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return reply(body, 429)


class Limits:
    def __init__(self):
        self.exceeded = Counter()
        self.special = {("POST", "new_thread"): NEW_THREADS}
        self._recent = deque(maxlen=GLOBAL)
        self._windows = {}

    def take(self, route, channel_id):
        """The refusal of a request that is over a limit, if it is; and the route's headers."""
        now = time.monotonic()
        if len(self._recent) == GLOBAL and now < self._recent[0] + 1:
            self.exceeded["global"] += 1
            return too_many(self._recent[0] + 1 - now, everywhere=True), {}
        self._recent.append(now)
        if channel_id is None:
            return None, {}
        limit, seconds = self.special.get(route, (PER_ROUTE, ROUTE_SECONDS))
        ends, used = self._windows.get((route, channel_id), (0, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        if used == limit:
            self.exceeded["route"] += 1
            return too_many(ends - now), {}
        self._windows[route, channel_id] = ends, used + 1
        return None, {
            "X-RateLimit-Bucket": str(hash(route)),
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(limit - used - 1),
            "X-RateLimit-Reset-After": str(ends - now),
        }
