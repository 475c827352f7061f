"""Opening a lobby, here or in a thread of its own."""

import re
from contextlib import suppress

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.commands import finding, lobby_host
from bot.commands.context import InteractionContext
from bot.commands.membership import SEATED
from bot.discord_api.access import place_of
from bot.discord_api.errors import CONNECTION_LOST, cause_of, explanation_for
from bot.discord_api.permissions import require_entry, require_permissions
from bot.discord_api.threads import can_branch, open_public_thread
from bot.table import queries
from bot.table.house_rules import OWN_THREAD, WHERE
from bot.table.lobby import game_limits, lobbies
from bot.table.lobby.lobbies import DEFAULT_SETUP, LobbySetup
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import LONGEST_NAME, clean_name
from bot.table.transaction.table import Table
from bot.table.wishes.matching import has_room_for
from bot.ui.markup import escape
from bot.ui.refusals import explain
from bot.ui.screen import Screen
from bot.ui.setup.game_menu import game_menu
from bot.ui.setup.host import host_button
from bot.ui.setup.wishes import other_lobby, wishers_line
from rules.core.game import AnyGame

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


def _mentioned(typed: str) -> list[int]:
    if MENTION.sub("", typed).replace(",", " ").replace("and", " ").strip():
        raise Denied("Invite people by typing @ and picking each from Discord's list.")
    return [*dict.fromkeys(map(int, MENTION.findall(typed)))]


async def _opened_screen(ctx: InteractionContext, table: Table, setup: LobbySetup) -> Screen:
    opened_in = table.row.place.channel_id
    where = f" in <#{opened_in}>" if opened_in != ctx.request.place.channel_id else ""
    if failure := await ctx.post_failure():
        unposted = f"You have {'a seat in ' if setup.seated else ''}a lobby{where}"
        return Screen([f"{unposted} that only `/game status` shows.", escape(failure)])
    yours = "you have a seat" if setup.seated else "you are its organiser"
    screen = Screen([f"The lobby is open{where} and {yours}. {SEATED}"])
    if wishers := await finding.wishers_for(ctx, table):
        screen.lines.append(wishers_line(wishers))
    if setup == DEFAULT_SETUP and (other := await finding.lobby_to_join(ctx, table.row.kind)):
        offer = other_lobby(other, ctx.person.id, table.id)
        screen.lines += ["", *offer.lines]
        screen.rows += offer.rows
    elif not where:
        screen.rows.append([host_button(table.id)])
    return screen


async def _lobby_in_the_way(ctx: InteractionContext, kind: str, denied: Denied) -> Table | None:
    """This channel's own, if that is why none could be opened and the person could join it."""
    here = await ctx.tables.find(ctx.request) if denied.reason is Why.CHANNEL_IN_USE else None
    same = here is not None and here.row.kind == kind
    return here if here and same and has_room_for(here, ctx.person.id, ctx.began_at) else None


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
    kinds = ctx.tables.library.kinds
    guests = await lobby_host.guests(ctx, _mentioned(invite or ""))
    setup = LobbySetup(clean_name(name) if name else "", guests, invited_only, take_seat)
    if invited_only and not guests:
        raise Denied("Name some people under invite, or nobody could join.")
    if game is None and len(kinds) > 1:
        if setup != DEFAULT_SETUP:
            raise Denied("Pick the game too, under game.")
        await ctx.show(game_menu(kinds.values(), thread))
        return
    kind = game or next(iter(kinds))
    try:
        table = await open_lobby(ctx, kind, thread, setup)
    except Denied as denied:
        if (here := await _lobby_in_the_way(ctx, kind, denied)) is None:
            raise
        offer = other_lobby(here, ctx.person.id, None)
        await ctx.show(Screen([escape(explain(denied)), *offer.lines], rows=offer.rows))
    else:
        await ctx.show(await _opened_screen(ctx, table, setup))
