"""Sending the daily summaries, one person after another."""

import logging
import sqlite3
from collections import Counter

import discord

from bot.delivery.scheduled_job import ScheduledJob
from bot.discord_api.visits import UNANSWERED, Barrier, Visit, Visitor
from bot.table import queries, summaries
from bot.table.fingerprints import fingerprint
from bot.table.house_rules import MINUTE
from bot.table.summaries import Entry
from bot.table.transaction.outbox_items import News
from bot.table.transaction.tables import Tables
from bot.ui.screen import Screen
from bot.ui.summary import summary_screen

log = logging.getLogger(__name__)

BATCH = 5
BATCH_PAUSE = 1
"""Seconds. Discord objects to a bot that opens many direct messages quickly."""
TRIES = 4
RETRY_PAUSE = 5 * MINUTE
PASSING = (Barrier.TIMED_OUT, Barrier.NO_ANSWER)
"""These may be over long before the next summary, so the table pings the person instead."""


class SummarySender:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.job = ScheduledJob(client, tables.clock, "summaries", self._run)
        self._failures = Counter[int]()
        self._unrecorded: dict[int, list[Entry]] = {}
        """By user id: what they have been sent, while the database has yet to take that in."""

    async def _run(self) -> float | None:
        tables = self.tables
        for user_id in await queries.summaries_due(tables, tables.clock(), BATCH):
            try:
                await self._summarise(user_id)
            except sqlite3.OperationalError:
                raise  # No fault of this summary's.
            except Exception:
                log.exception("a daily summary was dropped, so that others can go")
                await summaries.finish(tables, user_id, [])
        earliest = await queries.next_summary_time(tables)
        return earliest and max(earliest, tables.clock() + BATCH_PAUSE)

    async def _summarise(self, user_id: int) -> None:
        if user_id not in self._unrecorded:
            if await summaries.postponed(self.tables, user_id):
                return
            entries = await summaries.gather(self.tables, user_id)
            if (told := await self._tell(user_id, entries)) is None:
                self._failures[user_id] += 1
                await summaries.try_again(self.tables, user_id, self.tables.clock() + RETRY_PAUSE)
                return
            self._unrecorded[user_id] = told
        await summaries.finish(self.tables, user_id, self._unrecorded[user_id])
        del self._unrecorded[user_id], self._failures[user_id]

    async def _tell(self, user_id: int, entries: list[Entry]) -> list[Entry] | None:
        """Returns those that are dealt with; or None, to try again soon."""
        visitor = Visitor(self.client, discord.Object(user_id))
        visits = await visitor.visit_all(entry.row for entry in entries)
        servers = {n: v.member.guild.name for n, v in visits.items() if isinstance(v, Visit)}
        shown = [entry for entry in entries if entry.row.id in servers]
        untold = [entry for entry in entries if visits[entry.row.id] in PASSING]
        shut = [entry for entry in entries if entry.row.id not in servers]
        screen, fitted = summary_screen(self.tables.library, user_id, shown, servers)
        try:
            if shown:
                await self._send(user_id, screen)
        except discord.Forbidden:
            await summaries.give_up(self.tables, user_id, [*shown, *untold])
            return shut
        except UNANSWERED as error:
            log.warning("a daily summary failed (%r)", error)
            if self._failures[user_id] + 1 < TRIES:
                return None
            untold += shown
        await summaries.ping_instead(self.tables, user_id, untold, News.NOT_IN_SUMMARY)
        return [*shut, *shown[:fitted]]

    async def _send(self, user_id: int, screen: Screen) -> None:
        """The nonce is the same on every try at one day's summary, even after a crash."""
        tables = self.tables
        following = (await queries.availability(tables, user_id)).next_summary(tables.clock())
        channel = await self.client.create_dm(discord.Object(user_id))
        await channel.send(
            screen.content,
            embeds=screen.embeds(),
            view=screen.view(tables.era),
            nonce=fingerprint([tables.install, user_id, following]),
        )
