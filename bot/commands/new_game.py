"""Opening a lobby, here or in a thread of its own."""

from contextlib import suppress
from typing import Final

import discord
from msgspec.structs import replace

from bot.commands import post_status
from bot.commands.context import InteractionContext
from bot.commands.membership import SEATED
from bot.discord_api.access import place_of
from bot.discord_api.errors import CONNECTION_LOST, cause_of, explanation_for
from bot.discord_api.permissions import require_entry, require_permissions
from bot.table.house_rules import OWN_THREAD, WHERE
from bot.table.lobby import game_limits, lobbies, server_rules
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.ui.markup import escape
from bot.ui.screen import Screen
from bot.ui.setup.lobby import game_menu
from rules.core.game import AnyGame
from storage import guilds

WEEK_IN_MINUTES: Final = 10080


async def _new_thread(
    ctx: InteractionContext, channel: discord.TextChannel, title: str
) -> discord.Thread:
    require_permissions(ctx.interaction, new_thread=True)
    try:
        return await channel.create_thread(
            name=f"{title} with {ctx.person.name}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
    except (discord.HTTPException, discord.RateLimited) as error:
        if reason := explanation_for(error):
            cause, remedy = reason
        elif isinstance(error, discord.RateLimited):
            cause, remedy = cause_of(error) or "", "Try again then."
        else:
            raise
        here = "Or use /game new with thread:False to play here."
        raise Denied(f"I could not open a thread: {cause}. {remedy} {here}") from error


async def _discard(thread: discord.Thread, granted: discord.Permissions) -> None:
    """Deleting takes Manage Threads. Whoever made a thread may always close it."""
    with suppress(discord.HTTPException, discord.RateLimited, *CONNECTION_LOST):
        if granted.manage_threads:
            await thread.delete()
        else:
            await thread.edit(archived=True)


async def _open_in_thread(
    ctx: InteractionContext, channel: discord.TextChannel, game: type[AnyGame]
) -> Table:
    thread = await _new_thread(ctx, channel, game.title)
    request = replace(ctx.request, place=place_of(channel.guild.id, thread.id, thread))
    try:
        return await lobbies.open_lobby(ctx.tables, request, game.id)
    except Exception:
        await _discard(thread, ctx.interaction.app_permissions)
        raise


async def new(ctx: InteractionContext, kind: str | None, in_thread: bool | None) -> None:
    library, request, channel = ctx.tables.library, ctx.request, ctx.interaction.channel
    if kind is None and len(library.kinds) > 1:
        await ctx.show(game_menu(library.kinds.values(), in_thread))
        return
    game = library.kind(kind or next(iter(library.kinds)))
    async with ctx.tables.database.reading() as db:
        await game_limits.require_room(
            db, request.person.id
        )  # Before a thread is made for nothing.
        server = await guilds.get(db, request.place.guild_id)
    server_rules.require_may_open(request, server)
    can_branch = isinstance(channel, discord.TextChannel) and not channel.is_news()
    if in_thread and not can_branch:
        raise Denied("A thread can only be opened from a text channel. Try again there.")
    if in_thread is None:
        in_thread = can_branch and WHERE.chosen(server.defaults) is OWN_THREAD
    if in_thread and isinstance(channel, discord.TextChannel):
        table = await _open_in_thread(ctx, channel, game)
    else:
        await require_entry(ctx.interaction)
        table = await lobbies.open_lobby(ctx.tables, request, game.id)
    where = f" in <#{table.row.place.channel_id}>" if in_thread else ""
    if problem := await post_status.trouble(ctx):
        lines = [
            f"You have a seat in a lobby{where} that only `/game status` shows.",
            escape(problem),
        ]
    else:
        lines = [f"The lobby is open{where} and you have a seat. {SEATED}"]
    await ctx.show(Screen(lines))
