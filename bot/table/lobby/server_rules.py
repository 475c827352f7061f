"""Where a server lets games be opened, and by whom."""

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.tables import Request
from storage.guilds import GuildSettings


def require_allowed_place(request: Request, server: GuildSettings) -> None:
    place = request.place
    if server.channels and not {place.channel_id, place.parent_id} & set(server.channels):
        raise Denied(Why.CHANNEL_NOT_ALLOWED)


def require_may_open(request: Request, server: GuildSettings) -> None:
    require_allowed_place(request, server)
    person = request.person
    if server.openers and not person.manager and person.roles.isdisjoint(server.openers):
        raise Denied(Why.NOT_AN_OPENER)
