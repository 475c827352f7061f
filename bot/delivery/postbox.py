"""Sending one screen to a channel or a person."""

import logging
from collections.abc import Iterable, Sequence

import discord

from bot.table import clocks, upkeep
from bot.table.table import Table
from bot.table.tables import Tables
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

UNACCEPTABLE = (400, 413)
"""Statuses for a message that would be refused again as it is."""
DMS_TOO_FAST = 40003


def refused(error: discord.HTTPException) -> bool:
    """Whether waiting would not help."""
    return error.status < 500 and error.status != 429 and error.code != DMS_TOO_FAST


class Postbox:
    """`nonce` is the same on every try at a letter, so that Discord drops a quick repeat."""

    def __init__(
        self, client: discord.Client, tables: Tables, table: Table, nonce: str, *, retry: bool
    ) -> None:
        self.client = client
        self.tables = tables
        self.table = table
        self.nonce = nonce
        self.retry = retry

    @property
    def channel(self) -> discord.PartialMessageable:
        # Archived threads are not in discord.py's cache, but a message reopens them.
        place = self.table.row.place
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    async def awake(self, user_ids: Iterable[int]) -> list[int]:
        """Those who are neither away nor in their quiet hours."""
        now = self.tables.clock()
        async with self.tables.database.reading() as db:
            return [u for u in user_ids if (await clocks.availability(db, u)).reachable(now) <= now]

    async def post(
        self, screen: Screen, ping: Iterable[int] = (), roles: Sequence[int] = ()
    ) -> discord.Message:
        """In the game's channel. It is silent unless someone is pinged."""
        users = await self.awake(ping)
        allowed = discord.AllowedMentions(
            users=[*map(discord.Object, users)], roles=[*map(discord.Object, roles)]
        )
        message = await self.send(self.channel, screen, allowed, silent=not (users or roles))
        if self.table.row.house.stranded:
            await upkeep.unstrand(self.tables, self.table.id)
        return message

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
        async def attempt(screen: Screen) -> discord.Message:
            return await channel.send(
                screen.content,
                files=screen.files(),
                embeds=screen.embeds(),
                view=screen.view(),
                nonce=self.nonce + suffix,
                silent=silent,
                allowed_mentions=allowed,
            )

        try:
            return await attempt(screen)
        except discord.HTTPException as error:
            if error.status not in UNACCEPTABLE or not (screen.pictures or screen.box):
                raise
            log.warning("game %d: a post was refused (%s); sending text", self.table.id, error.code)
            return await attempt(Screen(screen.lines, rows=screen.rows))
