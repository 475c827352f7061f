"""Drawing a league's next round."""

from typing import NamedTuple

from bot.table.leagues import league_options, pairing
from bot.table.leagues.pairing import Group
from bot.table.leagues.standings import standings
from storage.league_rows import League, LeagueTable, Round


class Draw(NamedTuple):
    round: Round
    schedule: list[list[Group]]


def _earlier(league: League) -> list[Group]:
    tables = [table.players for played in league.rounds for table in played.tables]
    return tables + [[index] for played in league.rounds for index in played.byes]


def draw(league: League, size: int, fewest: int, seed: int) -> Draw:
    """Whoever is left at a table of fewer than the game needs has a bye.

    Teams are only mixed: putting the leaders in one would keep them ahead.
    """
    active, earlier, schedule = league.active, _earlier(league), league.schedule
    if league_options.is_round_robin(league):
        schedule = schedule or pairing.round_robin(active, size, seed)
        groups = [[n for n in group if n in active] for group in schedule[len(league.rounds)]]
    else:
        points = {row.index: 0 if league.cooperative else row.points for row in standings(league)}
        groups = pairing.swiss({n: points[n] for n in active}, size, earlier, seed)
    full = pairing.seated((group for group in groups if len(group) >= fewest), earlier)
    byes = [index for group in groups if len(group) < fewest for index in group]
    return Draw(Round([*map(LeagueTable, full)], byes), schedule)
