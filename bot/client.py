"""The Discord client, and the parts that it owns."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path

import discord
from discord import app_commands

from bot.commands.context import STOPPING, turn_away
from bot.commands.presses import on_press
from bot.commands.registry import CommandRegistry
from bot.commands.services import Services
from bot.commands.slash_commands import add_commands
from bot.delivery import channel_access
from bot.delivery.channel_access import Channel
from bot.discord_api import rate_limits
from bot.discord_api.logins import Logins
from bot.settings import Settings
from bot.table.leagues import league_tables
from bot.table.management import maintenance
from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.gaps import GapWatch, wall_time
from bot.table.transaction.tables import Clock, Tables, secret_seed
from bot.table.upgrading import finish_migration
from render.catalogue import PAINTERS
from render.kit.painter import AnyPainter
from rules.catalogue import GAMES
from rules.core.game import AnyGame
from storage import meta, outages
from storage.database import Database

log = logging.getLogger(__name__)

# The bot has no use for voice, so the hints about its missing libraries would only mislead.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
rate_limits.install()

PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
LONGEST_RATE_LIMIT = 30
"""Seconds to sleep on a 429. Past that a post goes back to the outbox, and frees its slot."""


def discord_time() -> float:
    return discord.utils.utcnow().timestamp()


class Slowdelve(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        *,
        games: Mapping[str, type[AnyGame]] = GAMES,
        painters: Mapping[str, type[AnyPainter]] = PAINTERS,
        clock: Clock = discord_time,
        seed: Callable[[], int] = secret_seed,
        draw_apart: bool = True,
        wall: Clock = wall_time,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            http_trace=rate_limits.Pacer(),
            shard_count=1,  # Until `connect`: a simulated Discord cannot be asked for the number.
        )
        self.settings = settings
        self.logins: Logins | None = None
        self._games, self._painters, self._clock, self._seed = games, painters, clock, seed
        self._draw_apart, self._wall = draw_apart, wall
        self._services: Services | None = None
        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(CommandRegistry(self.tree, lambda: self._services), games)

    @property
    def services(self) -> Services:
        assert self._services, "the client has not logged in"
        return self._services

    async def setup_hook(self) -> None:
        await self._release()
        database = await Database.open(Path(self.settings.database))
        async with database.reading() as db:
            era = await meta.get(db, meta.ERA) or ""
            install = await meta.get(db, meta.INSTALL) or ""
            alive = await outages.last_alive(db, self._clock())
        gaps = GapWatch(self._wall)
        tables = Tables(
            database, GameLibrary(self._games), settle, self._clock, self._seed, gaps, era, install
        )
        await finish_migration(tables)
        self._services = Services(self, tables, self._painters, self._draw_apart)
        on_gap = partial(asyncio.get_running_loop().call_soon_threadsafe, self._services.after_gap)
        gaps.start(on_gap, down_for=self._clock() - alive)
        await self._sync_commands(database)

    async def _sync_commands(self, database: Database) -> None:
        """Discord is told of them only when they have changed."""
        tree, commands = self.tree, self.tree.get_commands()
        described = json.dumps([command.to_dict(tree) for command in commands], sort_keys=True)
        digest = sha256(described.encode()).hexdigest()
        key = f"commands:{self.application_id}"
        async with database.reading() as db:
            unchanged = await meta.get(db, key) == digest
        names = {command.name for command in commands}
        # Something else may have replaced the application's commands since the digest was stored.
        if unchanged and {c.name for c in await tree.fetch_commands()} == names:
            return
        await tree.sync()
        async with database.writing() as db:
            await meta.put(db, key, digest)
        log.info("synced %d commands", len(commands))

    async def connect(self, *, reconnect: bool = True) -> None:
        """With as many shards as Discord recommends; or one, if it will not say."""
        try:
            self.shard_count = None  # type: ignore[assignment]
            await super().connect(reconnect=reconnect)
        except discord.GatewayNotFound:
            log.warning("Discord did not say how many shards to use, so there is one")
            self.shard_count = 1
            await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if self.logins:
            await self.logins.before_identify(self.shard_count)

    async def on_ready(self) -> None:
        """Posts and timers wait for every shard, as they need the servers' channels and roles."""
        log.info("ready as %s in %d servers", self.user, len(self.guilds))
        if self._services:
            self._services.sender.job.start()
            self._services.computers.job.start()
            self._services.summaries.job.start()
            self._services.leagues.job.start()
            self._services.matchmaker.job.start()
            await self._services.timers.resume()
        await self._count_guilds()
        for guild in self.guilds:  # Nothing tells of what changed while the bot was down.
            await self._review(guild)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self._services:
            self._services.timers.cut_off(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if self._services:
            self._services.timers.reconnected(shard_id)

    on_shard_ready = on_shard_resumed

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in PRESSES:
            return
        if self._services:
            await on_press(self._services, interaction)
        else:
            await turn_away(interaction, STOPPING)

    async def _count_guilds(self) -> None:
        """Not before every shard has reported, or its servers would seem to have left."""
        if self.is_ready() and (services := self._services):
            await maintenance.reconcile_guilds(services.tables, {guild.id for guild in self.guilds})
            services.timers.job.run_by(self._clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._count_guilds()
        await self._review(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._count_guilds()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if self._services:
            await maintenance.channel_deleted(self._services.tables, channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        if services := self._services:
            await maintenance.channel_deleted(services.tables, thread.guild_id, thread.thread_id)
            if self.get_channel(thread.parent_id):
                await league_tables.replace_thread(services.tables, thread.thread_id)

    async def _review(self, guild: discord.Guild, channel: Channel | None = None) -> None:
        if self.is_ready() and self._services:
            await channel_access.review(self._services.sender, guild, channel)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._review(guild)

    async def on_guild_channel_update(self, _before: Channel, after: Channel) -> None:
        await self._review(after.guild, after)

    on_thread_update = on_guild_channel_update

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            await self._review(after.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._review(role.guild)

    async def on_member_update(self, _before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me:
            await self._review(after.guild)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """discord.py also reports so any change to an archived thread."""
        await self._review(thread.guild, thread)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        if self._services:
            await channel_access.removed_from(self._services.sender, thread)

    async def _release(self) -> None:
        services, self._services = self._services, None
        if services:
            try:
                await services.close()
            finally:
                await services.tables.database.close()

    async def close(self) -> None:
        try:
            await self._release()
        finally:
            # The sharded client cannot close what it has never set up.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()
