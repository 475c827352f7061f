"""/pack. Discord hides it from those who cannot manage the server."""

import discord
from discord import app_commands

from bot.commands import custom_packs
from bot.commands.slash.registry import CommandRegistry, Text
from bot.table.transaction.people import LONGEST_NAME

WHOSE = "Which game the pack is for"


def declare(registry: CommandRegistry) -> None:
    group = app_commands.Group(
        name="pack",
        description="This server's own cards",
        default_permissions=discord.Permissions(manage_guild=True),
    )
    names = registry.suggests(custom_packs.suggest)

    @group.command(description="Get a game's cards as a text file to edit")
    @app_commands.describe(game=WHOSE, name="One of this server's; the built-in pack by default")
    @app_commands.choices(game=registry.games)
    @app_commands.autocomplete(name=names)
    async def download(
        interaction: discord.Interaction, game: str, name: Text | None = None
    ) -> None:
        await registry.run(interaction, lambda ctx: custom_packs.download(ctx, game, name))

    @group.command(description="Check a pack, and offer it in this server's lobbies")
    @app_commands.describe(
        game=WHOSE,
        file="A whole pack, or only your changes",
        name="The file's name by default. A name in use replaces that pack",
    )
    @app_commands.choices(game=registry.games)
    @app_commands.autocomplete(name=names)
    async def upload(
        interaction: discord.Interaction,
        game: str,
        file: discord.Attachment,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        await registry.run(interaction, lambda ctx: custom_packs.upload(ctx, game, file, name))

    registry.plain("list", "See this server's packs", custom_packs.list_packs, group)

    @group.command(description="Stop offering a pack; games that have it keep it")
    @app_commands.describe(game=WHOSE, name="Pick a suggestion")
    @app_commands.choices(game=registry.games)
    @app_commands.autocomplete(name=names)
    async def remove(interaction: discord.Interaction, game: str, name: Text) -> None:
        await registry.run(interaction, lambda ctx: custom_packs.remove(ctx, game, name))

    registry.tree.add_command(group)
