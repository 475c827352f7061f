"""What a person may see and do in a game's channel, judged from anywhere."""

import discord

from storage.rows import Place

UNKNOWN_CHANNEL = 10003


async def find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Without the members intent there is no member list, so this asks Discord."""
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound:
        return None


def granted_in(
    channel: discord.abc.GuildChannel, member: discord.Member, *, thread: bool = False
) -> discord.Permissions:
    """In the channel, or in any thread of it, private or not."""
    if not thread:
        granted = channel.permissions_for(member)
    else:
        # A text channel's own method takes files and embeds away with Send Messages.
        granted = discord.abc.GuildChannel.permissions_for(channel, member)
        granted.send_messages = granted.send_messages_in_threads
    return granted if granted.view_channel else discord.Permissions.none()


def channel_in_sight(guild: discord.Guild, place: Place) -> discord.abc.GuildChannel | None:
    """The place's channel, or its thread's parent; None if that is deleted or hidden from the bot.

    A hidden one arrives with a false name, and with one overwrite that shuts everyone out.
    """
    channel = guild.get_channel(place.parent_id or place.channel_id)
    return channel if channel and channel.permissions_for(guild.me).view_channel else None


def inherited(
    guild: discord.Guild, member: discord.Member, place: Place
) -> discord.Permissions | None:
    """As `permissions_in`, with no request: it leaves out who is in a private thread."""
    channel = channel_in_sight(guild, place)
    if channel is None:
        return None
    return granted_in(channel, member, thread=place.parent_id is not None)


def needs_invitation(granted: discord.Permissions, place: Place) -> bool:
    return place.private and granted.view_channel and not granted.manage_threads


async def in_thread(client: discord.Client, user_id: int, thread_id: int) -> bool | None:
    """None if the thread is deleted, or is a private one that the bot is not in."""
    try:
        await client.http.get_thread_member(thread_id, user_id)
    except discord.NotFound as error:
        return None if error.code == UNKNOWN_CHANNEL else False
    except discord.Forbidden:
        return None
    return True


async def permissions_in(
    client: discord.Client, user: discord.abc.Snowflake, place: Place
) -> discord.Permissions | None:
    """None if the place is deleted or hidden from the bot; none at all for an outsider.

    It makes two requests at most, and one for a member of that server.
    """
    guild = client.get_guild(place.guild_id)
    if guild is None:
        return discord.Permissions.none()
    if channel_in_sight(guild, place) is None:
        return None
    known = user if isinstance(user, discord.Member) and user.guild.id == guild.id else None
    member = known or await find_member(guild, user.id)
    granted = inherited(guild, member, place) if member else discord.Permissions.none()
    if granted is None or not needs_invitation(granted, place):
        return granted
    invited = await in_thread(client, user.id, place.channel_id)
    if invited is None:
        return None
    return granted if invited else discord.Permissions.none()


async def can_see(client: discord.Client, user: discord.abc.Snowflake, place: Place) -> bool:
    granted = await permissions_in(client, user, place)
    return granted is not None and granted.view_channel


def place_of(guild_id: int, channel_id: int, channel: object) -> Place:
    if isinstance(channel, discord.Thread | discord.app_commands.AppCommandThread):
        private = channel.type is discord.ChannelType.private_thread
        return Place(guild_id, channel_id, channel.parent_id, private)
    return Place(guild_id, channel_id)
