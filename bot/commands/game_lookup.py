"""Reaching a game from another channel: listing it, suggesting it and naming it."""

import asyncio
from datetime import UTC, datetime

import discord

from bot.commands import game_access
from bot.commands.context import InteractionContext
from bot.commands.game_access import Access
from bot.commands.suggestions import Suggestions
from bot.discord_api.access import channel_in_sight, permissions_in
from bot.input.phrases import could_be_start_of, tokens
from bot.table import queries
from bot.table.history import past_games
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.ui.lookup.game_list import numbered, summary
from bot.ui.lookup.past_game import past_game_screen
from storage.rows import GameRow

UNKNOWN = "I know no such game that you can see. Pick one of the suggestions."
OUT_OF_SIGHT = "That game is gone, or is in a channel that you cannot see. /games lists the rest."
MOST_SEARCHED = 100
"""Past games of a person's own, and as many others, among which suggestions are looked for."""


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


def _within_reach(interaction: discord.Interaction, access: Access) -> bool:
    """A moderator has to reach a game that has lost its channel, to end it or move it."""
    user = interaction.user
    if access is Access.CHANNEL_LOST:
        return isinstance(user, discord.Member) and _moderator(user.guild_permissions)
    return access is Access.ALLOWED


async def only_within_reach(ctx: InteractionContext, rows: list[GameRow]) -> list[GameRow]:
    access = await game_access.access_by_game(ctx.interaction, rows)
    return [row for row in rows if _within_reach(ctx.interaction, access[row.id])]


def _name(ctx: InteractionContext, row: GameRow, ended_at: float | None = None) -> str:
    name, guild = summary(ctx.tables.library, row), ctx.interaction.guild
    if guild and channel_in_sight(guild, row.place):
        channel = guild.get_channel_or_thread(row.place.channel_id)
        name += f" in #{channel.name}" if channel else ""
    if ended_at is None:
        return f"{name}, shelved" if row.shelved else name
    day = datetime.fromtimestamp(ended_at, UTC)
    return f"{name}, ended {day.day} {day:%b %Y}"


def _matching(ctx: InteractionContext, rows: list[GameRow], text: str) -> list[GameRow]:
    """The person's own come first."""
    found = [row for row in rows if could_be_start_of(text, _name(ctx, row))]
    return sorted(found, key=lambda row: ctx.interaction.user.id not in row.players)


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    """Open games."""
    rows = await queries.open_games_in(ctx.tables, ctx.request.place.guild_id)
    found = await only_within_reach(ctx, _matching(ctx, rows, text))
    return [(_name(ctx, row), str(row.id)) for row in found]


async def _by_number(ctx: InteractionContext, named: str) -> GameRow | None:
    number = next((word for word in tokens(named) if word.isdigit() and len(word) < 12), "0")
    return await queries.game_by_id(ctx.tables, int(number))


async def _seen_by_number(ctx: InteractionContext, text: str) -> GameRow | None:
    """So that a number finds a game of any age."""
    row = await _by_number(ctx, text) if text.strip().isdigit() else None
    if row is None or not row.version:
        return None
    access = await game_access.access_by_game(ctx.interaction, [row])
    return row if access[row.id] is Access.ALLOWED else None


async def suggest_played(
    ctx: InteractionContext, text: str, *, only_over: bool = False
) -> Suggestions:
    """Games to look back on, running or over."""
    tables, interaction = ctx.tables, ctx.interaction
    rows = await queries.open_games_in(tables, ctx.request.place.guild_id)
    running = _matching(ctx, [row for row in rows if row.version and not only_over], text)
    access, visible, exact = await asyncio.gather(
        game_access.access_by_game(interaction, running),
        game_access.visible_places(interaction, tables),
        _seen_by_number(ctx, text),
    )
    found = [(row, _name(ctx, row)) for row in running if access[row.id] is Access.ALLOWED]
    for row, ended_at in await past_games.latest(tables, visible, MOST_SEARCHED):
        if could_be_start_of(text, name := _name(ctx, row, ended_at)):
            found.append((row, name))
    found.sort(key=lambda each: interaction.user.id not in each[0].players)
    if exact and not (only_over and exact.status.open):
        found.insert(0, (exact, _name(ctx, exact, await queries.ended_at(tables, exact.id))))
    return [*dict.fromkeys((name, str(row.id)) for row, name in found)]


async def select_game(ctx: InteractionContext, named: str | None) -> GameRow:
    """Point the context at the game that a suggestion names by number; by default, the one here."""
    if named is None:
        return (await ctx.table()).row
    row, interaction = await _by_number(ctx, named), ctx.interaction
    if not (row and _within_reach(interaction, await game_access.access_to(interaction, row))):
        raise Denied(UNKNOWN)
    ctx.game_id, ctx.cleared = row.id, True
    return row


async def _last_played(ctx: InteractionContext, *, finished: bool) -> Table:
    table = await ctx.table()
    if table.row.snapshot and not (finished and table.running):
        return table
    ctx.game_id = await queries.last_played_in(ctx.tables, table.row.place.channel_id) or table.id
    return await ctx.table()


async def to_look_back_on(
    ctx: InteractionContext, named: str | None = None, *, finished: bool = False
) -> Table:
    """The game that is named or pressed, if the person may see it.

    By default, the one here; or if that has not begun, or has to be `finished`, the one before it.
    """
    if named is not None:
        row = await _by_number(ctx, named)
    elif ctx.game_id:
        row = await queries.game_by_id(ctx.tables, ctx.game_id)
    else:
        return await _last_played(ctx, finished=finished)
    if not (row and await game_access.may_see(ctx.interaction, row)):
        raise Denied(OUT_OF_SIGHT if named is None else UNKNOWN)
    ctx.game_id, ctx.cleared = row.id, True
    return await ctx.tables.get(ctx.request_anywhere)


async def show_past_game(ctx: InteractionContext, page: int) -> None:
    table = await to_look_back_on(ctx)
    if (ended_at := await queries.ended_at(ctx.tables, table.id)) is None:
        raise Denied("That game is not over. /games has its channel.")
    past, name = past_games.PastGame(table, ended_at), numbered(ctx.tables.library, table.row)
    await ctx.show(past_game_screen(past, name, ctx.person, page))
