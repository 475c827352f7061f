"""Reaching a game from another channel: naming it, and being allowed to."""

import asyncio
from contextlib import suppress

import discord

from bot.commands.context import InteractionContext
from bot.commands.suggestions import Suggestions
from bot.discord_api.access import (
    channel_in_sight,
    in_thread,
    inherited,
    needs_invitation,
    permissions_in,
)
from bot.discord_api.errors import CONNECTION_LOST
from bot.input.phrases import could_be_start_of, tokens
from bot.table import queries
from bot.table.transaction.errors import Denied
from bot.table.transaction.tables import Tables
from bot.ui.lookup.game_list import games_screen, summary
from storage.rows import GameRow

UNKNOWN = "I know no such game that you can see. Pick one of the suggestions."
MOST_CHECKS = 3
CHECK_SECONDS = 1.5
"""Suggestions are due within 3 s."""

_checks: set[asyncio.Task[bool]] = set()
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


async def _proves_visible(interaction: discord.Interaction, row: GameRow) -> bool:
    with suppress(discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST):
        return await visible(interaction, row)
    return False


async def _only_visible(interaction: discord.Interaction, rows: list[GameRow]) -> list[GameRow]:
    """Each private thread costs a request, so only the first few of those in doubt are tried."""
    known = {row.id: _plainly_visible(interaction, row) for row in rows}
    doubtful = [row for row in rows if known[row.id] is None][:MOST_CHECKS]
    checks = {asyncio.create_task(_proves_visible(interaction, row)): row.id for row in doubtful}
    for check in checks:
        _checks.add(check)
        check.add_done_callback(_checks.discard)
    if checks:
        done, _ = await asyncio.wait(checks, timeout=CHECK_SECONDS)
        known |= {checks[check]: check.result() for check in done}
    return [row for row in rows if known[row.id]]


def _name(tables: Tables, guild: discord.Guild | None, row: GameRow) -> str:
    name = summary(tables.library, row)
    if guild is None or channel_in_sight(guild, row.place) is None:
        return name
    channel = guild.get_channel_or_thread(row.place.channel_id)
    return f"{name} in #{channel.name}" if channel else name


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    rows = await queries.open_games_in(ctx.tables, ctx.request.place.guild_id)
    names = {row.id: _name(ctx.tables, ctx.interaction.guild, row) for row in rows}
    matching = [row for row in rows if could_be_start_of(text, names[row.id])]
    matching.sort(key=lambda row: ctx.interaction.user.id not in row.players)
    return [(names[row.id], str(row.id)) for row in await _only_visible(ctx.interaction, matching)]


async def select_game(ctx: InteractionContext, named: str | None) -> GameRow:
    """Point the context at the game that a suggestion names by number; by default, the one here."""
    if named is None:
        return (await ctx.table()).row
    number = next((word for word in tokens(named) if word.isdigit() and len(word) < 12), "0")
    row, interaction = await queries.game_by_id(ctx.tables, int(number)), ctx.interaction
    if not (row and row.place.guild_id == interaction.guild_id and await visible(interaction, row)):
        raise Denied(UNKNOWN)
    ctx.game_id, ctx.cleared = row.id, True
    return row


async def list_games(ctx: InteractionContext, page: int = 0) -> None:
    tables, user_id, guild_id = ctx.tables, ctx.person.id, ctx.request.place.guild_id
    mine = await queries.games_of(tables, user_id)
    rows = await _only_visible(ctx.interaction, await queries.open_games_in(tables, guild_id))
    rows += [row for row in mine if row.place.guild_id != guild_id and user_id in row.players]
    server = await queries.server_settings(tables, guild_id)
    await ctx.show(games_screen(tables.library, rows, ctx.request, server.channels, page))
