"""Making the thread of a table that was opened without one, just before its first post."""

import discord

from bot.delivery.poster import Poster, refused
from bot.discord_api.access import granted_in, place_of
from bot.discord_api.errors import cause_of
from bot.discord_api.permissions import lacking
from bot.discord_api.threads import open_public_thread
from bot.table import queries
from bot.table.lobby import arranged
from bot.ui.lookup.game_list import title_of
from bot.ui.posts import thread_refused_post
from storage.rows import Place

BLOCKED_NAME = 200001


def _mark(poster: Poster) -> str:
    """It ends the thread's name. Discord takes no nonce for a thread, so this stands for one."""
    return f" #{poster.table.id}"


async def _made_earlier(poster: Poster, parent: discord.TextChannel) -> discord.Thread | None:
    """By a try whose answer was lost, or that a crash cut short."""
    threads = await parent.guild.active_threads() if poster.retry else parent.threads
    for thread in threads:
        ours = (thread.parent_id, thread.owner_id) == (parent.id, parent.guild.me.id)
        if ours and thread.name.endswith(_mark(poster)):
            other = await queries.game_in(poster.tables, thread.id)
            if other is None:
                return thread
    return None


async def _make(poster: Poster, parent: discord.TextChannel) -> discord.Thread:
    row = poster.table.row
    title = title_of(poster.tables.library, row)
    name = f"{row.table_state.name}: {title}" if row.table_state.name else title
    try:
        return await open_public_thread(parent, name + _mark(poster))
    except discord.HTTPException as error:
        if error.code != BLOCKED_NAME or not row.table_state.name:
            raise
        return await open_public_thread(parent, title + _mark(poster))


async def _do_without(poster: Poster, parent: discord.TextChannel, error: Exception) -> bool:
    """Whether the table could have the parent itself. If not, its players hear why it waits."""
    tables, table = poster.tables, poster.table
    if lacking(granted_in(parent, parent.guild.me), thread=False):
        return False
    poster.table = await arranged.assign_place(tables, table.id, Place(parent.guild.id, parent.id))
    if not poster.table.row.place.awaits_thread:
        return True
    if not table.row.table_state.thread_refused:
        screen = thread_refused_post(table, title_of(tables.library, table.row), cause_of(error))
        awake = await poster.awake(table.row.players)
        allowed = discord.AllowedMentions(users=[*map(discord.Object, awake)])
        await poster.send(parent, screen, allowed, silent=not awake, suffix="w")
        await arranged.note_thread_refused(tables, table.id)
    return False


async def provide(poster: Poster) -> None:
    """Leaves the poster with a table that has a place, or raises so that its post is retried."""
    place = poster.table.row.place
    parent = poster.client.get_channel(place.channel_id)
    if not isinstance(parent, discord.TextChannel):
        raise ConnectionError("the channel for the table's thread is out of reach")
    try:
        thread = await _made_earlier(poster, parent) or await _make(poster, parent)
    except discord.HTTPException as error:
        if refused(error) and await _do_without(poster, parent, error):
            return
        raise
    made = place_of(place.guild_id, thread.id, thread)
    poster.table = await arranged.assign_place(poster.tables, poster.table.id, made)
    if poster.table.row.place.awaits_thread:
        raise ConnectionError("another game has taken the table's thread")
