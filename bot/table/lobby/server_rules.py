"""Where a server lets games be opened, and by whom."""

from collections.abc import Callable

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.tables import Request, Tables
from storage import guilds
from storage.values import GuildSettings


def require_allowed_place(request: Request, server: GuildSettings) -> None:
    place = request.place
    if server.channels and not {place.channel_id, place.parent_id} & set(server.channels):
        raise Denied(Why.CHANNEL_NOT_ALLOWED)


def require_may_open(request: Request, server: GuildSettings) -> None:
    require_allowed_place(request, server)
    person = request.person
    if server.openers and not person.manager and person.roles.isdisjoint(server.openers):
        raise Denied(Why.NOT_AN_OPENER)


async def change(
    tables: Tables, guild_id: int, edit: Callable[[GuildSettings], GuildSettings]
) -> GuildSettings:
    async with tables.writing() as (db, _):
        server = edit(await guilds.get(db, guild_id))
        await guilds.put(db, guild_id, server)
    return server
