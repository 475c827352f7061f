"""Emptying the outbox: at once after a move, and again later if that fails."""

import asyncio
import logging
import sqlite3
from enum import Enum, auto

import aiohttp
import discord
from msgspec.structs import replace

from bot.delivery.poster import GONE, Poster, Receipts, is_gone
from bot.delivery.scheduled_job import PAUSE_AFTER_ERROR, ScheduledJob
from bot.delivery.sending import send
from bot.table.house_rules import DAY, HOUR
from bot.table.management import maintenance
from bot.table.transaction import outbox_items
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.pictures.renderer import Renderer
from bot.workers import FairQueue, Requester
from storage import games, meta, outbox
from storage.database import Session
from storage.outbox import OWN, TEAMS, OutboxItem

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 15, 60, 300, 900, *[HOUR] * 24, *[DAY] * 30)
"""After the last of these, only the game's next interaction tries again."""
RELAY_RETRIES = 6
"""Then a watcher misses that post, but stays a watcher."""
WAIT_TO_STRAND = 600
"""Whatever the cause: sooner than the shortest clock can run out on someone who was not told."""
SHUT = (50001, 50013, 50083, 160005, *GONE)
"""No access, a missing permission, a locked thread, or a place that is gone."""
BAD_MESSAGE = (40005, 50006, 50035, 50045, 200000, 240000)
"""Too big, empty, malformed, or blocked by a filter."""
PASSING = (OSError, aiohttp.ClientError, discord.RateLimited, sqlite3.Error)
AT_ONCE = 16
"""Items being drawn or sent. Games take turns at these places, an item at a time."""
ASIDE_AT_ONCE = 8
"""Further places, for teams and watchers, who can thus take none from a board."""
PROBE = outbox_items.encode(outbox_items.Probe())
GRACE_SECONDS = 5
LONGEST_WATCH = 3
"""Seconds for which a reply waits to learn whether a post has gone out."""


class Audience(Enum):
    """Each has its own round, so that none waits while Discord is slow with another."""

    CHANNEL = auto()
    TEAMS = auto()
    WATCHERS = auto()


Round = tuple[int, Audience]
"""The first is a game's id."""


