"""Stopping a game when its channel is shut to the bot, and going on when it opens again.

A failed post stops a game too, but the next post may be a day away, with a clock running.
"""

import discord

from bot.delivery.outbox_sender import OutboxSender
from bot.discord_api.access import inherited
from bot.table import queries
from bot.table.management import maintenance
from storage.rows import Place

Channel = discord.abc.GuildChannel | discord.Thread


def _shut(guild: discord.Guild, place: Place, thread: discord.Thread | None) -> bool:
    mine = inherited(guild, guild.me, place)
    if mine is None or not mine.send_messages:
        return True
    return thread is not None and thread.locked and not mine.manage_threads


async def review(sender: OutboxSender, guild: discord.Guild, channel: Channel | None) -> None:
    """The games in that channel and its threads; or with none, in the whole server."""
    under = channel.id if channel else None
    async for game_id, place, lost in queries.locations(sender.tables, guild.id, under):
        if guild.unavailable:
            return
        # An archived thread is not in the cache.
        cached = guild.get_thread(place.channel_id)
        shut = _shut(guild, place, channel if isinstance(channel, discord.Thread) else cached)
        if shut and not lost:
            await maintenance.lose_channel(sender.tables, game_id, place)
        elif lost and not shut:
            await sender.probe(game_id)


async def removed_from(sender: OutboxSender, thread: discord.Thread) -> None:
    """The bot can still post in a public thread, and with Manage Threads in any."""
    async for game_id, place, _ in queries.locations(sender.tables, thread.guild.id, thread.id):
        mine = inherited(thread.guild, thread.guild.me, place)
        if place.private and not (mine and mine.manage_threads):
            await maintenance.lose_channel(sender.tables, game_id, place)
            await sender.probe(game_id)
