"""Reaching a game from another channel: naming it, and being allowed to."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.discord_api.access import (
    channel_in_sight,
    in_thread,
    inherited,
    needs_invitation,
    permissions_in,
)
from bot.discord_api.errors import CONNECTION_LOST
from bot.input.phrases import tokens
from bot.table.transaction.errors import Denied
from bot.table.transaction.tables import Tables
from bot.ui.lookup.game_list import games_screen, summary
from bot.ui.markup import clip
from bot.ui.screen import MOST_ITEMS
from storage import games, guilds
from storage.rows import GameRow

UNKNOWN = "I know no such game that you can see. Pick one of the suggestions."
MOST_LOOKS = 3
LOOK_SECONDS = 1.5
"""Suggestions are due within 3 s."""

_looking: set[asyncio.Task[int | None]] = set()
"""A late request runs on: cancelled during a global 429, it would stop all of discord.py's."""


def _plainly_visible(interaction: discord.Interaction, row: GameRow) -> bool | None:
    """With no request. None if it depends on who is in a private thread.

    A game whose channel is deleted, or hidden from the bot, is for its players and moderators.
    """
    guild, user = interaction.guild, interaction.user
    if row.place.channel_id == interaction.channel_id or user.id in row.players:
        return True
    if not (guild and guild.id == row.place.guild_id and isinstance(user, discord.Member)):
        return False
    granted = inherited(guild, user, row.place)
    if granted is None:
        return _moderator(user.guild_permissions)
    return None if needs_invitation(granted, row.place) else granted.view_channel


async def visible(interaction: discord.Interaction, row: GameRow) -> bool:
    user, plainly = interaction.user, _plainly_visible(interaction, row)
    if plainly is not None:
        return plainly
    invited = await in_thread(interaction.client, user.id, row.place.channel_id)
    if invited is None:
        return isinstance(user, discord.Member) and _moderator(user.guild_permissions)
    return invited


def _moderator(granted: discord.Permissions) -> bool:
    return granted.manage_messages or granted.manage_guild


async def moderates(interaction: discord.Interaction, row: GameRow) -> bool:
    user = interaction.user
    if row.place.guild_id != interaction.guild_id or not isinstance(user, discord.Member):
        return False
    if row.place.channel_id == interaction.channel_id:
        return _moderator(interaction.permissions)
    granted = await permissions_in(interaction.client, user, row.place)
    return _moderator(user.guild_permissions if granted is None else granted)


async def _look(interaction: discord.Interaction, row: GameRow) -> int | None:
    """The game's id, if it proves visible."""
    with suppress(discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST):
        return row.id if await visible(interaction, row) else None
    return None


async def _in_sight(interaction: discord.Interaction, rows: list[GameRow]) -> list[GameRow]:
    """Each private thread costs a request, so only the first few of those in doubt are tried."""
    known = {row.id: _plainly_visible(interaction, row) for row in rows}
    doubtful = [row for row in rows if known[row.id] is None][:MOST_LOOKS]
    confirmed: set[int | None] = set()
    if looks := [asyncio.create_task(_look(interaction, row)) for row in doubtful]:
        for look in looks:
            _looking.add(look)
            look.add_done_callback(_looking.discard)
        done, _ = await asyncio.wait(looks, timeout=LOOK_SECONDS)
        confirmed = {look.result() for look in done}
    return [row for row in rows if known[row.id] or row.id in confirmed]


def _name(tables: Tables, guild: discord.Guild | None, row: GameRow) -> str:
    name = summary(tables.library, row)
    if guild is None or channel_in_sight(guild, row.place) is None:
        return name
    channel = guild.get_channel_or_thread(row.place.channel_id)
    return f"{name} in #{channel.name}" if channel else name


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    async with tables.database.reading() as db:
        rows = await games.open_in_guild(db, request_of(interaction).place.guild_id)
    names, parts = {row.id: _name(tables, interaction.guild, row) for row in rows}, tokens(text)
    matching = [
        row
        for row in rows
        if all(any(word.startswith(part) for word in tokens(names[row.id])) for part in parts)
    ]
    matching.sort(key=lambda row: interaction.user.id not in row.players)
    shown = (await _in_sight(interaction, matching))[:MOST_ITEMS]
    return [app_commands.Choice(name=clip(names[r.id], 100), value=str(r.id)) for r in shown]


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


async def reach(ctx: InteractionContext, named: str | None) -> GameRow:
    """Point the context at that game."""
    row = await find(ctx.tables, ctx.interaction, named)
    ctx.game_id, ctx.cleared = row.id, True
    return row


async def list_games(ctx: InteractionContext, page: int = 0) -> None:
    interaction, guild_id = ctx.interaction, ctx.request.place.guild_id
    async with ctx.tables.database.reading() as db:
        mine = await games.of_user(db, ctx.person.id, only_open=True)
        server = await guilds.get(db, guild_id)
        local = await games.open_in_guild(db, guild_id)
    abroad = [r for r in mine if r.place.guild_id != guild_id and ctx.person.id in r.players]
    rows = await _in_sight(interaction, local) + abroad
    library = ctx.tables.library
    await ctx.show(games_screen(library, rows, ctx.person.id, guild_id, server.channels, page))
