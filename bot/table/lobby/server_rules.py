"""Where a server lets games be opened, and by whom."""

from bot.table.transaction.errors import Denied
from bot.table.transaction.tables import Request
from storage.guilds import GuildSettings


def require_allowed_place(request: Request, server: GuildSettings) -> None:
    place = request.place
    if server.channels and not {place.channel_id, place.parent_id} & set(server.channels):
        raise Denied("This server keeps games to certain channels; /games lists them.")


def require_may_open(request: Request, server: GuildSettings) -> None:
    require_allowed_place(request, server)
    person = request.person
    if server.openers and not person.manager and person.roles.isdisjoint(server.openers):
        raise Denied("On this server only certain roles open games. /games lists those to join.")
