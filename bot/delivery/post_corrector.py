"""After downtime: giving each game's newest post its new deadline, slowly and in the background."""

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


class PostCorrector:
    """Its plan is not stored, since the next start would find the same games again."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.job = ScheduledJob(client, tables.clock, "corrections", self._run)
        self._outage: int | None = None
        self._plan_at: float | None = None
        self._plan: list[tuple[float, int]] = []
        """When to correct which game. The next is last."""

    async def notice_outages(self) -> None:
        if (latest := await newest_post.latest_outage(self.tables)) != self._outage:
            self._outage, self._plan_at = latest, self.tables.clock() + HEAD_START
            self.job.run_by(0)

    async def _planned(self, now: float) -> list[tuple[float, int]]:
        """Posts that can be edited are taken at once, the earliest deadline first."""
        editable, plan = [], []
        async for game in newest_post.outdated(self.tables):
            if self.client.get_channel(game.channel_id):
                editable.append((game.deadline, game.game_id))
            else:
                plan.append((game.deadline + min(game.seconds, 0) - NEAR, game.game_id))
        plan += [(now + n * PAUSE, game_id) for n, (_, game_id) in enumerate(sorted(editable))]
        return sorted(plan, reverse=True)

    async def _run(self) -> float | None:
        now = self.tables.clock()
        if plan_at := self._plan_at:
            if now < plan_at:
                return plan_at
            self._plan = await self._planned(now)
            if self._plan_at == plan_at:  # Or else another outage has ended meanwhile.
                self._plan_at = None
        if self._plan and self._plan[-1][0] <= now:
            await newest_post.correct(self.tables, self._plan.pop()[1])
        return max(self._plan[-1][0], self.tables.clock() + PAUSE) if self._plan else None
