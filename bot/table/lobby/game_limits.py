"""How many games one person can keep open."""

from bot.table.transaction.errors import Denied
from storage import games
from storage.database import Session

MOST_OPEN_GAMES = 100
"""For one person, over all servers. Lobbies count."""
MOST_COMPUTER_GAMES = 50
"""For one server. These seat nobody, so the other cap would never count them."""


async def require_room(db: Session, user_id: int) -> None:
    if await games.count_open(db, user_id) >= MOST_OPEN_GAMES:
        raise Denied(
            f"You are in {MOST_OPEN_GAMES} open games, which is the most for one person. "
            "Finish or leave one first; /games lists them."
        )


async def require_room_for_computers(db: Session, guild_id: int) -> None:
    if await games.count_unpeopled(db, guild_id) >= MOST_COMPUTER_GAMES:
        raise Denied(
            f"Computers are playing {MOST_COMPUTER_GAMES} games by themselves on this server, "
            "which is the most. Watch one of those with /games, or wait for one to end."
        )
