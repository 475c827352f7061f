"""Running the computers' turns as their timers come due, in the order of a FairQueue."""

import asyncio
import logging

import discord

from bot.delivery.scheduled_job import PAUSE_AFTER_ERROR, ScheduledJob
from bot.table import queries
from bot.table.transaction.tables import Tables
from bot.table.turns import computer_moves
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers

log = logging.getLogger(__name__)


class ComputerScheduler:
    def __init__(self, client: discord.Client, tables: Tables, workers: Workers) -> None:
        self.tables = tables
        self.workers = workers
        self.job = ScheduledJob(client, tables.clock, "computers", self._begin_due)
        self._busy: dict[int, tuple[Requester, asyncio.Task[None]]] = {}
        """By game."""
        self._order: list[Requester] = []
        """Those with a game that waits or is busy, in the order of their turns."""
        self.worker_to_spare = asyncio.Event()
        """Clear while a computer would have to wait behind other background work.

        The workers' own queue cannot tell, since it sees nothing between a turn's decisions.
        """
        self.worker_to_spare.set()
        tables.listeners.append(lambda table: self.job.run_by(table.row.table_state.think_at))

    async def _begin_due(self) -> float | None:
        """One game for each worker. The rest wait in the database, where they cost no memory."""
        queue, now = self.workers.queue, self.tables.clock()
        busy = [requester for requester, _ in self._busy.values()]
        if len(busy) == queue.slots:
            return None  # The first to finish runs this again.
        games = await queries.computers_due(self.tables, now, besides=[*self._busy])
        due = {Requester(each.guild_id, not each.has_people): each.game_id for each in games}
        staying = [each for each in self._order if each in due or each in busy]
        self._order = list(dict.fromkeys([*staying, *due]))
        background_full = sum(each.background for each in busy) >= queue.background_slots
        for requester in sorted(self._order, key=lambda each: each.background):
            if requester in due and not (requester.background and background_full):
                self._begin(due[requester], requester)
                self.job.run_by(0)  # There may be a game for another worker too.
                break
        else:
            if not (due or any(each.background for each in busy)):
                self.worker_to_spare.set()
        return await queries.next_computer_time(self.tables, now)

    def _begin(self, game_id: int, requester: Requester) -> None:
        self.worker_to_spare.clear()
        self._order.remove(requester)
        self._order.append(requester)
        self._busy[game_id] = requester, asyncio.create_task(self._move(game_id))

    async def _move(self, game_id: int) -> None:
        try:
            await computer_moves.move(self.tables, self.workers, game_id)
        except Exception:
            log.exception("game %d: a computer's turn could not be saved", game_id)
            await asyncio.sleep(PAUSE_AFTER_ERROR)
        finally:
            del self._busy[game_id]
            self.job.run_by(0)

    async def close(self) -> None:
        """A decision under way is dropped. Its timer stands, so the next start takes it up."""
        await self.job.stop()
        tasks = [task for _, task in self._busy.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
