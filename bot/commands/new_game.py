"""Opening a lobby, here or in a thread of its own."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.commands.context import InteractionContext
from bot.commands.membership import SEATED
from bot.discord_api.access import can_see, find_member, place_of
from bot.discord_api.errors import CONNECTION_LOST, cause_of, explanation_for
from bot.discord_api.permissions import require_entry, require_permissions
from bot.discord_api.threads import can_branch, open_public_thread
from bot.table import queries
from bot.table.house_rules import OWN_THREAD, WHERE
from bot.table.lobby import game_limits, lobbies
from bot.table.lobby.lobbies import DEFAULT_SETUP, LobbySetup
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import LONGEST_NAME, clean_name
from bot.table.transaction.table import Table
from bot.ui.markup import escape
from bot.ui.screen import Screen
from bot.ui.setup.lobby import game_menu
from rules.core.game import AnyGame
from storage.facts import Who

MOST_GUESTS = 10
MENTION = re.compile(r"<@!?([0-9]{1,20})>")
TableName = app_commands.Range[str, 1, LONGEST_NAME]
Mentions = app_commands.Range[str, 1, 500]


async def _new_thread(
    ctx: InteractionContext, channel: discord.TextChannel, title: str
) -> discord.Thread:
    require_permissions(ctx.interaction, new_thread=True)
    try:
        return await open_public_thread(channel, title)
    except (discord.HTTPException, discord.RateLimited) as error:
        if known := explanation_for(error):
            cause, remedy = known
        elif isinstance(error, discord.RateLimited):
            cause, remedy = cause_of(error), "Try again then."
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
    ctx: InteractionContext, channel: discord.TextChannel, game: type[AnyGame], setup: LobbySetup
) -> Table:
    thread = await _new_thread(ctx, channel, setup.name or f"{game.title} with {ctx.person.name}")
    request = replace(ctx.request, place=place_of(channel.guild.id, thread.id, thread))
    try:
        return await lobbies.open_lobby(ctx.tables, request, game.id, setup)
    except Exception:
        await _discard(thread, ctx.interaction.app_permissions)
        raise


async def open_lobby(
    ctx: InteractionContext, game: str, thread: bool | None, setup: LobbySetup = DEFAULT_SETUP
) -> Table:
    kind, request, channel = ctx.tables.library.kind(game), ctx.request, ctx.interaction.channel
    # Opening the lobby checks these too, but by then a thread would have been made for nothing.
    await queries.require_room(ctx.tables, request.person.id)
    server = await queries.server_settings(ctx.tables, request.place.guild_id)
    game_limits.require_may_open(request, server)
    if thread and not can_branch(channel):
        raise Denied("A thread can only be opened from a text channel. Try again there.")
    if thread is None:
        thread = can_branch(channel) and WHERE.chosen(server.defaults) is OWN_THREAD
    if thread and can_branch(channel):
        return await _open_in_thread(ctx, channel, kind, setup)
    await require_entry(ctx.interaction)
    return await lobbies.open_lobby(ctx.tables, request, kind.id, setup)


async def _guests(ctx: InteractionContext, typed: str) -> tuple[Who, ...]:
    """Those whom the text mentions, all of whom have to be able to see the lobby."""
    ids, guild = dict.fromkeys(map(int, MENTION.findall(typed))), ctx.interaction.guild
    if MENTION.sub("", typed).replace(",", " ").replace("and", " ").strip():
        raise Denied("Invite people by typing @ and picking each from Discord's list.")
    if len(ids) > MOST_GUESTS:
        raise Denied(f"You can invite {MOST_GUESTS} people at most.")
    guests = []
    for user_id in ids:
        member = guild and await find_member(guild, user_id)
        if not member or member.bot:
            raise Denied("Only people in this server can be invited.")
        guests.append(Who(user_id, clean_name(member.display_name)))
        if not await can_see(ctx.interaction.client, member, ctx.request.place):
            raise Denied(f"{guests[-1].name} cannot see this channel, so was not invited.")
    return tuple(guests)


async def new(
    ctx: InteractionContext,
    game: str | None = None,
    thread: bool | None = None,
    *,
    name: TableName | None = None,
    invite: Mentions | None = None,
    invited_only: bool = False,
    take_seat: bool = True,
) -> None:
    kinds, here = ctx.tables.library.kinds, ctx.request.place.channel_id
    guests = await _guests(ctx, invite or "")
    setup = LobbySetup(clean_name(name) if name else "", guests, invited_only, take_seat)
    if invited_only and not guests:
        raise Denied("Name some people under invite, or nobody could join.")
    if game is None and len(kinds) > 1:
        if setup != DEFAULT_SETUP:
            raise Denied("Pick the game too, under game.")
        await ctx.show(game_menu(kinds.values(), thread))
        return
    table = await open_lobby(ctx, game or next(iter(kinds)), thread, setup)
    opened_in = table.row.place.channel_id
    where = f" in <#{opened_in}>" if opened_in != here else ""
    if failure := await ctx.post_failure():
        unposted = f"You have {'a seat in ' if take_seat else ''}a lobby{where}"
        await ctx.show(Screen([f"{unposted} that only `/game status` shows.", escape(failure)]))
    else:
        yours = "you have a seat" if take_seat else "you are its organiser"
        await ctx.show(Screen([f"The lobby is open{where} and {yours}. {SEATED}"]))
