"""What a person may see and do in a game's channel, judged from anywhere."""

import discord

from storage.rows import Place


async def find_member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Without the members intent there is no member list, so this asks Discord."""
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound:
        return None


async def permissions_in(
    client: discord.Client, user: discord.abc.Snowflake, place: Place
) -> discord.Permissions | None:
    """None if the channel no longer exists; none at all for someone who cannot see it."""
    guild = client.get_guild(place.guild_id)
    if guild is None:
        return discord.Permissions.none()
    channel = guild.get_channel(place.parent_id or place.channel_id)
    if channel is None:
        return None
    known = isinstance(user, discord.Member) and user.guild.id == guild.id
    member = (
        user if known and isinstance(user, discord.Member) else await find_member(guild, user.id)
    )
    granted = channel.permissions_for(member) if member else discord.Permissions.none()
    if not granted.view_channel:
        return discord.Permissions.none()
    if place.private and not granted.manage_threads:
        try:
            await client.http.get_thread_member(place.channel_id, user.id)
        except (discord.NotFound, discord.Forbidden):
            return discord.Permissions.none()
    return granted


async def can_see(client: discord.Client, user: discord.abc.Snowflake, place: Place) -> bool:
    granted = await permissions_in(client, user, place)
    return granted is not None and granted.view_channel


def place_of(guild_id: int, channel_id: int, channel: object) -> Place:
    if isinstance(channel, discord.Thread | discord.app_commands.AppCommandThread):
        private = channel.type is discord.ChannelType.private_thread
        return Place(guild_id, channel_id, channel.parent_id, private)
    return Place(guild_id, channel_id)
