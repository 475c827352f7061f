"""Points and tie-breaks."""

import pytest

from bot.table.leagues.standings import points_for, standings
from storage.facts import Who
from storage.league_rows import League, LeagueTable, Placing, Player, Posts, Round, Stage

NAMES = "ABCDEFGH"


def table(names, *placings, played_out=True):
    return LeagueTable([*map(NAMES.index, names)], 1, [*placings] or None, played_out)


def beat(names, score=0):
    return table(names, Placing(12, won=True, score=score), Placing())


def team(names, *, won=False, score=0, played_out=True):
    return table(names, *[Placing(won=won, score=score)] * len(names), played_out=played_out)


def ranked(*rounds, players=4, cooperative=False):
    league = League(1, 1, 1, "toy", "Cup", Who(1, "A"), Posts(), Stage.RUNNING)
    league.players = [Player(n + 1, name) for n, name in enumerate(NAMES[:players])]
    league.rounds, league.cooperative = [*rounds], cooperative
    return " ".join(f"{row.place}{row.player.name}{row.points}" for row in standings(league))


@pytest.mark.parametrize(
    ("field", "points"),
    [
        ([2, 1], [12, 0]),
        ([4, 3, 2, 1], [12, 8, 4, 0]),
        ([5, 4, 3, 2, 1], [12, 9, 6, 3, 0]),
        ([2, 2, 1], [9, 9, 0]),
    ],
)
def test_points_are_evenly_spaced_and_ties_share_them(field, points):
    assert [points_for(own, field) for own in field] == points


def test_a_win_ranks_above_a_bye_and_an_unbroken_tie_shares_its_place():
    assert ranked(Round([beat("BC"), beat("DE")], byes=[0]), players=5) == "1B12 1D12 3A12 4C0 4E0"


def test_stronger_opponents_count_before_score():
    first = Round([beat("AB", score=99), beat("CD"), beat("EF")])
    second = Round([beat("DF"), beat("EB"), table("AC")])
    assert ranked(first, second, players=6).startswith("1E24 2C12 3D12 4A12")


def test_score_is_the_last_tie_break():
    assert ranked(Round([beat("AB", score=1), beat("CD", score=2)])) == "1C12 2A12 3B0 3D0"


def test_teams_rank_by_win_and_score_and_then_by_having_played_on():
    unfinished, lost = team("AB", score=50, played_out=False), team("CD", score=40)
    played = Round([unfinished, lost, team("EF", won=True, score=1), team("GH", won=True, score=2)])
    assert ranked(played, players=8, cooperative=True) == "1G12 1H12 3E8 3F8 5C4 5D4 7A0 7B0"


def test_teams_have_no_points_until_all_have_finished():
    played = Round([team("AB", won=True), table("CD")])
    assert ranked(played, cooperative=True) == "1A0 1B0 1C0 1D0"


def test_whoever_left_a_winning_team_has_nothing():
    winners = table("AB", Placing(forfeit=True), Placing(won=True, score=3))
    assert ranked(Round([winners, team("CD")]), cooperative=True) == "1B12 2A0 2C0 2D0"
