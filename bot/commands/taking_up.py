"""Finding a place in which a shelved game can go on."""

import discord

from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.discord_api.access import channel_in_sight, inherited, permissions_in, place_of
from bot.discord_api.permissions import lacking
from bot.discord_api.threads import may_open_thread
from bot.discord_api.visits import Visit, visit_of
from bot.table import queries
from bot.table.awaiting import wait_for
from bot.table.lobby import game_limits
from bot.table.management import shelving
from bot.table.transaction.errors import Denied
from bot.ui import buttons
from bot.ui.lookup.shelved_game import elsewhere_screen
from bot.ui.markup import escape
from bot.ui.screen import Screen
from storage.rows import GameRow, Place

SHUT_OUT = "You cannot see that game's channel, so you cannot take it up. Ask a moderator."
WIDER = (
    "That game was played where not everyone could see it, so only a moderator can give it a "
    "place that others may see, with /moderate move."
)
NO_THREAD = "I cannot open a thread there. Use /games in a free channel, and take it up there."


async def _can_post(guild: discord.Guild, place: Place) -> bool:
    mine = inherited(guild, guild.me, place)
    if mine is None or lacking(mine, thread=place.parent_id is not None):
        return False
    if place.parent_id is None:
        return True
    try:  # After a month a thread is archived, and so not in the cache.
        thread = await guild.fetch_channel(place.channel_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return isinstance(thread, discord.Thread) and (mine.manage_threads or not thread.locked)


async def _why_not(ctx: InteractionContext, guild: discord.Guild, place: Place) -> str:
    """Why no game can go on in that place; empty if one can."""
    where = f"<#{place.channel_id}>"
    if not game_limits.is_allowed(place, await queries.server_settings(ctx.tables, guild.id)):
        return f"This server no longer has games in {where}."
    if not await queries.place_is_free(ctx.tables, place):
        return f"There is another game in {where} now."
    return "" if await _can_post(guild, place) else "I can no longer post where it was played."


def _shown_to_more(guild: discord.Guild, old: Place, new: Place) -> bool:
    """Whether people might read its history who could not see it being played."""
    channel = channel_in_sight(guild, old)
    if channel is None:
        return False
    if channel.id == (new.parent_id or new.channel_id):
        return old.private and not new.private
    return old.private or not channel.permissions_for(guild.default_role).view_channel


def _server_of(ctx: InteractionContext, row: GameRow) -> discord.Guild:
    if guild := ctx.interaction.client.get_guild(row.place.guild_id):
        return guild
    raise Denied("I cannot reach that game's server.")


async def require_right(ctx: InteractionContext, row: GameRow) -> bool:
    """Returns whether the person acts as a moderator."""
    interaction = ctx.interaction
    moderator = await game_lookup.moderates(interaction, row)
    shelving.require_may_take_up(row, ctx.person.id, moderator=moderator)
    if row.place.channel_id != interaction.channel_id:
        granted = await permissions_in(interaction.client, interaction.user, row.place)
        if granted is not None and not granted.view_channel:
            raise Denied(SHUT_OUT)
    return moderator


async def take_up_in(
    ctx: InteractionContext, row: GameRow, place: Place, *, moderator: bool
) -> None:
    if not moderator and _shown_to_more(_server_of(ctx, row), row.place, place):
        raise Denied(WIDER)
    await shelving.take_up(ctx.tables, ctx.request, place, moderator=moderator)
    ctx.cleared = True  # It may have left the channel.
    failure, table = await ctx.post_failure(), await ctx.table()
    if visit := visit_of(ctx.interaction):
        ctx.begin_visit(Visit(table.row, visit.member))
    now_in = table.row.place
    where = "a new thread" if now_in.awaits_thread else f"<#{now_in.channel_id}>"
    lines = [f"The game goes on in {where}.", *map(escape, filter(None, [failure]))]
    play = [buttons.take_turn(table.id)] if wait_for(table.row, ctx.person.id) else []
    await ctx.show(Screen(lines, rows=[[*play, buttons.go_to(table.row, "Go to the game")]]))


async def take_up(ctx: InteractionContext, *, in_thread: bool = False) -> None:
    """In its own channel; or else it offers the other places."""
    row, interaction = (await ctx.table()).row, ctx.interaction
    moderator, guild = await require_right(ctx, row), _server_of(ctx, row)
    parent = channel_in_sight(guild, row.place)
    thread = Place.new_thread(guild.id, parent.id) if parent and may_open_thread(parent) else None
    if in_thread:
        if thread is None:
            raise Denied(NO_THREAD)
        await take_up_in(ctx, row, thread, moderator=moderator)
    elif why := await _why_not(ctx, guild, row.place):
        here = place_of(guild.id, interaction.channel_id or 0, interaction.channel)
        here_fits = interaction.guild_id == guild.id and not await _why_not(ctx, guild, here)
        server = await queries.server_settings(ctx.tables, guild.id)
        thread_fits = thread is not None and game_limits.is_allowed(thread, server)
        thread_fits &= moderator or not row.place.private
        await ctx.show(elsewhere_screen(row, why, thread=thread_fits, here=here_fits))
    else:
        await take_up_in(ctx, row, row.place, moderator=moderator)
