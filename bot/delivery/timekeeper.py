"""Running the games' timers while the bot is connected, and only then."""

import asyncio
from functools import partial

import discord

from bot.delivery.alarm import Alarm
from bot.table import upkeep
from bot.table.table import Table
from bot.table.tables import Tables


class Timekeeper:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.tables = tables
        self.alarm = Alarm(client, tables.clock, "timers", partial(upkeep.run_due, tables))
        # Discord's events each run as a task, so a quick reconnection would overlap the two.
        self._switching = asyncio.Lock()
        tables.listeners.append(self._changed)

    def _changed(self, table: Table) -> None:
        earliest, deadline = table.row.timers()
        self.alarm.expect(earliest)
        if deadline:
            self.alarm.expect(self.tables.clock() + upkeep.HEARTBEAT)

    async def resume(self) -> None:
        async with self._switching:
            if not self.alarm.running:
                await upkeep.recover(self.tables)
                self.alarm.start()

    async def suspend(self) -> None:
        """Nobody can play while the bot is cut off, so that counts as downtime too."""
        async with self._switching:
            if self.alarm.running:
                await self.alarm.stop()
                await upkeep.mark_alive(self.tables)
