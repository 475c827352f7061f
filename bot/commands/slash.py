"""The slash commands: their names, options and help texts."""

from collections.abc import Awaitable, Callable, Mapping

import discord
from discord import app_commands

from bot.commands import hosting, looking, playing
from bot.commands.visit import Services, Visit, request_of
from bot.table.errors import Denied
from bot.table.tables import Request, Tables
from rules.core.game import AnyGame

Suggestions = list[app_commands.Choice[str]]
Text = app_commands.Range[str, 1, 200]


def add_commands(  # noqa: C901 - a flat list of commands
    tree: app_commands.CommandTree[discord.Client],
    kinds: Mapping[str, type[AnyGame]],
    services: Callable[[], Services],
) -> None:
    games = [app_commands.Choice(name=kind.title, value=name) for name, kind in kinds.items()]
    group = app_commands.Group(name="game", description="Open, join, start or end a game here")

    async def visit(
        interaction: discord.Interaction, action: Callable[[Visit], Awaitable[None]]
    ) -> None:
        await Visit(services(), interaction).run(action)

    async def suggest(
        interaction: discord.Interaction,
        source: Callable[[Tables, Request, str], Awaitable[Suggestions]],
        text: str,
    ) -> Suggestions:
        try:
            return await source(services().tables, request_of(interaction), text[:200])
        except Denied:
            return []

    @group.command(description="Open a lobby in this channel")
    @app_commands.describe(game="Which game to play")
    @app_commands.choices(game=games)
    async def new(interaction: discord.Interaction, game: str | None = None) -> None:
        await visit(interaction, lambda v: hosting.new(v, game))

    @group.command(description="Take a seat in this channel's lobby")
    async def join(interaction: discord.Interaction) -> None:
        await visit(interaction, hosting.join)

    @group.command(description="Give up your seat")
    async def leave(interaction: discord.Interaction) -> None:
        await visit(interaction, hosting.leave)

    @group.command(description="Begin the game with those who have joined")
    async def start(interaction: discord.Interaction) -> None:
        await visit(interaction, hosting.start)

    @group.command(description="See the scores and whose turn it is")
    async def status(interaction: discord.Interaction) -> None:
        await visit(interaction, hosting.status)

    @group.command(description="Call off this channel's game")
    async def end(interaction: discord.Interaction) -> None:
        await visit(interaction, hosting.ask_to_end)

    tree.add_command(group)

    @tree.command(description="Open your private panel and take your turn")
    async def turn(interaction: discord.Interaction) -> None:
        await visit(interaction, playing.turn)

    @tree.command(description="Make a move by typing it")
    @app_commands.describe(move="A choice's letter or a few of its words; pick a suggestion")
    async def play(interaction: discord.Interaction, move: Text) -> None:
        await visit(interaction, lambda v: playing.play_typed(v, move))

    @play.autocomplete("move")
    async def moves(interaction: discord.Interaction, text: str) -> Suggestions:
        return await suggest(interaction, playing.suggest, text)

    @tree.command(description="See your hand, privately")
    async def hand(interaction: discord.Interaction) -> None:
        await visit(interaction, looking.hand)

    @tree.command(description="See the board as it stands, in a picture and in words")
    async def board(interaction: discord.Interaction) -> None:
        await visit(interaction, looking.board)

    @tree.command(description="Decide in advance what happens out of your turn")
    async def orders(interaction: discord.Interaction) -> None:
        await visit(interaction, looking.orders)

    @tree.command(description="Look up a rule or a card")
    @app_commands.describe(query="A card's name, a rule's number, or a few words")
    async def rules(interaction: discord.Interaction, query: Text | None = None) -> None:
        await visit(interaction, lambda v: looking.rules(v, query))

    @rules.autocomplete("query")
    async def articles(interaction: discord.Interaction, text: str) -> Suggestions:
        return await suggest(interaction, looking.suggest, text)

    @tree.command(name="help", description="How to play, in one screen")
    @app_commands.describe(game="Which game to explain")
    @app_commands.choices(game=games)
    async def explain(interaction: discord.Interaction, game: str | None = None) -> None:
        await visit(interaction, lambda v: looking.show_help(v, game))
