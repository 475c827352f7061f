"""Who may open games, where, and how many."""

from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from storage import games
from storage.database import Session
from storage.rows import Place, Status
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


async def has_room(db: Session, user_id: int) -> bool:
    return await games.count_open(db, user_id) < MOST_OPEN_GAMES


async def require_room(db: Session, user_id: int) -> None:
    if not await has_room(db, user_id):
        raise Denied(About(Why.TOO_MANY_GAMES, MOST_OPEN_GAMES))


async def require_room_for_computers(db: Session, guild_id: int) -> None:
    if await games.count_unpeopled(db, guild_id, Status.RUNNING) >= MOST_COMPUTER_GAMES:
        raise Denied(About(Why.TOO_MANY_COMPUTER_GAMES, MOST_COMPUTER_GAMES))


def is_allowed(place: Place, server: GuildSettings) -> bool:
    return not server.channels or bool({place.channel_id, place.parent_id} & set(server.channels))


def is_opener(person: Person, server: GuildSettings) -> bool:
    return not server.openers or person.manager or not person.roles.isdisjoint(server.openers)


def require_allowed_place(request: Request, server: GuildSettings) -> None:
    if not is_allowed(request.place, server):
        raise Denied(Why.CHANNEL_NOT_ALLOWED)


def require_may_open(request: Request, server: GuildSettings) -> None:
    require_allowed_place(request, server)
    if not is_opener(request.person, server):
        raise Denied(Why.NOT_AN_OPENER)
