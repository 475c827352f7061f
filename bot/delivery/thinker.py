"""Running the computers' turns as their timers come due, in the order of a FairQueue."""

import asyncio
import logging

import discord

from bot.delivery.alarm import PAUSE_AFTER_ERROR, Alarm
from bot.table.transaction.tables import Tables
from bot.table.turns import computer_moves
from bot.workers import Claim, Workers
from storage import timers

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, client: discord.Client, tables: Tables, workers: Workers) -> None:
        self.tables = tables
        self.workers = workers
        self.alarm = Alarm(client, tables.clock, "computers", self._begin_due)
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._claims: dict[int, Claim] = {}
        """Of the busy games."""
        self._rota: list[Claim] = []
        """Those with a game that waits or is busy, in the order of their turns."""
        tables.listeners.append(lambda table: self.alarm.expect(table.row.table_state.think_at))

    async def _begin_due(self) -> float | None:
        """One game for each worker. The rest wait in the database, where they cost no memory."""
        queue, busy, now = self.workers.queue, dict(self._claims), self.tables.clock()
        if len(busy) == queue.places:
            return None  # The first to finish rings the alarm.
        async with self.tables.database.reading() as db:
            thoughts = await timers.thinking(db, now, besides=busy)
            upcoming = await timers.next_thought(db, now)
        due = {Claim(each.guild_id, not each.has_people): each.game_id for each in thoughts}
        staying = [claim for claim in self._rota if claim in due or claim in busy.values()]
        self._rota = list(dict.fromkeys([*staying, *due]))
        in_background = sum(claim.background for claim in busy.values())
        for claim in sorted(self._rota, key=lambda claim: claim.background):
            if claim.background and in_background >= queue.background_places:
                break
            if claim in due:
                self._begin(due[claim], claim)
                self.alarm.expect(0)  # There may be a game for another worker too.
                break
        return upcoming

    def _begin(self, game_id: int, claim: Claim) -> None:
        self._rota.remove(claim)
        self._rota.append(claim)
        self._claims[game_id] = claim
        self._busy[game_id] = asyncio.create_task(self._move(game_id))

    async def _move(self, game_id: int) -> None:
        try:
            await computer_moves.move(self.tables, self.workers, game_id)
        except Exception:
            log.exception("game %d: a computer's turn could not be saved", game_id)
            await asyncio.sleep(PAUSE_AFTER_ERROR)
        finally:
            del self._busy[game_id]
            self._claims.pop(game_id)
            self.alarm.expect(0)

    async def close(self) -> None:
        """A decision under way is dropped. Its timer stands, so the next start takes it up."""
        await self.alarm.stop()
        tasks = list(self._busy.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
