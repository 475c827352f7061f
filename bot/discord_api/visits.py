"""Coming to a table from outside its channel: from a direct message, or another game's panel.

In the channel, Discord itself keeps out whoever has left the server, is timed out or cannot see it.
From outside, the bot has to. It hears of no change to a member, so it asks anew each time.
"""

import asyncio
from collections.abc import Iterable
from enum import Enum

import discord
from msgspec import Struct

from bot.discord_api.access import find_member, in_thread, inherited, needs_invitation
from bot.discord_api.errors import CONNECTION_LOST
from storage.rows import GameRow

UNANSWERED = (discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_LOST)


class Barrier(Enum):
    NOT_A_MEMBER = "That game is in a server that you, or I, have left."
    TIMED_OUT = "You are timed out in that game's server, so it is closed to you until that ends."
    HIDDEN = "That game is in a channel that you cannot see. Ask a moderator of its server."
    NO_ANSWER = "I cannot reach that game's server just now. Try again in a moment."


class Visit(Struct, frozen=True):
    row: GameRow
    member: discord.Member

    def begin(self, interaction: discord.Interaction) -> None:
        """From now on, the interaction counts as made in the game's channel."""
        interaction.extras[Visit] = self


def visit_of(interaction: discord.Interaction) -> Visit | None:
    visit: Visit | None = interaction.extras.get(Visit)
    return visit


class Visitor:
    """One person at one moment. It makes one request a server, and one a private thread."""

    def __init__(self, client: discord.Client, user: discord.abc.Snowflake) -> None:
        self._client = client
        self._user_id = user.id
        self._members: dict[int, discord.Member | Barrier] = {}
        if isinstance(user, discord.Member):
            self._members[user.guild.id] = user

    async def _ask_for(self, guild_id: int) -> discord.Member | Barrier:
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return Barrier.NOT_A_MEMBER if self._client.is_ready() else Barrier.NO_ANSWER
        if guild.unavailable:
            return Barrier.NO_ANSWER
        try:
            return await find_member(guild, self._user_id) or Barrier.NOT_A_MEMBER
        except UNANSWERED:
            return Barrier.NO_ANSWER

    async def _member(self, guild_id: int) -> discord.Member | Barrier:
        if guild_id not in self._members:
            self._members[guild_id] = await self._ask_for(guild_id)
        return self._members[guild_id]

    async def _sees(self, member: discord.Member, row: GameRow) -> bool | None:
        """None if the place is deleted, or hidden from the bot."""
        granted = inherited(member.guild, member, row.place)
        if granted is not None and needs_invitation(granted, row.place):
            return await in_thread(self._client, member.id, row.place.channel_id)
        return None if granted is None else granted.view_channel

    async def visit(self, row: GameRow) -> Visit | Barrier:
        """Where nothing says who can view the channel, only the players are let in."""
        member = await self._member(row.place.guild_id)
        if isinstance(member, Barrier):
            return member
        if member.is_timed_out():
            return Barrier.TIMED_OUT
        try:
            sees = await self._sees(member, row)
        except UNANSWERED:
            return Barrier.NO_ANSWER
        admitted = member.id in row.players if sees is None else sees
        return Visit(row, member) if admitted else Barrier.HIDDEN

    async def visit_all(self, rows: Iterable[GameRow]) -> dict[int, Visit | Barrier]:
        """By game."""
        games = {row.id: row for row in rows}
        await asyncio.gather(*map(self._member, {row.place.guild_id for row in games.values()}))
        return dict(zip(games, await asyncio.gather(*map(self.visit, games.values())), strict=True))
