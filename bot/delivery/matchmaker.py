"""Looking at a server's wishes whenever one could be granted, and telling of those that expire."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from msgspec import Struct

from bot.delivery.poster import refused
from bot.delivery.scheduled_job import ScheduledJob
from bot.delivery.wish_matching import WishMatching
from bot.discord_api.errors import CONNECTION_LOST
from bot.table import queries
from bot.table.house_rules import HOUR, MINUTE
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.wishes import matching, wishing
from bot.table.wishes.matching import Obstacle
from bot.ui.setup.wishes import expired_post
from storage.rows import Status
from storage.values import StoredWish, Wanted

log = logging.getLogger(__name__)

LOOK_EVERY = HOUR
"""For what no table's change tells of: new permissions or roles, and people coming back."""
RETRY_AFTER = MINUTE
UNREACHABLE = (discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST)


class Found(Struct, frozen=True):
    table: Table | None = None
    """Where the new wish was seated."""
    obstacles: Mapping[int, Obstacle] = {}


class Matchmaker:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.job = ScheduledJob(client, tables.clock, "wishes", self._run)
        self._due: dict[int, float] = {}
        """By server that has wishes: when to look at them next."""
        self._loaded = False
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        tables.listeners.append(self._changed)

    @property
    def next_look(self) -> float | None:
        return min(self._due.values(), default=None)

    def look_everywhere(self) -> None:
        self._loaded = False
        self.job.run_by(0)

    def _look_by(self, guild_id: int, when: float) -> None:
        self._due[guild_id] = min(self._due.get(guild_id, when), when)
        self.job.run_by(when)

    def _changed(self, table: Table) -> None:
        """A lobby may have come to fit a wish, and a game that is over frees its channel."""
        row = table.row
        if row.place.guild_id in self._due and not table.running:
            when = matching.takes_wishes_at(row) if row.status is Status.LOBBY else 0
            self._look_by(row.place.guild_id, max(when, self.tables.clock()))

    async def find(self, request: Request, wanted: Wanted | None, tables: Tables) -> Found:
        """Make the wish, if one is given, and look at once. `tables` are the request's own."""
        guild_id = request.place.guild_id
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            wish_id = await wishing.make(tables, request, wanted) if wanted else None
            return await self._look(guild_id, wish_id)

    async def _run(self) -> float | None:
        if not self._loaded:
            self._due |= dict.fromkeys(await queries.guilds_with_wishes(self.tables), 0)
            self._loaded = True
        for guild_id in [guild for guild, when in self._due.items() if when <= self.tables.clock()]:
            async with self._locks.setdefault(guild_id, asyncio.Lock()):
                await self._look(guild_id, None)
        return self.next_look

    async def _look(self, guild_id: int, new_wish: int | None) -> Found:
        self._due[guild_id] = self.tables.clock() + LOOK_EVERY
        wishes, now = await wishing.as_of_now(self.tables, guild_id)
        if not wishes:
            del self._due[guild_id]
            return Found()
        standing = [stored for stored in wishes if stored.expires_at > now]
        self._look_by(guild_id, min([now + LOOK_EVERY, *(s.expires_at for s in standing)]))
        found = await self._match(guild_id, standing, new_wish)
        for stored in wishes:
            if stored.expires_at <= now and (again := await self._expire(stored, now)):
                self._look_by(guild_id, again)
        return found

    async def _match(self, guild_id: int, wishes: list[StoredWish], new_wish: int | None) -> Found:
        guild = self.client.get_guild(guild_id)
        if guild is None or guild.unavailable or not wishes:
            return Found()
        look = WishMatching(self.client, self.tables, guild, wishes)
        try:
            await look.run(new_wish)
        except (Denied, *UNREACHABLE) as error:
            log.info("a server's wishes will be matched later (%r)", error)
            look.again_at.append(self.tables.clock() + RETRY_AFTER)
        for when in look.again_at:
            self._look_by(guild_id, when)
        return Found(look.seated.get(new_wish or 0), look.obstacles)

    async def _expire(self, stored: StoredWish, now: float) -> float | None:
        """The wish is kept until its maker has been told. Returns when to try that again."""
        reachable = (await queries.availability(self.tables, stored.user_id)).reachable(now)
        if reachable > now:
            return reachable
        try:
            await self._tell(stored)
        except UNREACHABLE as error:
            if not (isinstance(error, discord.HTTPException) and refused(error)):
                return now + RETRY_AFTER
        await wishing.withdraw(self.tables, stored.id, stored.user_id)
        return None

    async def _tell(self, stored: StoredWish) -> None:
        user, nonce = discord.Object(stored.user_id), f"{self.tables.install}-w{stored.id}"
        if (await queries.preferences_of(self.tables, user.id)).by_dm:
            with suppress(discord.Forbidden):
                screen = expired_post(self.tables.library, stored.wish, direct=True)
                await (await self.client.create_dm(user)).send(screen.content, nonce=nonce)
                return
        screen = expired_post(self.tables.library, stored.wish, direct=False)
        await self.client.get_partial_messageable(stored.wish.place.channel_id).send(
            screen.content,
            view=screen.view(self.tables.era),
            nonce=nonce,
            allowed_mentions=discord.AllowedMentions(users=[user]),
        )
