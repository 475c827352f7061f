"""What every command is declared and answered through."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, Services, say_stopping
from bot.commands.user_limiter import Flooding, UserLimiter
from bot.table.transaction.errors import Denied
from bot.table.transaction.tables import Tables
from rules.core.game import AnyGame

LONGEST_TEXT = 200

Suggestions = list[app_commands.Choice[str]]
Source = Callable[[Tables, discord.Interaction, str], Awaitable[Suggestions]]
Text = app_commands.Range[str, 1, LONGEST_TEXT]


class CommandRegistry:
    def __init__(
        self,
        tree: app_commands.CommandTree[discord.Client],
        kinds: Mapping[str, type[AnyGame]],
        services: Callable[[], Services | None],
    ) -> None:
        self.tree = tree
        self.services = services
        """None while the bot is stopping."""
        self._suggestion_limiter = UserLimiter()
        """Apart from the commands' own, so that quick typing never gets a command refused."""
        self.games = [app_commands.Choice(name=k.title, value=name) for name, k in kinds.items()]

    async def run(
        self,
        interaction: discord.Interaction,
        action: Callable[[InteractionContext], Awaitable[None]],
    ) -> None:
        if services := self.services():
            await InteractionContext(services, interaction).run(action)
        else:
            await say_stopping(interaction)

    def plain(
        self,
        name: str,
        description: str,
        action: Callable[[InteractionContext], Awaitable[None]],
        group: app_commands.Group | None = None,
    ) -> None:
        """A command without options."""

        async def callback(interaction: discord.Interaction) -> None:
            await self.run(interaction, action)

        (group or self.tree).command(name=name, description=description)(callback)

    def suggests(
        self, source: Source
    ) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]:
        async def autocomplete(interaction: discord.Interaction, text: str) -> Suggestions:
            try:
                with self._suggestion_limiter.admit(interaction.user.id) as at_work:
                    async with at_work:
                        if (services := self.services()) is None:
                            return []
                        return await source(services.tables, interaction, text[:LONGEST_TEXT])
            except (Denied, Flooding):
                return []

        return autocomplete
