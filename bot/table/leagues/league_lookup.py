"""Finding leagues, and a league's game and threads."""

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.tables import Tables
from rules.core.game import AnyGame
from storage import games, leagues
from storage.database import Session
from storage.league_rows import League, Listed


async def require(db: Session, league_id: int) -> League:
    if league := await leagues.by_id(db, league_id):
        return league
    raise Denied(Why.LEAGUE_GONE)


async def get(tables: Tables, league_id: int) -> League:
    return await require(tables.database.latest, league_id)


async def game_of(tables: Tables, league: League) -> AnyGame:
    return await tables.library.load(tables.database.latest, league.kind, league.pack_hash)


async def of_server(tables: Tables, guild_id: int) -> list[Listed]:
    return await leagues.of_guild(tables.database.latest, guild_id)


async def of_player(tables: Tables, user_id: int) -> list[int]:
    return await leagues.of_player(tables.database.latest, user_id)


async def threads(tables: Tables, league: League) -> dict[int, int]:
    """By game: the channel of each of the latest round's tables that the bot can post in."""
    opened = [t.game_id for played in league.rounds[-1:] for t in played.tables if t.game_id]
    rows = await games.among(tables.database.latest, opened)
    return {row.id: row.place.channel_id for row in rows if not row.table_state.channel_lost}
