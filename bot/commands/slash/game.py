"""/game: a table from its lobby to its end."""

import discord
from discord import app_commands

from bot.commands import hosting, opening, voting
from bot.commands.slash.registry import CommandRegistry
from storage.rows import Motion


def declare(desk: CommandRegistry) -> None:
    group = app_commands.Group(name="game", description="Open, join, start or end a game here")

    @group.command(description="Open a lobby in this channel")
    @app_commands.describe(game="Which game to play", thread="Open it in a new public thread")
    @app_commands.choices(game=desk.games)
    async def new(
        interaction: discord.Interaction, game: str | None = None, thread: bool | None = None
    ) -> None:
        await desk.visit(interaction, lambda v: opening.new(v, game, thread))

    desk.plain("join", "Take a seat in the lobby, or a vacant one", hosting.join, group)
    desk.plain("leave", "Leave the lobby, or resign", hosting.leave, group)
    desk.plain("start", "Begin the game with those who have joined", hosting.start, group)
    desk.plain("status", "See the scores and whose turn it is", hosting.status, group)
    desk.plain("pause", "Vote to stop the clocks", lambda v: voting.propose(v, Motion.PAUSE), group)
    desk.plain("resume", "Vote to play on", lambda v: voting.propose(v, Motion.RESUME), group)
    desk.plain("end", "Close the lobby, or vote to call the game off", voting.ask_to_end, group)
    desk.tree.add_command(group)
