"""Finding a league, and changing it in one transaction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.tables import Tables
from rules.core.game import AnyGame
from storage import games, leagues
from storage.database import Session
from storage.league_rows import Ending, League, Listed, Stage


class LeagueChange(NamedTuple):
    db: Session
    league: League
    now: float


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


@asynccontextmanager
async def changing(tables: Tables, league_id: int) -> AsyncIterator[LeagueChange]:
    """Raising leaves everything as it was."""
    async with tables.writing() as (db, now):
        league = await require(db, league_id)
        yield LeagueChange(db, league, now)
        await leagues.save(db, league, now)


def last_games(league: League) -> dict[int, int]:
    """By player: the id of their latest game."""
    opened = (table for played in league.rounds for table in played.tables)
    return {index: table.game_id for table in opened if table.game_id for index in table.players}


def close(league: League, ending: Ending, now: float) -> None:
    """Games under way go on, and no longer count. Each player is told at their latest table."""
    latest = last_games(league)
    league.untold = sorted({latest[index] for index in league.active if index in latest})
    league.stage, league.ending, league.ends_at, league.step_at = Stage.CLOSED, ending, None, now
    league.owe_post(now)
    league.owe_edit(now)
