"""What every slash command is declared and answered through."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, CommandTree, Group

from bot.commands.context import STOPPING, InteractionContext, turn_away
from bot.commands.returning import with_return_screen
from bot.commands.services import Services
from bot.commands.suggestions import LONGEST_TEXT, Suggestions
from bot.commands.user_limiter import Flooding, UserLimiter
from bot.table.transaction.errors import Denied
from bot.ui.markup import clip
from bot.ui.screen import MOST_ITEMS
from bot.ui.server_only import IN_DIRECT_MESSAGES

Suggester = Callable[[InteractionContext, str], Awaitable[Suggestions]]


class CommandOption(NamedTuple):
    description: str
    suggest: Suggester | None = None
    choices: Mapping[str, str] = {}
    """Each label, by its value."""


class CommandRegistry:
    def __init__(
        self, tree: CommandTree[discord.Client], services: Callable[[], Services | None]
    ) -> None:
        """`services` gives None while the bot is stopping."""
        self._tree = tree
        self._services = services
        self._groups: dict[str, Group] = {}
        self._suggestion_limiter = UserLimiter()
        """Apart from the commands' own, so that quick typing never gets a command refused."""

    def group(self, name: str, description: str, needs: discord.Permissions | None = None) -> None:
        """Discord hides it from those who lack what it `needs`."""
        self._groups[name] = Group(name=name, description=description, default_permissions=needs)
        self._tree.add_command(self._groups[name])

    def add(
        self,
        path: str,
        description: str,
        handler: Callable[..., Awaitable[None]],
        /,
        **options: CommandOption,
    ) -> Command[Group, ..., None]:
        """Each option takes its type and default from the handler's parameter of that name."""

        async def callback(interaction: discord.Interaction, **values: object) -> None:
            if services := self._services():
                action = with_return_screen(partial(handler, **values))
                await InteractionContext(services, interaction).run(action)
            else:
                await turn_away(interaction, STOPPING)

        first, *rest = inspect.signature(handler).parameters.values()
        offered = [parameter for parameter in rest if parameter.name in options]
        callback.__signature__ = inspect.Signature([first, *offered])  # type: ignore[attr-defined]
        group, _, name = path.rpartition(" ")
        command = Command[Group, ..., None](name=name, description=description, callback=callback)
        if path in IN_DIRECT_MESSAGES:
            command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        app_commands.describe(**{key: each.description for key, each in options.items()})(command)
        for key, option in options.items():
            if option.suggest:
                command.autocomplete(key)(self._autocomplete(option.suggest))
            if option.choices:
                choices = [Choice(name=label, value=v) for v, label in option.choices.items()]
                app_commands.choices(**{key: choices})(command)
        (self._groups[group] if group else self._tree).add_command(command)
        return command

    def _autocomplete(
        self, suggest: Suggester
    ) -> Callable[[discord.Interaction, str], Coroutine[None, None, list[Choice[str]]]]:
        async def autocomplete(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
            try:
                with self._suggestion_limiter.admit(interaction.user.id) as at_work:
                    async with at_work:
                        if (services := self._services()) is None:
                            return []
                        context = InteractionContext(services, interaction)
                        found = await suggest(context, text[:LONGEST_TEXT])
            except (Denied, Flooding):
                return []
            return [Choice(name=clip(label, 100), value=v) for label, v in found[:MOST_ITEMS]]

        return autocomplete
