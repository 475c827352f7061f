"""Running the computers' turns as their timers come due, the longest waiting first."""

import asyncio
import logging

import discord

from bot.delivery.alarm import PAUSE_AFTER_ERROR, Alarm
from bot.table import thinking
from bot.table.tables import Tables
from bot.workers import Workers
from storage import timers

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, client: discord.Client, tables: Tables, workers: Workers) -> None:
        self.tables = tables
        self.workers = workers
        self.alarm = Alarm(client, tables.clock, "computers", self._begin_due)
        self._busy: dict[int, asyncio.Task[None]] = {}
        tables.listeners.append(lambda table: self.alarm.expect(table.row.house.think_at))

    async def _begin_due(self) -> float | None:
        """One game for each worker, so that a hint has little to queue behind."""
        async with self.tables.database.reading() as db:
            waiting = await timers.thinking(db, self.workers.size + 1, besides=list(self._busy))
        for game_id, when in waiting:
            if when > self.tables.clock():
                return when
            if len(self._busy) < self.workers.size:
                self._busy[game_id] = asyncio.create_task(self._move(game_id))
        return None

    async def _move(self, game_id: int) -> None:
        try:
            await thinking.move(self.tables, self.workers, game_id)
        except Exception:
            log.exception("game %d: a computer's turn could not be saved", game_id)
            await asyncio.sleep(PAUSE_AFTER_ERROR)
        finally:
            del self._busy[game_id]
            self.alarm.expect(0)

    async def close(self) -> None:
        """A decision under way is dropped. Its timer stands, so the next start takes it up."""
        await self.alarm.stop()
        tasks = list(self._busy.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
