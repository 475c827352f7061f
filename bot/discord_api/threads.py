"""Public threads, each for one table."""

from typing import Final, TypeGuard

import discord

from bot.discord_api.access import granted_in
from bot.discord_api.permissions import lacking

WEEK_IN_MINUTES: Final = 10080


def can_branch(channel: object) -> TypeGuard[discord.TextChannel]:
    return isinstance(channel, discord.TextChannel) and not channel.is_news()


def may_open_thread(channel: object) -> bool:
    """And post a game in it."""
    if not can_branch(channel):
        return False
    return not lacking(granted_in(channel, channel.guild.me, thread=True), thread=True, new=True)


async def open_public_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    return await channel.create_thread(
        name=name, type=discord.ChannelType.public_thread, auto_archive_duration=WEEK_IN_MINUTES
    )
