"""/moderate and /server. Discord hides them from those without the permission."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from bot.commands import game_lookup, moderating
from bot.commands.context import InteractionContext
from bot.commands.slash.registry import CommandRegistry, Text
from storage.rows import Motion

WHICH = "This channel's by default"


def declare(registry: CommandRegistry) -> None:
    group = app_commands.Group(
        name="moderate",
        description="Step in on a game; always announced",
        default_permissions=discord.Permissions(manage_messages=True),
    )
    games = registry.suggests(game_lookup.suggest)

    def simple(
        name: str, about: str, action: Callable[[InteractionContext, str | None], Awaitable[None]]
    ) -> None:
        @group.command(name=name, description=about)
        @app_commands.describe(game=WHICH)
        @app_commands.autocomplete(game=games)
        async def command(interaction: discord.Interaction, game: Text | None = None) -> None:
            await registry.run(interaction, lambda ctx: action(ctx, game))

    simple("pause", "Stop a game's clocks", partial(moderating.decide, motion=Motion.PAUSE))
    simple("resume", "Let a paused game go on", partial(moderating.decide, motion=Motion.RESUME))
    simple("end", "Call a game off", partial(moderating.decide, motion=Motion.END))
    simple("stand-in", "Have the stand-in play the present turn", moderating.stand_in)

    @group.command(description="Free a player's seat, or give it to a substitute")
    @app_commands.describe(player="Who leaves", substitute="A stand-in by default", game=WHICH)
    @app_commands.autocomplete(game=games)
    async def replace(
        interaction: discord.Interaction,
        player: discord.User,
        substitute: discord.Member | None = None,
        game: Text | None = None,
    ) -> None:
        await registry.run(
            interaction, lambda ctx: moderating.replace_player(ctx, game, player, substitute)
        )

    @group.command(description="Go back to the start of a turn; the game is then unrated")
    @app_commands.describe(to="Pick a suggestion", game=WHICH)
    @app_commands.autocomplete(to=registry.suggests(moderating.suggest_turns), game=games)
    async def rewind(interaction: discord.Interaction, to: Text, game: Text | None = None) -> None:
        await registry.run(interaction, lambda ctx: moderating.rewind(ctx, game, to))

    @group.command(description="Move a game to this channel")
    @app_commands.describe(game="Pick a suggestion")
    @app_commands.autocomplete(game=games)
    async def move(interaction: discord.Interaction, game: Text) -> None:
        await registry.run(interaction, lambda ctx: moderating.move_here(ctx, game))

    registry.tree.add_command(group)

    @registry.tree.command(description="Where games are played, who opens them, and table defaults")
    @app_commands.default_permissions(manage_guild=True)
    async def server(interaction: discord.Interaction) -> None:
        await registry.run(interaction, moderating.server_settings)
