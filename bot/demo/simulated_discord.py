"""The simulated Discord's clock and pages, which only one task may work on at a time."""

import asyncio
from contextlib import suppress

import simcord


class SimulatedDiscord:
    def __init__(self, env: simcord.Env, preview: "simcord.Preview") -> None:
        self.env = env
        self.preview = preview
        self.lock = asyncio.Lock()
        """SimCord refuses an operation that overlaps another, so each waits here for its turn."""
        self._shown: dict[str, int | None] = {}
        """By tab: how many requests the bot had made when the tab was last brought up to date."""

    def note_current(self, tab: str) -> None:
        self._shown[tab] = len(self.env.http_requests)

    def note_behind(self, tab: str) -> None:
        self._shown[tab] = None

    def forget(self, tab: str) -> None:
        self._shown.pop(tab, None)

    async def refresh_tabs(self) -> None:
        """Show every tab whatever the bot has posted or edited since. The caller holds the lock."""
        while any(shown != len(self.env.http_requests) for shown in self._shown.values()):
            with suppress(TimeoutError):  # The bot is still at work.
                await self.preview.refresh()
                self._shown = dict.fromkeys(self._shown, len(self.env.http_requests))

    async def advance(self, seconds: float) -> None:
        """Move the clock on, and let the bot do what comes due."""
        async with self.lock:
            with suppress(TimeoutError):  # The bot's work goes on, and the next step awaits it.
                await self.env.advance_time(seconds)
            await self.refresh_tabs()
