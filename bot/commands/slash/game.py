"""/game: a table from its lobby to its end."""

import discord
from discord import app_commands

from bot.commands import membership, new_game, voting
from bot.commands.slash.registry import CommandRegistry
from storage.rows import Motion


def declare(registry: CommandRegistry) -> None:
    group = app_commands.Group(name="game", description="Open, join, start or end a game here")

    @group.command(description="Open a lobby in this channel")
    @app_commands.describe(game="Which game to play", thread="Open it in a new public thread")
    @app_commands.choices(game=registry.games)
    async def new(
        interaction: discord.Interaction, game: str | None = None, thread: bool | None = None
    ) -> None:
        await registry.run(interaction, lambda ctx: new_game.new(ctx, game, thread))

    registry.plain("join", "Take a seat in the lobby, or a vacant one", membership.join, group)
    registry.plain("leave", "Leave the lobby, or resign", membership.leave, group)
    registry.plain("start", "Begin the game with those who have joined", membership.start, group)
    registry.plain("status", "See the scores and whose turn it is", membership.status, group)
    registry.plain(
        "pause", "Vote to stop the clocks", lambda ctx: voting.propose(ctx, Motion.PAUSE), group
    )
    registry.plain(
        "resume", "Vote to play on", lambda ctx: voting.propose(ctx, Motion.RESUME), group
    )
    registry.plain("end", "Close the lobby, or vote to call the game off", voting.ask_to_end, group)
    registry.tree.add_command(group)
