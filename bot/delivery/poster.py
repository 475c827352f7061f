"""Sending one screen to a channel or a person."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import discord

from bot.delivery.fallback import as_much_as_fits
from bot.table import queries
from bot.table.fingerprints import fingerprint
from bot.table.management import maintenance
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.screen import Screen
from storage.values import Sent

DMS_TOO_FAST = 40003
GONE = (10003, 10004)
"""The channel, or the server, no longer exists."""

Receipts = dict[str, discord.Message]
"""By nonce: the messages of an outbox item that have arrived."""


def is_gone(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in GONE


def refused(error: discord.HTTPException) -> bool:
    """Whether waiting would not help."""
    return error.status < 500 and error.status != 429 and error.code != DMS_TOO_FAST


def fingerprint_of(screen: Screen) -> str:
    """Of all that an edit would change."""
    return fingerprint([screen.content, screen.rows])


@dataclass
class Poster:
    """`nonce` and `receipts` are the same on every try at an outbox item.

    By the nonce Discord drops a quick repeat. By the receipts the bot makes no repeat at all,
    however long it is unable to record that the item has gone.
    """

    client: discord.Client
    tables: Tables
    table: Table
    nonce: str
    receipts: Receipts
    retry: bool
    posted: Sent | None = None
    """What has gone to the game's channel."""

    @property
    def channel(self) -> discord.PartialMessageable:
        # Archived threads are not in discord.py's cache, but a message reopens them.
        place = self.table.row.place
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    async def awake(self, user_ids: Iterable[int]) -> list[int]:
        """Those who are neither away nor in their quiet hours."""
        now = self.tables.clock()
        free = {user: await queries.availability(self.tables, user) for user in user_ids}
        return [user for user in free if free[user].reachable(now) <= now]

    async def to_ping(self, user_ids: Iterable[int]) -> list[int]:
        """Those who are awake, and will not hear of this table from their daily summary."""
        now, row = self.tables.clock(), self.table.row
        free = {user: await queries.availability(self.tables, user) for user in user_ids}
        return [u for u in free if free[u].reachable(now) <= now and not free[u].summarised(row)]

    async def wants_dms(self, user_id: int) -> bool:
        return (await queries.preferences_of(self.tables, user_id)).by_dm

    async def wants_turns_by_dm(self, user_id: int) -> bool:
        return (await queries.preferences_of(self.tables, user_id)).turns_by_dm

    async def post(
        self, screen: Screen, ping: Iterable[int] = (), roles: Sequence[int] = ()
    ) -> discord.Message:
        """In the game's channel. It is silent unless it pings someone, who has to be `awake`."""
        users = list(ping)
        allowed = discord.AllowedMentions(
            users=[*map(discord.Object, users)], roles=[*map(discord.Object, roles)]
        )
        message = await self.send(self.channel, screen, allowed, silent=not (users or roles))
        seats = [n for n, seat in enumerate(self.table.row.seats) if seat.user_id in users]
        self.posted = Sent(self.channel.id, message.id, fingerprint_of(screen), seats)
        if self.table.row.table_state.channel_lost:
            await maintenance.regain_channel(self.tables, self.table.id)
        return message

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, mentioned: Iterable[int] = ()
    ) -> bool:
        """False if it is deleted, archived or past its quota of edits. Its picture stays.

        An edit pings nobody, but only those `mentioned` keep their highlight.
        """
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await message.edit(
                content=screen.content,
                embeds=screen.embeds(),
                view=screen.view(self.tables.era),
                allowed_mentions=discord.AllowedMentions(users=[*map(discord.Object, mentioned)]),
            )
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            return False
        except discord.RateLimited:
            return False  # The game's posts should not wait for an edit.
        return True

    async def direct(self, user_id: int, screen: Screen) -> None:
        channel = await self.client.create_dm(discord.Object(user_id))
        silent = not await self.awake([user_id])
        await self.send(channel, screen, discord.AllowedMentions.none(), silent=silent, suffix="d")

    async def send(
        self,
        channel: discord.abc.Messageable,
        screen: Screen,
        allowed: discord.AllowedMentions,
        *,
        silent: bool,
        suffix: str = "",
    ) -> discord.Message:
        nonce = self.nonce + suffix

        async def attempt(screen: Screen) -> discord.Message:
            return await channel.send(
                screen.content,
                files=screen.files(),
                embeds=screen.embeds(),
                view=screen.view(self.tables.era),
                nonce=nonce,
                silent=silent,
                allowed_mentions=allowed,
            )

        if nonce not in self.receipts:
            self.receipts[nonce] = await as_much_as_fits(attempt, screen, self.table.id)
        return self.receipts[nonce]
