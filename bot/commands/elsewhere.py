"""Reaching a game from another channel: naming it, and being allowed to."""

import discord
from discord import app_commands

from bot.access import can_see, permissions_in
from bot.commands.visit import Visit, request_of
from bot.table.errors import Denied
from bot.table.tables import Tables
from bot.table.typed import tokens
from bot.ui.listing import games_screen, summary
from bot.ui.markup import clip
from bot.ui.screen import MOST_ITEMS
from storage import games, guilds
from storage.rows import GameRow

UNKNOWN = "I know no such game that you can see. Pick one of the suggestions."


async def visible(interaction: discord.Interaction, row: GameRow) -> bool:
    """A game whose channel is gone is visible to its players and the server's moderators."""
    if row.place.channel_id == interaction.channel_id:
        return True
    if await can_see(interaction.client, interaction.user, row.place):
        return True
    gone = await permissions_in(interaction.client, interaction.user, row.place) is None
    playing = interaction.user.id in row.players and (gone or row.house.stranded)
    return playing or (gone and await moderates(interaction, row))


async def moderates(interaction: discord.Interaction, row: GameRow) -> bool:
    user = interaction.user
    if row.place.guild_id != interaction.guild_id or not isinstance(user, discord.Member):
        return False
    if row.place.channel_id == interaction.channel_id:
        granted: discord.Permissions | None = interaction.permissions
    else:
        granted = await permissions_in(interaction.client, user, row.place)
    granted = user.guild_permissions if granted is None else granted
    return granted.manage_messages or granted.manage_guild


async def _in_sight(tables: Tables, interaction: discord.Interaction) -> list[GameRow]:
    async with tables.database.reading() as db:
        rows = await games.open_in_guild(db, request_of(interaction).place.guild_id)
    return [row for row in rows if await visible(interaction, row)]


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    guild, found = interaction.guild, []
    for row in await _in_sight(tables, interaction):
        channel = guild and guild.get_channel_or_thread(row.place.channel_id)
        name = summary(tables.library, row) + (f" in #{channel.name}" if channel else "")
        if all(any(word.startswith(part) for word in tokens(name)) for part in tokens(text)):
            found.append(app_commands.Choice(name=clip(name, 100), value=str(row.id)))
    return found[:MOST_ITEMS]


async def find(tables: Tables, interaction: discord.Interaction, named: str | None) -> GameRow:
    """The game that a suggestion names by its number; by default, this channel's."""
    if named is None:
        return (await tables.get(request_of(interaction))).row
    number = next((word for word in tokens(named) if word.isdigit() and len(word) < 12), "0")
    async with tables.database.reading() as db:
        row = await games.by_id(db, int(number))
    if row and row.place.guild_id == interaction.guild_id and await visible(interaction, row):
        return row
    raise Denied(UNKNOWN)


async def reach(visit: Visit, named: str | None) -> GameRow:
    """Point the visit at that game."""
    row = await find(visit.tables, visit.interaction, named)
    visit.game_id, visit.cleared = row.id, True
    return row


async def list_games(visit: Visit, page: int = 0) -> None:
    interaction, guild_id = visit.interaction, visit.request.place.guild_id
    async with visit.tables.database.reading() as db:
        mine = await games.of_user(db, visit.person.id, only_open=True)
        server = await guilds.get(db, guild_id)
    abroad = [r for r in mine if r.place.guild_id != guild_id and visit.person.id in r.players]
    rows = await _in_sight(visit.tables, interaction)
    rows += [row for row in abroad if await visible(interaction, row)]
    library = visit.tables.library
    await visit.show(games_screen(library, rows, visit.person.id, guild_id, server.channels, page))
