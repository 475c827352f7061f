"""The choice of games, all of which share the one channel that the page shows."""

from collections.abc import Collection, Mapping
from contextlib import suppress

import discord

from bot.table import queries
from bot.table.lobby import computer_seats, lobbies
from bot.table.management import votes
from bot.table.transaction.errors import Denied
from bot.table.transaction.outbox_items import LobbyChanged, TurnEnded
from bot.table.transaction.tables import Request, Tables
from bot.ui.ids import Control, Verb
from bot.ui.lookup.game_list import title_of
from bot.ui.markup import bold, escape
from bot.ui.screen import Button, Screen, Style
from rules.core.effort import Strength
from rules.core.game import AnyGame
from rules.core.lessons.lesson import lesson_of
from storage import history, posts
from storage.rows import GameRow, Place, Status

ADVICE = "**Learn** is a guided game of a few minutes. **Play** seats you with computer players."
GUIDE = (
    "-# At the top of the page, **Viewing as** plays the other seats, and **Skip a day** shows "
    "what happens to a late player. Type / for the commands."
)
IN_THE_WAY = "Another game like this one is set aside already. End this one first, with /game end."


def choice_screen(kinds: Collection[type[AnyGame]]) -> Screen:
    pitches = [f"{bold(kind.title)}: {escape(kind.pitch)}" for kind in kinds]
    learn = [
        Button(f"Learn {kind.title}", Control(Verb.LEARN, key=kind.id), Style.success)
        for kind in kinds
        if lesson_of(kind)
    ]
    play = [
        Button(f"Play {kind.title}", Control(Verb.NEW, key=kind.id), Style.primary)
        for kind in kinds
    ]
    return Screen(["## Choose a game", *pitches, "", ADVICE, GUIDE], rows=[learn, play])


class Chooser:
    """A channel holds one game, so each of the others waits in a side channel for its kind."""

    def __init__(
        self,
        tables: Tables,
        channel: discord.PartialMessageable,
        side_channels: Mapping[str, int],
    ) -> None:
        self._tables, self._channel, self._side_channels = tables, channel, side_channels
        self._guild_id = channel.guild_id or 0

    async def _game_in(self, channel_id: int) -> GameRow | None:
        rows = await queries.open_games_in(self._tables, self._guild_id)
        return next((row for row in rows if row.place.channel_id == channel_id), None)

    async def _move(self, game: GameRow, channel_id: int, remark: str) -> None:
        """With a new post of its lobby, or of its last board and its open votes."""
        if game.status is Status.LOBBY and game.lobby_message_id:
            with suppress(discord.NotFound):
                await self._channel.get_partial_message(game.lobby_message_id).delete()
        await self._channel.send(f"{bold(title_of(self._tables.library, game))} {remark}")
        async with self._tables.system_change(game.id) as change:
            row = change.row
            row.place, row.lobby_message_id = Place(self._guild_id, channel_id), None
            await posts.drop_newest(change.db, row.id)
            if channel_id != self._channel.id:
                return
            if row.status is Status.LOBBY:
                await change.post(LobbyChanged())
            elif last := await history.last_frame(change.db, row.id, row.announced, row.announced):
                at = last.position
                await change.post(TurnEnded(last.move - 1, row.announced, at, at))
                votes.ask_again(change)

    async def _show(self, game: GameRow) -> None:
        await self._move(game, self._channel.id, "goes on from here.")

    async def in_use(self) -> bool:
        return await self._game_in(self._channel.id) is not None

    async def resume(self) -> None:
        if here := await self._game_in(self._channel.id):
            await self._show(here)

    async def choose(self, request: Request, kind: str) -> None:
        here = await self._game_in(self._channel.id)
        if here and here.kind == kind:
            await self._show(here)
            return
        if here:
            aside = self._side_channels[here.kind]
            if await self._game_in(aside):
                raise Denied(IN_THE_WAY)
            await self._move(here, aside, "is set aside. Choose it again to go on.")
        if waiting := await self._game_in(self._side_channels[kind]):
            await self._show(waiting)
            return
        table = await lobbies.open_lobby(self._tables, request, kind)
        counts = table.game.seats_for(table.options)
        for _ in range(min(max(counts[0], 2), counts[-1]) - 1):
            await computer_seats.add_computer(self._tables, request, Strength.QUICK)
