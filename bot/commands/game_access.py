"""Who may see a game: its own players, and whoever can view its channel or thread now.

From outside its server it takes a `Visit`. Where the channel is deleted, or hidden from the bot,
nothing says who can view it, so only the players are left. A private table is for its owner.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto

import discord

from bot.discord_api.access import in_thread, inherited, needs_invitation
from bot.discord_api.errors import CONNECTION_LOST
from bot.discord_api.visits import visit_of
from bot.table import queries
from bot.table.transaction.tables import Tables
from storage.rows import GameRow, Place
from storage.values import VisiblePlaces

MOST_CHECKS = 3
"""Private threads to ask Discord about, for one list."""
CHECK_SECONDS = 1.5
"""Suggestions are due within 3 s."""
ANY_THREAD = 0
"""In place of a thread's id, to ask about all of a channel's private threads."""


class Access(Enum):
    ALLOWED = auto()
    DENIED = auto()
    CHANNEL_LOST = auto()
    """The channel is deleted, or hidden from the bot."""
    IF_INVITED = auto()
    """It depends on who is in a private thread, which takes a request."""


_checks: set[asyncio.Task[Access]] = set()
"""A late request runs on: cancelled during a global 429, it would stop all of discord.py's."""


def _of_place(interaction: discord.Interaction, place: Place) -> Access:
    guild, user = interaction.guild, interaction.user
    if place.channel_id == interaction.channel_id:
        return Access.ALLOWED
    if not (guild and isinstance(user, discord.Member)):
        return Access.DENIED
    granted = inherited(guild, user, place)
    if granted is None:
        return Access.CHANNEL_LOST
    if needs_invitation(granted, place):
        return Access.IF_INVITED
    return Access.ALLOWED if granted.view_channel else Access.DENIED


def _from_cache(interaction: discord.Interaction, row: GameRow) -> Access:
    if row.is_private:
        return Access.ALLOWED if row.owner_id == interaction.user.id else Access.DENIED
    if (visit := visit_of(interaction)) and visit.row.id == row.id:
        return Access.ALLOWED
    if row.place.guild_id != interaction.guild_id:
        return Access.DENIED
    return (
        Access.ALLOWED if interaction.user.id in row.players else _of_place(interaction, row.place)
    )


async def _of_thread(interaction: discord.Interaction, thread_id: int) -> Access:
    invited = await in_thread(interaction.client, interaction.user.id, thread_id)
    if invited is None:
        return Access.CHANNEL_LOST
    return Access.ALLOWED if invited else Access.DENIED


async def access_to(interaction: discord.Interaction, row: GameRow) -> Access:
    """Never IF_INVITED."""
    access = _from_cache(interaction, row)
    if access is Access.IF_INVITED:
        return await _of_thread(interaction, row.place.channel_id)
    return access


async def may_see(interaction: discord.Interaction, row: GameRow) -> bool:
    return await access_to(interaction, row) is Access.ALLOWED


async def _of_threads(interaction: discord.Interaction, ids: Iterable[int]) -> dict[int, Access]:
    """Of the first few, as far as Discord answers in time."""

    async def ask(thread_id: int) -> Access:
        with suppress(discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST):
            return await _of_thread(interaction, thread_id)
        return Access.DENIED

    checks = {asyncio.create_task(ask(each)): each for each in [*ids][:MOST_CHECKS]}
    if not checks:
        return {}
    for check in checks:
        _checks.add(check)
        check.add_done_callback(_checks.discard)
    done, _ = await asyncio.wait(checks, timeout=CHECK_SECONDS)
    return {checks[check]: check.result() for check in done}


async def access_by_game(
    interaction: discord.Interaction, rows: list[GameRow]
) -> dict[int, Access]:
    """All but the first few private threads stay IF_INVITED."""
    known = {row.id: _from_cache(interaction, row) for row in rows}
    doubtful = {row.place.channel_id: row.id for row in rows if known[row.id] is Access.IF_INVITED}
    asked = await _of_threads(interaction, doubtful)
    return known | {doubtful[thread]: access for thread, access in asked.items()}


async def visible_places(interaction: discord.Interaction, tables: Tables) -> VisiblePlaces:
    """The same judgement for a whole server, whose past games are too many to take one by one."""
    guild_id, guild = interaction.guild_id or 0, interaction.guild
    visible = VisiblePlaces(guild_id, interaction.user.id, [interaction.channel_id or 0])
    for channel in guild.channels if guild else ():
        if _of_place(interaction, Place(guild_id, channel.id)) is Access.ALLOWED:
            visible.places.append(channel.id)
        threads = _of_place(interaction, Place(guild_id, ANY_THREAD, channel.id, private=True))
        if threads is Access.ALLOWED:
            visible.all_threads_of.append(channel.id)
        elif threads is Access.IF_INVITED:
            visible.public_threads_of.append(channel.id)
    doubtful = await queries.threads_in_doubt(tables, visible, MOST_CHECKS)
    asked = await _of_threads(interaction, doubtful)
    visible.places += [thread for thread in asked if asked[thread] is Access.ALLOWED]
    return visible