def _too_soon(item: OutboxItem, now: float) -> bool:
    return item.attempts > 0 and item.due_at is not None and now < item.due_at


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
        tables.listeners.append(lambda table: self.send_now(table.id))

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

    def send_now(self, game_id: int) -> None:
        """Send what this game's channel is owed, due or not, and whatever else is due."""
        self._start((game_id, Audience.CHANNEL))

    async def failure(self, game_id: int) -> Exception | None:
        """What keeps the game's posts from its channel, once those under way have been tried."""
        if sending := self._rounds.get((game_id, Audience.CHANNEL)):
            await asyncio.wait([sending], timeout=LONGEST_WATCH)
        return self._failures.get(game_id)

    async def probe(self, game_id: int) -> None:
        """Find out whether a stranded game's channel takes posts again."""
        async with self.tables.database.writing() as db:
            await self._owe_a_post(db, game_id)
        self.send_now(game_id)

    def _start(self, key: Round) -> None:
        self._again.add(key)
        if key not in self._rounds and not self._closing:
            self._rounds[key] = asyncio.create_task(self._round(key))

    async def _round(self, key: Round) -> None:
        game_id, audience = key
        if timer := self._stalled.pop(key, None):
            timer.cancel()
        try:
            async with self.tables.database.reading() as db:
                row = await games.by_id(db, game_id) if await outbox.lanes(db, game_id) else None
            if row is None:  # Most rounds follow a look at the game, and have nothing to send.
                self._again.discard(key)
                return
            requester = Requester.of(row)
            slots = self._slots if audience is Audience.CHANNEL else self._slots_aside
            while key in self._again and not self._closing:
                async with slots.place(requester):
                    self._again.discard(key)
                    if not self._closing and await self._send_next(game_id, audience):
                        self._again.add(key)
        except Exception:
            log.exception("game %d: the outbox could not be read or written", game_id)
            later = asyncio.get_running_loop().call_later
            self._stalled[key] = later(PAUSE_AFTER_ERROR, self._start, key)
        finally:
            del self._rounds[key]

    async def _next(self, db: Session, game_id: int, audience: Audience) -> OutboxItem | None:
        """The channel's round also starts the others. Watchers are never ahead of it."""
        now, lanes = self.tables.clock(), await outbox.lanes(db, game_id)
        if audience is Audience.WATCHERS:
            self.job.run_by(await outbox.next_due(db, now))  # For news that has to wait.
            return None if OWN in lanes else await outbox.first_for_a_watcher(db, game_id, now)
        if audience is Audience.TEAMS:
            item = await outbox.first(db, game_id, TEAMS)
            return None if item and _too_soon(item, now) else item
        if TEAMS in lanes:
            self._start((game_id, Audience.TEAMS))
        if OWN in lanes:
            return await outbox.first(db, game_id, OWN)
        if lanes - {TEAMS}:
            self._start((game_id, Audience.WATCHERS))
        return None

    async def _send_next(self, game_id: int, audience: Audience) -> bool:
        """Whether the round can go on."""
        if audience is Audience.CHANNEL:
            self._failures.pop(game_id, None)
        async with self.tables.database.reading() as db:
            item = await self._next(db, game_id, audience)
            row = item and await games.by_id(db, game_id)
            if not item or not row:
                return False
            if (
                audience is not Audience.CHANNEL
                and row.table_state.channel_lost
                and row.status.open
            ):
                return False  # Until its threads can be reached, and it is known who may see it.
            table = await self.tables.load(db, row)
            nonce = f"{await meta.get(db, 'install')}-{item.id}"
        receipts = self._receipts.setdefault(item.id, {})
        poster = Poster(self.client, self.tables, table, nonce, receipts, retry=item.attempts > 0)
        try:
            await send(
                poster, self.renderer.serving(Requester.of(row)), outbox_items.decode(item.payload)
            )
        except Exception as error:
            if not receipts:
                del self._receipts[item.id]
            if is_gone(error) and not row.status.open:
                log.info("game %d: a post has nowhere left to go", game_id)
            elif self._hopeless(item, error, audience):
                log.exception("game %d: a post was dropped, so that later ones can go", game_id)
            else:
                return await self._postpone(table, item, error, audience)
        await self._remove(game_id, item)
        self._receipts.pop(item.id, None)
        return True

    async def _remove(self, game_id: int, item: OutboxItem) -> None:
        async with self.tables.database.writing() as db:
            await outbox.remove(db, item.id)
            if item.lane == OWN and item.payload != PROBE:
                await self._owe_a_post(db, game_id)
        if item.lane == TEAMS and outbox_items.holds_a_leaver(item.payload):
            await self.tables.database.scrub()

    async def _owe_a_post(self, db: Session, game_id: int) -> None:
        """Only a post that arrives restarts a stranded game's clocks."""
        if OWN not in await outbox.lanes(db, game_id):
            row = await games.by_id(db, game_id)
            if row and row.table_state.channel_lost and row.status.open:
                await outbox.add(db, game_id, PROBE, self.tables.clock())

    @staticmethod
    def _hopeless(item: OutboxItem, error: Exception, audience: Audience) -> bool:
        """The fault is in the message or in our code, and retrying has not helped."""
        if audience is Audience.WATCHERS and item.attempts >= RELAY_RETRIES:
            return True
        if isinstance(error, discord.HTTPException):
            ours = error.code in BAD_MESSAGE
        else:
            ours = not isinstance(error, PASSING)
        return ours and item.attempts >= 2

    @staticmethod
    def _put_off(item: OutboxItem, error: Exception, now: float) -> OutboxItem:
        own = item.lane == OWN
        if own and is_gone(error):
            return replace(item, attempts=item.attempts + 1, due_at=None)
        # Otherwise a few clicks during a short outage would use up all the quick retries.
        if _too_soon(item, now):
            return item
        wait = next(iter(RETRY_SECONDS[item.attempts :]), None)
        asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
        return replace(item, attempts=item.attempts + 1, due_at=wait and now + max(wait, asked))

    async def _postpone(
        self, table: Table, item: OutboxItem, error: Exception, audience: Audience
    ) -> bool:
        """Whether the round can go on: it can past a watcher, or if the game has just moved."""
        own = item.lane == OWN
        code = error.code if own and isinstance(error, discord.HTTPException) else None
        now = self.tables.clock()
        item = self._put_off(item, error, now)
        until = item.due_at
        if own and (code in SHUT or until is None or until - now >= WAIT_TO_STRAND):
            await maintenance.lose_channel(self.tables, table.id, table.row.place)
        async with self.tables.database.writing() as db:
            row = await games.by_id(db, table.id)
            if row and row.place != table.row.place:
                return True
            await outbox.postpone(db, table.id, item)
            if own:
                self._again.discard((table.id, audience))
                self._failures[table.id] = error.with_traceback(None)
        plan = f"retrying in {until - now:.0f} s" if until else "retrying when someone next plays"
        log.warning("game %d: a post failed (%r); %s", table.id, error, plan)
        self.job.run_by(until)
        return audience is Audience.WATCHERS

    async def _retry_due(self) -> float | None:
        now = self.tables.clock()
        async with self.tables.database.reading() as db:
            due, upcoming = await outbox.due_games(db, now), await outbox.next_due(db, now)
        for game_id in due:
            self.send_now(game_id)
        return upcoming
