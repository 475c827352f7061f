"""The commands for playing."""

import discord
from discord import app_commands

from bot.commands import information, playing
from bot.commands.slash.registry import CommandRegistry, Text


def declare(registry: CommandRegistry) -> None:
    registry.plain("turn", "Open your private panel and take your turn", playing.turn)
    registry.plain("hand", "See your hand, privately", information.hand)
    registry.plain(
        "board", "See the board as it stands, in a picture and in words", information.board
    )
    registry.plain("undo", "Take back your last step, if nothing was revealed", playing.take_back)
    registry.plain("orders", "Decide in advance what happens out of your turn", information.orders)

    @registry.tree.command(description="Make a move by typing it")
    @app_commands.describe(move="A letter or a few words")
    @app_commands.autocomplete(move=registry.suggests(playing.suggest))
    async def play(interaction: discord.Interaction, move: Text) -> None:
        await registry.run(interaction, lambda ctx: playing.play_typed(ctx, move))

    @registry.tree.command(description="Look up a rule or a card")
    @app_commands.describe(query="A card, a rule's number or a word")
    @app_commands.autocomplete(query=registry.suggests(information.suggest))
    async def rules(interaction: discord.Interaction, query: Text | None = None) -> None:
        await registry.run(interaction, lambda ctx: information.rules(ctx, query))

    @registry.tree.command(name="help", description="How to play, in one screen")
    @app_commands.describe(game="Which game to explain")
    @app_commands.choices(game=registry.games)
    async def explain(interaction: discord.Interaction, game: str | None = None) -> None:
        await registry.run(interaction, lambda ctx: information.show_help(ctx, game))
