"""Emptying the outbox: at once after a move, and again later if that fails."""

import asyncio
import logging
import sqlite3

import aiohttp
import discord

from bot.delivery.poster import GONE, Poster, Receipts, is_gone
from bot.delivery.scheduled_job import PAUSE_AFTER_ERROR, ScheduledJob
from bot.delivery.sending import send
from bot.table import newest_post, outbox_queue, queries
from bot.table.outbox_queue import Audience, Pending
from bot.table.transaction import outbox_items
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.pictures.renderer import Renderer
from bot.workers.fair_queue import FairQueue, Requester

log = logging.getLogger(__name__)

WATCHER_RETRIES = 6
"""Then a watcher misses that post, but stays a watcher."""
SHUT = (50001, 50013, 50083, 160005, *GONE)
"""No access, a missing permission, a locked thread, or a place that is gone."""
BAD_MESSAGE = (40005, 50006, 50035, 50045, 200000, 240000)
"""Too big, empty, malformed, or blocked by a filter."""
TRANSIENT = (OSError, aiohttp.ClientError, discord.RateLimited, sqlite3.Error)
AT_ONCE = 16
"""Items being drawn or sent. Games take turns at these slots, an item at a time."""
ASIDE_AT_ONCE = 8
"""Further slots, for teams and watchers, who can thus take none from a board."""
GRACE_SECONDS = 5
LONGEST_WAIT = 3
"""Seconds for which a reply waits to learn whether a post has gone out."""


Round = tuple[int, Audience]
"""A game's id, and whom to send to: none waits while Discord is slow with another."""


def _hopeless(attempts: int, error: Exception, audience: Audience) -> bool:
    """The fault is in the message or in our code, and retrying has not helped."""
    if audience is Audience.WATCHERS and attempts >= WATCHER_RETRIES:
        return True
    if isinstance(error, discord.HTTPException):
        return error.code in BAD_MESSAGE and attempts >= 2
    return not isinstance(error, TRANSIENT) and attempts >= 2


