"""A table that the bot opens by itself, for people who are not there to press Join."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.table.deadlines import clocks
from bot.table.house_rules import default_rules
from bot.table.lobby.editing import LEFT_ALONE
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import games, settings
from storage.database import Session
from storage.rows import Place, Status


@asynccontextmanager
async def opening(tables: Tables, place: Place, kind: str) -> AsyncIterator[Change]:
    """An empty lobby with the server's defaults, to be filled in the same transaction.

    At `Place.new_thread`, its first post makes its thread, and no clock runs until then.
    """

    async def create(db: Session) -> Table:
        if not await games.is_free(db, place):
            raise Denied(Why.CHANNEL_IN_USE)
        row = await games.create(db, place, kind, tables.clock())
        server = await settings.of_guild(db, place.guild_id)
        row.table_state.rules = default_rules(server)
        row.table_state.channel_lost = place.awaits_thread
        return Table(row, tables.library.builtin(kind))

    async with tables.changing(create) as change:
        yield change


async def assign_place(tables: Tables, game_id: int, place: Place) -> Table:
    """Give a table that awaits its thread this place, unless another game has it."""
    async with tables.system_change(game_id) as change:
        here = await games.in_channel(change.db, place.channel_id)
        if change.row.place.awaits_thread and not (here and here.holds_channel):
            change.row.place = place
            change.row.table_state.channel_lost = False
            for seat, wait in change.row.waits.items():
                await clocks.start_wait(change, seat, wait.prompt)
            if change.row.status is Status.LOBBY:
                change.row.table_state.call_at = change.now + LEFT_ALONE
    return change.table


async def note_thread_refused(tables: Tables, game_id: int) -> None:
    async with tables.system_change(game_id) as change:
        change.row.table_state.thread_refused = True
