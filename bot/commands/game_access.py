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
from storage.values import InSight

MOST_CHECKS = 3
"""Private threads to ask Discord about, for one list."""
CHECK_SECONDS = 1.5
"""Suggestions are due within 3 s."""
ANY_THREAD = 0


class Sight(Enum):
    OPEN = auto()
    SHUT = auto()
    LOST = auto()
    """The channel is deleted, or hidden from the bot."""
    IF_INVITED = auto()
    """It depends on who is in a private thread, which takes a request."""


_checks: set[asyncio.Task[Sight]] = set()
"""A late request runs on: cancelled during a global 429, it would stop all of discord.py's."""


def _of_place(interaction: discord.Interaction, place: Place) -> Sight:
    guild, user = interaction.guild, interaction.user
    if place.channel_id == interaction.channel_id:
        return Sight.OPEN
    if not (guild and isinstance(user, discord.Member)):
        return Sight.SHUT
    granted = inherited(guild, user, place)
    if granted is None:
        return Sight.LOST
    if needs_invitation(granted, place):
        return Sight.IF_INVITED
    return Sight.OPEN if granted.view_channel else Sight.SHUT


def _at_a_glance(interaction: discord.Interaction, row: GameRow) -> Sight:
    if row.is_private:
        return Sight.OPEN if row.owner_id == interaction.user.id else Sight.SHUT
    if (visit := visit_of(interaction)) and visit.row.id == row.id:
        return Sight.OPEN
    if row.place.guild_id != interaction.guild_id:
        return Sight.SHUT
    return Sight.OPEN if interaction.user.id in row.players else _of_place(interaction, row.place)


async def _of_thread(interaction: discord.Interaction, thread_id: int) -> Sight:
    invited = await in_thread(interaction.client, interaction.user.id, thread_id)
    if invited is None:
        return Sight.LOST
    return Sight.OPEN if invited else Sight.SHUT


async def sight_of(interaction: discord.Interaction, row: GameRow) -> Sight:
    """Never IF_INVITED."""
    sight = _at_a_glance(interaction, row)
    if sight is Sight.IF_INVITED:
        return await _of_thread(interaction, row.place.channel_id)
    return sight


async def may_see(interaction: discord.Interaction, row: GameRow) -> bool:
    return await sight_of(interaction, row) is Sight.OPEN


async def _of_threads(interaction: discord.Interaction, ids: Iterable[int]) -> dict[int, Sight]:
    """Of the first few, as far as Discord answers in time."""

    async def ask(thread_id: int) -> Sight:
        with suppress(discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST):
            return await _of_thread(interaction, thread_id)
        return Sight.SHUT

    checks = {asyncio.create_task(ask(each)): each for each in [*ids][:MOST_CHECKS]}
    if not checks:
        return {}
    for check in checks:
        _checks.add(check)
        check.add_done_callback(_checks.discard)
    done, _ = await asyncio.wait(checks, timeout=CHECK_SECONDS)
    return {checks[check]: check.result() for check in done}


async def sights_of(interaction: discord.Interaction, rows: list[GameRow]) -> dict[int, Sight]:
    """By game. All but the first few private threads stay IF_INVITED."""
    known = {row.id: _at_a_glance(interaction, row) for row in rows}
    doubtful = {row.place.channel_id: row.id for row in rows if known[row.id] is Sight.IF_INVITED}
    asked = await _of_threads(interaction, doubtful)
    return known | {doubtful[thread]: sight for thread, sight in asked.items()}


async def in_sight(interaction: discord.Interaction, tables: Tables) -> InSight:
    """The same judgement for a whole server, whose past games are too many to take one by one."""
    guild_id, guild = interaction.guild_id or 0, interaction.guild
    sight = InSight(guild_id, interaction.user.id, [interaction.channel_id or 0])
    for channel in guild.channels if guild else ():
        if _of_place(interaction, Place(guild_id, channel.id)) is Sight.OPEN:
            sight.places.append(channel.id)
        threads = _of_place(interaction, Place(guild_id, ANY_THREAD, channel.id, private=True))
        if threads is Sight.OPEN:
            sight.all_threads_of.append(channel.id)
        elif threads is Sight.IF_INVITED:
            sight.public_threads_of.append(channel.id)
    doubtful = await queries.threads_in_doubt(tables, sight, MOST_CHECKS)
    asked = await _of_threads(interaction, doubtful)
    sight.places += [thread for thread in asked if asked[thread] is Sight.OPEN]
    return sight
