"""Calling a game off. This works even if its saved state cannot be read."""

from contextlib import suppress

from bot.table.errors import Denied, Unreadable
from bot.table.letters import LobbyChanged, Notice
from bot.table.people import Person
from bot.table.table import Table
from bot.table.tables import Request, Tables
from storage import drafts
from storage.games import Status


def require_may_end(table: Table, person: Person) -> None:
    if not table.row.status.open:
        raise Denied("This game is already over.")
    if not (table.seats_of(person) or person.moderator):
        raise Denied("Only a player, or someone who may manage messages here, can end this game.")


async def end(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        table = change.table
        require_may_end(table, request.person)
        if table.running:
            lines = [f"{request.person.name} ended the game early, so nobody wins."]
            with suppress(Unreadable):
                lines += table.game.words.standings(table.view(None), table.names)
            await change.post(Notice("Game over", lines))
        else:
            await change.post(LobbyChanged())
        table.row.status = Status.ENDED
        await drafts.keep_only(change.db, table.id, ())
    return table
