"""The demo's simulated server, built anew at each start around the games that were kept."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import discord
import simcord
from msgspec.structs import replace

from bot.client import Slowdelve
from bot.commands.context import InteractionContext, Reply
from bot.demo import choosing
from bot.demo.saving import time_to_start
from bot.settings import Settings
from bot.table.house_rules import AUTOMATIC, DAY, LATENESS
from bot.table.management.moderation import change_server_settings
from bot.ui.ids import Press, Verb
from bot.ui.screen import Screen
from rules.catalogue import GAMES
from storage.values import GuildSettings

PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")
SETTLE_SECONDS = 600
"""How long a press may keep the bot at work. An upload's trial games alone may take minutes."""
SKIPPING = "⏩ **A day goes by, and nobody makes a move.**"


def _with_stand_ins(server: GuildSettings) -> GuildSettings:
    """Someone who plays alone has no rival to call one, and would never see it."""
    return replace(server, defaults={LATENESS.key: AUTOMATIC.key} | server.defaults)


class DemoServer:
    def __init__(self, env: simcord.Env) -> None:
        """Kept games name these by id, and SimCord numbers them in order: add only at the end."""
        self.env = env
        self.guild = guild = env.create_guild("Slowdelve demo")
        self.channel = guild.create_text_channel(
            "games", topic="Play every seat with “Viewing as”."
        )
        self.people = [guild.add_member(env.create_user(name)) for name in (*PLAYERS, "Spectator")]
        powers = discord.Permissions(manage_guild=True, manage_messages=True, manage_channels=True)
        staff = guild.create_role("Staff", permissions=powers)
        self.people.append(guild.add_member(env.create_user("Moderator"), roles=[staff]))
        self.side_channels = {kind: guild.create_text_channel(kind).id for kind in GAMES}

    def now(self) -> float:
        return self.env.now().timestamp()

    async def post(self, client: discord.Client, screen: Screen) -> None:
        with self.env.time_context():
            channel = client.get_partial_messageable(self.channel.id)
            await channel.send(screen.content, view=screen.view(era=""))

    async def offer_games(self) -> None:
        await self.post(self.env.bot, choosing.choice_screen(GAMES.values()))

    async def skip_a_day(self) -> None:
        await self.post(self.env.bot, Screen([SKIPPING]))
        await self.env.advance_time(DAY)


class DemoBot(Slowdelve):
    def __init__(self, settings: Settings, server: DemoServer) -> None:
        # The simulated clock stops with the machine, so there is never a gap to give back.
        super().__init__(settings, clock=server.now, wall=lambda: 0)
        self._server = server

    @property
    def _chooser(self) -> choosing.Chooser:
        server = self._server
        channel = self.get_partial_messageable(server.channel.id, guild_id=server.guild.id)
        return choosing.Chooser(self.services.tables, channel, server.side_channels)

    async def setup_hook(self) -> None:
        """The last run's messages are gone, so its game needs a new post."""
        await super().setup_hook()
        server, tables = self._server, self.services.tables
        # The page takes no press, and shows no edit, while the simulation waits for a task.
        self.services.background.wrap = partial(server.env.external_wait, reason="slow work")
        await change_server_settings(tables, server.guild.id, _with_stand_ins)
        await server.post(self, choosing.choice_screen(GAMES.values()))
        await self._chooser.resume()

    async def _is_a_choice(self, press: Press, message: discord.Message | None) -> bool:
        if press.verb is Verb.NEW:  # The bot's own choice of games is private.
            return message is not None and not message.flags.ephemeral
        # Beside another game, the bot would put these in a thread, which the page cannot show.
        return press.verb in (Verb.PLAY_COMPUTER, Verb.PLAY_PEOPLE) and await self._chooser.in_use()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        press = Press.parse(str(dict(interaction.data or {}).get("custom_id")))
        if press and await self._is_a_choice(press, interaction.message):
            context = InteractionContext(self.services, interaction, Reply.IF_NEEDED)
            await context.run(lambda ctx: self._chooser.choose(ctx.request, press.key))
        else:
            await super().on_interaction(interaction)


@asynccontextmanager
async def demo_server(settings: Settings) -> AsyncIterator[DemoServer]:
    """The bot joins last, since it must not find the server missing or the clock years behind."""
    start = await time_to_start(Path(settings.database), time.time())
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    bot = None
    try:
        async with simcord.run(client, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
            env.backend.edit_bot_profile("Slowdelve")
            server = DemoServer(env)
            await env.advance_time(max(start - server.now(), 0))
            bot = DemoBot(settings, server)
            await env.restart_bot(bot)
            yield server
    finally:
        if bot:
            await bot.close()
