"""How many games one person can keep open."""

from bot.table.transaction.errors import About, Denied, Why
from storage import games
from storage.database import Session

MOST_OPEN_GAMES = 100
"""For one person, over all servers. Lobbies count."""
MOST_COMPUTER_GAMES = 50
"""For one server. These seat nobody, so the other cap would never count them."""


async def require_room(db: Session, user_id: int) -> None:
    if await games.count_open(db, user_id) >= MOST_OPEN_GAMES:
        raise Denied(About(Why.TOO_MANY_GAMES, MOST_OPEN_GAMES))


async def require_room_for_computers(db: Session, guild_id: int) -> None:
    if await games.count_unpeopled(db, guild_id) >= MOST_COMPUTER_GAMES:
        raise Denied(About(Why.TOO_MANY_COMPUTER_GAMES, MOST_COMPUTER_GAMES))
