"""A league's points, and the order that they put its players in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec import Struct

from storage.league_rows import League, LeagueTable, Placing, Player, Round, Stage

FIRST_PLACE = 12
"""It divides evenly among the places at a table of two to five."""
BYE = Placing(FIRST_PLACE)


class Standing(Struct):
    index: int
    player: Player
    by_round: list[int | None]
    """Points; None where there are none to show."""
    place: int = 0
    """Those whom no tie-break parts share one."""
    games: int = 0
    byes: int = 0
    wins: int = 0
    opposition: Fraction = Fraction(0)
    """The mean of the points of those they have played against."""
    score: int = 0

    @property
    def points(self) -> int:
        return sum(filter(None, self.by_round))

    @property
    def merit(self) -> tuple[int, int, Fraction, int]:
        return self.points, self.wins, self.opposition, self.score


class Team(NamedTuple):
    table: LeagueTable
    won: bool
    score: int
    points: int
    place: int


class TeamResult(NamedTuple):
    """The better of two is the greater."""

    won: bool
    score: int
    played_out: bool


def points_for(own: Any, field: Sequence[Any]) -> int:
    """Evenly spaced from the best of the field, which includes `own`, to the worst. Ties share."""
    beaten = sum(other < own for other in field) + Fraction(field.count(own) - 1, 2)
    return round(FIRST_PLACE * beaten / max(len(field) - 1, 1))


def teams_of(played: Round) -> list[Team]:
    """Best first: wins by score, then defeats, then games that were not played out.

    A defeat's score is passed over, as losing early can leave more life than a long fight does.
    """
    results = []
    for table in played.tables:
        if table.placings:
            won = any(placing.won for placing in table.placings)
            score = max(placing.score for placing in table.placings)
            results.append((table, TeamResult(won, score if won else 0, table.played_out)))
    field = [result for _, result in results]
    teams = [
        Team(table, own.won, own.score, points_for(own, field), 1 + sum(r > own for r in field))
        for table, own in results
    ]
    return sorted(teams, key=lambda team: team.place)


def _counted(league: League, played: Round) -> Iterator[tuple[LeagueTable, list[Placing]]]:
    """A team's points depend on the other teams, so they wait for the end of the round."""
    if not league.cooperative:
        yield from ((table, table.placings) for table in played.tables if table.placings)
    elif league.stage is Stage.CLOSED or not played.unfinished:
        for team in teams_of(played):
            own = team.table.placings or ()
            yield (
                team.table,
                [p if p.forfeit else Placing(team.points, p.won, team.score) for p in own],
            )


def standings(league: League) -> list[Standing]:
    rows = [Standing(n, each, [None] * len(league.rounds)) for n, each in enumerate(league.players)]
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    for number, played in enumerate(league.rounds):
        for index in played.byes:
            rows[index].by_round[number] = BYE.points
            rows[index].byes += 1
        for table, placings in _counted(league, played):
            for index, placing in zip(table.players, placings, strict=True):
                row = rows[index]
                row.by_round[number] = placing.points
                row.games += 1
                row.wins += placing.won
                row.score += 0 if placing.forfeit else placing.score
                opponents[index] += [other for other in table.players if other != index]
    points = [row.points for row in rows]
    for index, faced in opponents.items():
        if faced and not league.cooperative:
            rows[index].opposition = Fraction(sum(points[other] for other in faced), len(faced))
    rows.sort(key=lambda row: row.merit, reverse=True)
    for position, row in enumerate(rows):
        level = position and rows[position - 1].merit == row.merit
        row.place = rows[position - 1].place if level else position + 1
    return rows
