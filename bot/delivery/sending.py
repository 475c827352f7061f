"""Turning one letter of the outbox into one request to Discord."""

import logging

import discord

from bot.table import letters, recap
from bot.table.errors import Unreadable
from bot.table.table import Table
from bot.table.tables import Tables
from bot.ui.artist import Artist
from bot.ui.lobby import lobby_screen
from bot.ui.posts import notice_post, turn_post
from bot.ui.screen import Screen
from storage import games
from storage.games import Status

log = logging.getLogger(__name__)

UNACCEPTABLE = (400, 413)
"""Statuses for a message that would be refused again as it is."""


class Sender:
    def __init__(self, client: discord.Client, tables: Tables, artist: Artist) -> None:
        self.client = client
        self.tables = tables
        self.artist = artist

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # Archived threads are not in discord.py's cache, but a message reopens them.
        place = table.row.place
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    async def send(self, table: Table, letter: letters.AnyLetter, nonce: str) -> None:
        """`nonce` is the same on every try, so Discord drops a quick repeat."""
        try:
            match letter:
                case letters.LobbyChanged():
                    await self._lobby(table, nonce)
                case letters.Notice():
                    screen = notice_post(table, letter)
                    await self._post(table, screen, nonce, letter.awaited, notify=True)
                case letters.TurnEnded():
                    await self._turn(table, letter, nonce)
        except Unreadable:
            log.error("game %d: a post was dropped, since its game cannot be read", table.id)

    async def _turn(self, table: Table, letter: letters.TurnEnded, nonce: str) -> None:
        async with self.tables.database.reading() as db:
            chapters = await recap.chapters(db, table, letter)
        screen = await turn_post(self.artist, table, letter, chapters)
        everyone = table.users(range(len(table.row.seats)))
        pinged = everyone if chapters[-1].state.over else letter.awaited
        await self._post(table, screen, nonce, pinged, notify=letter.notify)

    async def _post(
        self, table: Table, screen: Screen, nonce: str, pinged: list[int], *, notify: bool
    ) -> discord.Message:
        async def attempt(screen: Screen) -> discord.Message:
            return await self._channel(table).send(
                screen.content,
                files=screen.files(),
                embeds=screen.embeds(),
                view=screen.view(),
                nonce=nonce,
                silent=not notify,
                allowed_mentions=discord.AllowedMentions(users=[*map(discord.Object, pinged)]),
            )

        try:
            return await attempt(screen)
        except discord.HTTPException as error:
            if error.status not in UNACCEPTABLE:
                raise
            log.warning("game %d: a post was refused (%s); sending it plain", table.id, error.code)
            return await attempt(Screen(screen.lines, rows=screen.rows))

    async def _lobby(self, table: Table, nonce: str) -> None:
        screen, waiting = lobby_screen(table), table.row.status is Status.LOBBY
        if table.row.lobby_message_id:
            message = self._channel(table).get_partial_message(table.row.lobby_message_id)
            try:
                await message.edit(
                    content=screen.content,
                    embeds=screen.embeds(),
                    view=screen.view(),
                    allowed_mentions=discord.AllowedMentions.none(),
                )
            except discord.HTTPException as error:
                # Deleted, archived or past the edit quota: a new message does the job.
                if error.status >= 500 and waiting:
                    raise
            else:
                return
        if waiting:
            posted = await self._post(table, screen, nonce, [], notify=True)
            async with self.tables.database.writing() as db:
                await games.set_lobby_message(db, table.id, posted.id)
