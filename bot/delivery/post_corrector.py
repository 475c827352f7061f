"""After downtime: giving each game's newest post its new deadline, slowly and in the background."""

from typing import NamedTuple

import discord

from bot.delivery.scheduled_job import ScheduledJob
from bot.table import newest_post
from bot.table.house_rules import HOUR
from bot.table.transaction.tables import Tables

HEAD_START = 10
"""Seconds, for the posts and presses that the downtime held up."""
PAUSE = 1
"""Seconds between games: a fiftieth of Discord's request limit."""
NEAR = HOUR
"""A post in an archived thread cannot be edited, and a new one reopens the thread. So that waits
until the deadline shown is this near."""


class _Correction(NamedTuple):
    at: float
    game_id: int


class PostCorrector:
    """Its plan is not stored, since the next start would find the same games again."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.job = ScheduledJob(client, tables.clock, "corrections", self._run)
        self._outage: int | None = None
        self._plan_at: float | None = None
        self._plan: list[_Correction] = []
        """The next is last."""

    async def notice_outages(self) -> None:
        if (latest := await newest_post.latest_outage(self.tables)) != self._outage:
            self._outage, self._plan_at = latest, self.tables.clock() + HEAD_START
            self.job.run_by(0)

    async def _planned(self, now: float) -> list[_Correction]:
        """Posts that can be edited are taken at once, the earliest deadline first."""
        editable, plan = [], []
        async for game in newest_post.outdated(self.tables):
            if self.client.get_channel(game.channel_id):
                editable.append((game.deadline, game.game_id))
            else:
                plan.append(_Correction(game.deadline + min(game.seconds, 0) - NEAR, game.game_id))
        for place, (_, game_id) in enumerate(sorted(editable)):
            plan.append(_Correction(now + place * PAUSE, game_id))
        return sorted(plan, reverse=True)

    async def _run(self) -> float | None:
        now = self.tables.clock()
        if plan_at := self._plan_at:
            if now < plan_at:
                return plan_at
            self._plan = await self._planned(now)
            if self._plan_at == plan_at:  # Or else another outage has ended meanwhile.
                self._plan_at = None
        if self._plan and self._plan[-1].at <= now:
            await newest_post.correct(self.tables, self._plan.pop().game_id)
        return max(self._plan[-1].at, self.tables.clock() + PAUSE) if self._plan else None
