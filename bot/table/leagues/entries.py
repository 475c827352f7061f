"""Joining a league, leaving it, and coming back."""

from bot.table.leagues import league_change, league_options
from bot.table.lobby import game_limits
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Tables
from storage.league_rows import League, Player, Presence, Stage


def require_open(league: League) -> None:
    if league.stage not in (Stage.SIGN_UP, Stage.RUNNING):
        raise Denied(Why.LEAGUE_OVER)


def _admit(league: League, person: Person) -> None:
    if league.stage is Stage.RUNNING:
        raise Denied(Why.SIGN_UP_CLOSED)
    if len(league.active) >= (most := league_options.most_players(league)):
        raise Denied(About(Why.LEAGUE_FULL, most))
    league.players.append(Player(person.id, person.name))


async def join(tables: Tables, league_id: int, person: Person) -> League:
    """Once it has started, only someone who has dropped out can."""
    async with league_change.changing(tables, league_id) as (db, league, now):
        require_open(league)
        await game_limits.require_room(db, person.id)
        if (index := league.index_of(person.id)) is None:
            _admit(league, person)
            league.owe_edit(now)
        elif league.players[index].presence is Presence.OUT:
            league.players[index] = Player(person.id, person.name)
        elif league.players[index].presence is Presence.REMOVED:
            raise Denied(Why.REMOVED_FROM_LEAGUE)
        else:
            raise Denied(Why.ALREADY_IN_LEAGUE)
    return league


async def leave(tables: Tables, league_id: int, user_id: int) -> League:
    """Their results stay, and so does their seat in a game under way."""
    async with league_change.changing(tables, league_id) as (_, league, now):
        require_open(league)
        if (index := league.index_of(user_id)) is None or index not in league.active:
            raise Denied(Why.NOT_IN_LEAGUE)
        league.players[index].presence = Presence.OUT
        if league.stage is Stage.SIGN_UP:
            del league.players[index]
            league.owe_edit(now)
    return league
