"""Emptying the outbox: at once after a move, and again later if that fails."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

import aiohttp
import discord

from bot.delivery.sending import Sender
from bot.table import letters
from bot.table.tables import Tables
from storage import games, meta, outbox
from storage.outbox import Letter

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 15, 60, 300, 900, *[3600] * 24)
"""After the last of these, only the game's next interaction tries again."""
GONE = (10003, 10004)
"""The channel, or the server, no longer exists."""
BAD_MESSAGE = (40005, 50006, 50035, 50045, 200000, 240000)
"""Too big, empty, malformed, or blocked by a filter."""
PASSING = (OSError, aiohttp.ClientError, discord.RateLimited, sqlite3.Error)
AT_ONCE = 16
PAUSE_AFTER_ERROR = 30
GRACE_SECONDS = 5
WAKE = "outbox_changed"


class Courier:
    def __init__(self, client: discord.Client, tables: Tables, sender: Sender) -> None:
        self.client = client
        self.tables = tables
        self.sender = sender
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._watch: asyncio.Task[None] | None = None
        self._rescheduled = False
        self._closing = False

    def start(self) -> None:
        self._watch = asyncio.create_task(self._retry_when_due())

    async def close(self) -> None:
        """Let posts under way arrive. What is left stays in the outbox for the next start."""
        self._closing = True
        tasks = [task for task in (self._watch, *self._rounds.values()) if task]
        if self._watch:
            self._watch.cancel()
        if self._rounds:
            await asyncio.wait(self._rounds.values(), timeout=GRACE_SECONDS)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def nudge(self, game_id: int) -> None:
        """Send all that this game is owed, due or not. Each game has one round at a time."""
        self._again.add(game_id)
        if game_id not in self._rounds and not self._closing:
            self._rounds[game_id] = asyncio.create_task(self._round(game_id))

    async def _round(self, game_id: int) -> None:
        try:
            async with self._slots:
                while game_id in self._again:
                    self._again.discard(game_id)
                    while not self._closing and await self._send_next(game_id):
                        pass
        except Exception:
            log.exception("game %d: the outbox could not be read or written", game_id)
            asyncio.get_running_loop().call_later(PAUSE_AFTER_ERROR, self.nudge, game_id)
        finally:
            del self._rounds[game_id]

    async def _send_next(self, game_id: int) -> bool:
        """Whether a letter left the outbox."""
        async with self.tables.database.reading() as db:
            letter = await outbox.first(db, game_id)
            row = letter and await games.by_id(db, game_id)
            if not letter or not row:
                return False
            table = await self.tables.load(db, row)
            nonce = f"{await meta.get(db, 'install')}-{letter.id}"
        try:
            await self.sender.send(table, letters.decode(letter.payload), nonce)
        except Exception as error:
            if not self._hopeless(letter, error):
                await self._postpone(game_id, letter, error)
                return False
            log.exception("game %d: a post was dropped, so that later ones can go", game_id)
        async with self.tables.database.writing() as db:
            await outbox.remove(db, letter.id)
        return True

    @staticmethod
    def _hopeless(letter: Letter, error: Exception) -> bool:
        """The fault is in the message or in our code, and retrying has not helped."""
        if isinstance(error, discord.HTTPException):
            ours = error.code in BAD_MESSAGE
        else:
            ours = not isinstance(error, PASSING)
        return ours and letter.attempts >= 2

    async def _postpone(self, game_id: int, letter: Letter, error: Exception) -> None:
        gone = isinstance(error, discord.HTTPException) and error.code in GONE
        wait = None if gone else next(iter(RETRY_SECONDS[letter.attempts :]), None)
        plan = f"retrying in {wait} s" if wait else "retrying when someone next plays"
        log.warning(
            "game %d: a post failed (%s: %s); %s", game_id, type(error).__name__, error, plan
        )
        async with self.tables.database.writing() as db:
            await outbox.postpone(db, game_id, letter.id, wait and self.tables.clock() + wait)
        self._rescheduled = True
        self.client.dispatch(WAKE)

    async def _retry_when_due(self) -> None:
        """Sleeps until the next retry, so an idle bot does no work."""
        while True:
            self._rescheduled = False
            now = self.tables.clock()
            try:
                async with self.tables.database.reading() as db:
                    due, upcoming = await outbox.due_games(db, now), await outbox.next_due(db, now)
            except Exception:
                log.exception("the outbox could not be read")
                due, upcoming = [], now + PAUSE_AFTER_ERROR
            for game_id in due:
                if game_id not in self._rounds:
                    self.nudge(game_id)
            if not self._rescheduled:
                with suppress(TimeoutError):
                    await self.client.wait_for(WAKE, timeout=upcoming and upcoming - now)
