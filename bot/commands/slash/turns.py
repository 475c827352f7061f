"""The commands for playing."""

import discord
from discord import app_commands

from bot.commands import looking, playing
from bot.commands.slash.registry import CommandRegistry, Text


def declare(desk: CommandRegistry) -> None:
    desk.plain("turn", "Open your private panel and take your turn", playing.turn)
    desk.plain("hand", "See your hand, privately", looking.hand)
    desk.plain("board", "See the board as it stands, in a picture and in words", looking.board)
    desk.plain("undo", "Take back your last step, if nothing was revealed", playing.take_back)
    desk.plain("orders", "Decide in advance what happens out of your turn", looking.orders)

    @desk.tree.command(description="Make a move by typing it")
    @app_commands.describe(move="A letter or a few words")
    @app_commands.autocomplete(move=desk.suggests(playing.suggest))
    async def play(interaction: discord.Interaction, move: Text) -> None:
        await desk.visit(interaction, lambda v: playing.play_typed(v, move))

    @desk.tree.command(description="Look up a rule or a card")
    @app_commands.describe(query="A card, a rule's number or a word")
    @app_commands.autocomplete(query=desk.suggests(looking.suggest))
    async def rules(interaction: discord.Interaction, query: Text | None = None) -> None:
        await desk.visit(interaction, lambda v: looking.rules(v, query))

    @desk.tree.command(name="help", description="How to play, in one screen")
    @app_commands.describe(game="Which game to explain")
    @app_commands.choices(game=desk.games)
    async def explain(interaction: discord.Interaction, game: str | None = None) -> None:
        await desk.visit(interaction, lambda v: looking.show_help(v, game))
