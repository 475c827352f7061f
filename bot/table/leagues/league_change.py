"""Changing a league in one transaction, and closing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.table.leagues import league_lookup
from bot.table.transaction.tables import Tables
from storage import leagues
from storage.database import Session
from storage.league_rows import Ending, League, Stage


class LeagueChange(NamedTuple):
    db: Session
    league: League
    now: float


@asynccontextmanager
async def changing(tables: Tables, league_id: int) -> AsyncIterator[LeagueChange]:
    """Raising leaves everything as it was."""
    async with tables.writing() as (db, now):
        league = await league_lookup.require(db, league_id)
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