class OutboxSender:
    def __init__(self, client: discord.Client, tables: Tables, renderer: Renderer) -> None:
        self.client = client
        self.tables = tables
        self.renderer = renderer
        self.job = ScheduledJob(client, tables.clock, "outbox", self._retry_due)
        self._rounds: dict[Round, asyncio.Task[None]] = {}
        self._again: set[Round] = set()
        self._failures: dict[int, Exception] = {}
        """By game: why its channel's last post did not go out."""
        self._receipts: dict[int, Receipts] = {}
        self._stalled: dict[Round, asyncio.TimerHandle] = {}
        self._slots, self._slots_aside = FairQueue(AT_ONCE), FairQueue(ASIDE_AT_ONCE)
        self._closing = False
        tables.listeners.append(self._changed)

    async def close(self) -> None:
        """Let posts under way arrive. What is left stays in the outbox for the next start."""
        self._closing = True
        await self.job.stop()
        if rounds := list(self._rounds.values()):
            await asyncio.wait(rounds, timeout=GRACE_SECONDS)
        for task in rounds:
            task.cancel()
        await asyncio.gather(*rounds, return_exceptions=True)
        for timer in self._stalled.values():
            timer.cancel()

    def _changed(self, table: Table) -> None:
        self._start((table.id, Audience.CHANNEL), Requester.of(table.row))

    def send_now(self, game_id: int) -> None:
        """Send what this game's channel is owed, due or not, and whatever else is due."""
        self._start((game_id, Audience.CHANNEL))

    async def failure(self, game_id: int) -> Exception | None:
        """What keeps the game's posts from its channel, once those under way have been tried."""
        if sending := self._rounds.get((game_id, Audience.CHANNEL)):
            await asyncio.wait([sending], timeout=LONGEST_WAIT)
        return self._failures.get(game_id)

    async def probe(self, game_id: int) -> None:
        """Find out whether a lost channel takes posts again."""
        await outbox_queue.probe(self.tables, game_id)
        self.send_now(game_id)

    def _start(self, key: Round, requester: Requester | None = None) -> None:
        self._again.add(key)
        if key not in self._rounds and not self._closing:
            self._rounds[key] = asyncio.create_task(self._round(key, requester))

    async def _round(self, key: Round, requester: Requester | None) -> None:
        game_id, audience = key
        if timer := self._stalled.pop(key, None):
            timer.cancel()
        try:
            slots = self._slots if audience is Audience.CHANNEL else self._slots_aside
            while key in self._again and not self._closing:
                self._again.discard(key)
                if not await self._is_owed(game_id, audience):
                    continue  # Most rounds follow a look at the game, and have nothing to send.
                if requester is None:
                    if (row := await queries.game_by_id(self.tables, game_id)) is None:
                        return
                    requester = Requester.of(row)
                async with slots.slot(requester):
                    if not self._closing and await self._send_next(game_id, audience):
                        self._again.add(key)
        except Exception:
            log.exception("game %d: the outbox could not be read or written", game_id)
            later = asyncio.get_running_loop().call_later
            self._stalled[key] = later(PAUSE_AFTER_ERROR, self._start, key)
        finally:
            del self._rounds[key]

    async def _is_owed(self, game_id: int, audience: Audience) -> bool:
        """The channel's round also starts those of the others who are owed anything."""
        owed = await outbox_queue.audiences(self.tables, game_id)
        if audience is Audience.CHANNEL:
            if Audience.TEAMS in owed:
                self._start((game_id, Audience.TEAMS))
            if Audience.WATCHERS in owed and Audience.CHANNEL not in owed:
                self._start((game_id, Audience.WATCHERS))
        return audience in owed

    async def _send_next(self, game_id: int, audience: Audience) -> bool:
        """Whether the round can go on."""
        tables = self.tables
        if audience is Audience.CHANNEL:
            self._failures.pop(game_id, None)
        elif audience is Audience.WATCHERS:  # Personal news may have to wait.
            self.job.run_by(await queries.next_post_time(tables, tables.clock()))
        if (pending := await outbox_queue.next_for(tables, game_id, audience)) is None:
            return False
        item, table = pending.item, pending.table
        receipts = self._receipts.setdefault(item.id, {})
        poster = Poster(self.client, tables, table, pending.nonce, receipts, item.attempts > 0)
        renderer = self.renderer.serving(Requester.of(table.row))
        try:
            await send(poster, renderer, outbox_items.decode(item.payload))
        except Exception as error:
            if not receipts:
                del self._receipts[item.id]
            if is_gone(error) and not table.row.holds_channel:
                log.info("game %d: a post has nowhere left to go", game_id)
            elif _hopeless(item.attempts, error, audience):
                log.exception("game %d: a post was dropped, so that later ones can go", game_id)
            else:
                return await self._postpone(pending, error, audience)
        await outbox_queue.remove(tables, pending, poster.posted)
        self._receipts.pop(item.id, None)
        if poster.posted and (audience is Audience.WATCHERS or not table.row.holds_channel):
            await newest_post.after_stray_post(tables, table)
        return True

    async def _postpone(self, pending: Pending, error: Exception, audience: Audience) -> bool:
        """Whether the round can go on: it can past a watcher, or if the game has just moved."""
        game_id, own, now = pending.table.id, audience is Audience.CHANNEL, self.tables.clock()
        code = error.code if own and isinstance(error, discord.HTTPException) else None
        wait = error.retry_after if isinstance(error, discord.RateLimited) else 0
        item = await outbox_queue.postpone(
            self.tables, pending, wait, shut=code in SHUT, gone=code in GONE
        )
        if item is None:
            return True
        if own:
            self._again.discard((game_id, audience))
            self._failures[game_id] = error.with_traceback(None)
        plan = f"in {item.due_at - now:.0f} s" if item.due_at else "when someone next plays"
        log.warning("game %d: a post failed (%r); retrying %s", game_id, error, plan)
        self.job.run_by(item.due_at)
        return audience is Audience.WATCHERS

    async def _retry_due(self) -> float | None:
        now = self.tables.clock()
        for game_id in await queries.games_with_posts_due(self.tables, now):
            self.send_now(game_id)
        return await queries.next_post_time(self.tables, now)
