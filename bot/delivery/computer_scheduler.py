"""Running the computers' turns as their timers come due, in the order of a FairQueue."""

import asyncio
import logging

import discord

from bot.delivery.scheduled_job import PAUSE_AFTER_ERROR, ScheduledJob
from bot.table.transaction.tables import Tables
from bot.table.turns import computer_moves
from bot.workers import Requester, Workers
from storage import timers

log = logging.getLogger(__name__)


class ComputerScheduler:
    def __init__(self, client: discord.Client, tables: Tables, workers: Workers) -> None:
        self.tables = tables
        self.workers = workers
        self.job = ScheduledJob(client, tables.clock, "computers", self._begin_due)
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._requesters: dict[int, Requester] = {}
        """Of the busy games."""
        self._order: list[Requester] = []
        """Those with a game that waits or is busy, in the order of their turns."""
        tables.listeners.append(lambda table: self.job.run_by(table.row.table_state.think_at))

    async def _begin_due(self) -> float | None:
        """One game for each worker. The rest wait in the database, where they cost no memory."""
        queue, busy, now = self.workers.queue, dict(self._requesters), self.tables.clock()
        if len(busy) == queue.places:
            return None  # The first to finish runs this again.
        async with self.tables.database.reading() as db:
            thoughts = await timers.thinking(db, now, besides=busy)
            upcoming = await timers.next_thought(db, now)
        due = {Requester(each.guild_id, not each.has_people): each.game_id for each in thoughts}
        staying = [
            requester for requester in self._order if requester in due or requester in busy.values()
        ]
        self._order = list(dict.fromkeys([*staying, *due]))
        in_background = sum(requester.background for requester in busy.values())
        for requester in sorted(self._order, key=lambda requester: requester.background):
            if requester.background and in_background >= queue.background_places:
                break
            if requester in due:
                self._begin(due[requester], requester)
                self.job.run_by(0)  # There may be a game for another worker too.
                break
        return upcoming

    def _begin(self, game_id: int, requester: Requester) -> None:
        self._order.remove(requester)
        self._order.append(requester)
        self._requesters[game_id] = requester
        self._busy[game_id] = asyncio.create_task(self._move(game_id))

    async def _move(self, game_id: int) -> None:
        try:
            await computer_moves.move(self.tables, self.workers, game_id)
        except Exception:
            log.exception("game %d: a computer's turn could not be saved", game_id)
            await asyncio.sleep(PAUSE_AFTER_ERROR)
        finally:
            del self._busy[game_id]
            self._requesters.pop(game_id)
            self.job.run_by(0)

    async def close(self) -> None:
        """A decision under way is dropped. Its timer stands, so the next start takes it up."""
        await self.job.stop()
        tasks = list(self._busy.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
