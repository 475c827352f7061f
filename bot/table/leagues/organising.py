"""What a league's organiser can do, as can whoever manages its server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.table.fingerprints import fingerprint
from bot.table.leagues import entries, league_change, league_lookup, league_options
from bot.table.leagues.league_change import LeagueChange
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Tables
from storage.league_rows import Ending, League, Player, Presence, Stage
from storage.rows import NOBODY


def may_organise(league: League, person: Person) -> bool:
    return person.id == league.organiser.user_id or person.manager


def require_organiser(league: League, person: Person) -> None:
    entries.require_open(league)
    if may_organise(league, person):
        return
    if league.organiser.user_id == NOBODY:
        raise Denied(Why.ORGANISER_GONE)
    raise Denied(About(Why.NOT_THE_ORGANISER, league.organiser.name))


def player_key(league: League, player: Player) -> str:
    """For a menu, since a player's index can change during sign-up."""
    return fingerprint([league.id, player.user_id])


def removable(league: League, key: str) -> Player:
    for player in league.players:
        if player_key(league, player) == key and player.presence is not Presence.REMOVED:
            return player
    raise Denied(Why.NO_LONGER_IN_LEAGUE)


@asynccontextmanager
async def _organising(tables: Tables, league_id: int, by: Person) -> AsyncIterator[LeagueChange]:
    async with league_change.changing(tables, league_id) as change:
        require_organiser(change.league, by)
        yield change


async def start(tables: Tables, league_id: int, by: Person) -> League:
    async with _organising(tables, league_id, by) as (_, league, now):
        if league.stage is Stage.RUNNING:
            raise Denied(Why.LEAGUE_STARTED)
        fewest = league_options.fewest_players(league, await league_lookup.game_of(tables, league))
        if len(league.active) < fewest:
            raise Denied(About(Why.TOO_FEW_FOR_LEAGUE, fewest))
        league.players = [league.players[index] for index in league.active]
        league.stage, league.ends_at, league.step_at = Stage.RUNNING, None, now
        league.owe_edit(now)
    return league


async def remove(tables: Tables, league_id: int, by: Person, key: str) -> tuple[League, Player]:
    async with _organising(tables, league_id, by) as (_, league, now):
        player = removable(league, key)
        player.presence = Presence.REMOVED
        league.owe_edit(now)
    return league, player


async def end_round(tables: Tables, league_id: int, by: Person, number: int) -> None:
    """By its number, so that a stale press cannot end the next."""
    async with _organising(tables, league_id, by) as (_, league, now):
        if not (number == len(league.rounds) > 0 and league.rounds[-1].unfinished):
            raise Denied(Why.ROUND_OVER)
        if league.rounds[-1].unopened:
            raise Denied(Why.ROUND_OPENING)
        league.ends_at = league.step_at = now


async def close(tables: Tables, league_id: int, by: Person) -> None:
    async with _organising(tables, league_id, by) as (_, league, now):
        league_change.close(league, Ending.BY_ORGANISER, now)
