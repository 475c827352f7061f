"""Running each game's timers while its players can reach the bot, and only then."""

import asyncio
import sqlite3
from contextlib import suppress

import discord

from bot.delivery.post_corrector import PostCorrector
from bot.delivery.scheduled_job import ScheduledJob
from bot.table.management import maintenance
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage.values import Outages


class TimerScheduler:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.job = ScheduledJob(client, tables.clock, "timers", self._run)
        self._corrector = PostCorrector(client, tables)
        # Discord's events each run as a task, so starting and stopping could overlap.
        self._switching = asyncio.Lock()
        self._behind = True
        """The whole bot has been out of action, and that time is yet to be given back."""
        self._offline: set[int] = set()
        self._owed: dict[int, float] = {}
        """By shard: the start, by `_steady`, of an outage whose time is yet to be given back."""
        self._noted: dict[int, float] = {}
        tables.listeners.append(self._changed)

    @property
    def connected(self) -> bool:
        """Whether the timers run for every shard."""
        return self.job.running and not self._offline

    def _steady(self) -> float:
        """A clock that leaves out gaps, since those are given back by themselves."""
        return self.tables.clock() - self.tables.gaps.total()

    def _changed(self, table: Table) -> None:
        earliest, deadline = table.row.timers()
        self.job.run_by(earliest)
        if deadline:
            self.job.run_by(self.tables.clock() + maintenance.HEARTBEAT)

    async def resume(self) -> None:
        async with self._switching:
            self.job.start()
            self._corrector.job.start()

    async def suspend(self) -> None:
        async with self._switching:
            await self.job.stop()
            await self._corrector.job.stop()
            behind, self._behind = self._behind, True
            if not behind:
                with suppress(sqlite3.OperationalError):  # Then it counts as a crash.
                    await self._settle_outages()
                    await maintenance.mark_alive(self.tables)

    def cut_off(self, shard: int) -> None:
        """Nobody can play in that shard's servers, so their clocks stand still."""
        self._offline.add(shard)
        self._owed.setdefault(shard, self._steady())
        self.job.run_by(0)

    def reconnected(self, shard: int) -> None:
        self._offline.discard(shard)
        self.job.run_by(0)

    async def _settle_outages(self) -> None:
        count, gaps = self.client.shard_count or 1, self.tables.gaps.total()
        ended = {n: since + gaps for n, since in self._owed.items() if n not in self._offline}
        ongoing = {n: since + gaps for n, since in self._owed.items() if n in self._offline}
        if not ended and ongoing == self._noted:
            return
        now = await maintenance.note_outages(
            self.tables, Outages(count, ended), Outages(count, ongoing)
        )
        self._noted = ongoing
        for shard in ended:
            del self._owed[shard]
            if shard in self._offline:  # It dropped again in the meantime.
                self._owed[shard] = now - gaps

    async def _run(self) -> float | None:
        try:
            if self._behind:
                await maintenance.recover(self.tables)
                self._behind, self._noted = False, {}
                self._owed = dict.fromkeys(self._offline, self._steady())
            await self._settle_outages()
            again = await maintenance.run_due(self.tables)
            await self._corrector.notice_outages()
            return again
        except sqlite3.OperationalError:
            self._behind = True  # Nor can anyone move while the disk is full or the file locked.
            raise
