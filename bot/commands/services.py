"""The parts of a running bot."""

import asyncio
from collections.abc import Mapping

import discord

from bot.commands.user_limiter import UserLimiter
from bot.delivery.computer_scheduler import ComputerScheduler
from bot.delivery.league_runner import LeagueRunner
from bot.delivery.matchmaker import Matchmaker
from bot.delivery.outbox_sender import OutboxSender
from bot.delivery.summary_sender import SummarySender
from bot.delivery.timer_scheduler import TimerScheduler
from bot.packs.checking import PackChecker
from bot.table.review.review_queue import ReviewQueue
from bot.table.transaction.tables import Tables
from bot.table.turns.hints import Adviser
from bot.ui.pictures.renderer import Renderer
from bot.workers.background import BackgroundTasks
from bot.workers.machine import spare_cores
from bot.workers.pool import Workers
from render.kit.painter import AnyPainter


class Services:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        painters: Mapping[str, type[AnyPainter]],
        draw_apart: bool,
    ) -> None:
        self.tables = tables
        self.workers = Workers(spare_cores())
        self.renderer = Renderer(painters, self.workers, apart=draw_apart)
        self.sender = OutboxSender(client, tables, self.renderer)
        self.timers = TimerScheduler(client, tables)
        self.summaries = SummarySender(client, tables)
        self.computers = ComputerScheduler(client, tables, self.workers)
        self.leagues = LeagueRunner(client, tables, self.workers, self.renderer)
        self.matchmaker = Matchmaker(client, tables)
        self.adviser = Adviser(self.workers)
        self.background = BackgroundTasks()
        spare = self.computers.worker_to_spare
        self.reviews = ReviewQueue(tables, self.workers, spare, self.background)
        self.live_replies: dict[tuple[int, int | None], int] = {}
        """By user id and game: the interaction whose reply is being kept up to date."""
        self.pack_checker = PackChecker(painters)
        self.limiter = UserLimiter()

    def after_gap(self) -> None:
        """The scheduled jobs went to sleep by a clock that no longer holds."""
        for part in (self.timers, self.sender, self.summaries, self.computers, self.leagues):
            part.job.run_by(0)
        self.matchmaker.look_everywhere()

    async def close(self) -> None:
        try:
            await self.background.close()
            await self.leagues.job.stop()
            await self.matchmaker.job.stop()
            await self.computers.close()
            await self.summaries.job.stop()
            await self.timers.suspend()
            await self.sender.close()
        finally:
            self.tables.gaps.stop()
            pools = (self.workers, self.pack_checker, self.renderer)
            await asyncio.gather(*(pool.close() for pool in pools))
