"""Who may open games, where, and how many."""

from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.tables import Request
from storage import games
from storage.database import Session
from storage.rows import Status
from storage.values import GuildSettings

MOST_OPEN_GAMES = 100
"""For one person, over all servers. Lobbies count."""
MOST_COMPUTER_GAMES = 50
"""For one server. These seat nobody, so the other cap would never count them."""
MOST_EMPTY_LOBBIES = 25
"""For one server. An organiser has no seat that could be counted."""


async def require_room_for_empty_lobby(db: Session, guild_id: int) -> None:
    """Once it has been created."""
    if await games.count_unpeopled(db, guild_id, Status.LOBBY) > MOST_EMPTY_LOBBIES:
        raise Denied(About(Why.TOO_MANY_EMPTY_LOBBIES, MOST_EMPTY_LOBBIES))


async def require_room(db: Session, user_id: int) -> None:
    if await games.count_open(db, user_id) >= MOST_OPEN_GAMES:
        raise Denied(About(Why.TOO_MANY_GAMES, MOST_OPEN_GAMES))


async def require_room_for_computers(db: Session, guild_id: int) -> None:
    if await games.count_unpeopled(db, guild_id, Status.RUNNING) >= MOST_COMPUTER_GAMES:
        raise Denied(About(Why.TOO_MANY_COMPUTER_GAMES, MOST_COMPUTER_GAMES))


def require_allowed_place(request: Request, server: GuildSettings) -> None:
    place = request.place
    if server.channels and not {place.channel_id, place.parent_id} & set(server.channels):
        raise Denied(Why.CHANNEL_NOT_ALLOWED)


def require_may_open(request: Request, server: GuildSettings) -> None:
    require_allowed_place(request, server)
    person = request.person
    if server.openers and not person.manager and person.roles.isdisjoint(server.openers):
        raise Denied(Why.NOT_AN_OPENER)
