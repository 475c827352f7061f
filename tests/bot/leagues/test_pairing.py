"""Who meets whom, and in which seat."""

import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.table.leagues.pairing import meetings, round_robin, seated, swiss, table_sizes


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(8, 4, [4, 4]), (9, 4, [3, 3, 3]), (5, 4, [3, 2]), (3, 4, [3]), (5, 2, [2, 2, 1])],
)
def test_tables_are_as_few_and_as_even_as_can_be(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize("players", range(2, 17))
def test_in_a_round_robin_of_pairs_all_meet_once_and_byes_and_first_turns_are_shared(players):
    rounds, earlier = round_robin(range(players), 2, seed=players), []
    for groups in rounds:
        assert sorted(n for group in groups for n in group) == [*range(players)]
        earlier += seated(groups, earlier)

    assert len(rounds) == players - 1 + players % 2
    assert [*meetings(earlier).values()] == [1] * players * (players - 1)
    byes = sorted(group[0] for group in earlier if len(group) == 1)
    assert byes == ([*range(players)] if players % 2 else [])
    first = Counter(group[0] for group in earlier if len(group) == 2)
    assert all(abs(first[n] - (players - 1) / 2) <= 1.5 for n in range(players))


@pytest.mark.parametrize(("players", "size", "most"), [(4, 4, 1), (9, 3, 4), (7, 4, 4), (16, 4, 7)])
def test_in_a_round_robin_of_larger_tables_everyone_meets(players, size, most):
    rounds = round_robin(range(players), size, seed=1)
    met = meetings(group for groups in rounds for group in groups)
    assert all(met[pair] for pair in combinations(range(players), 2))
    assert len(rounds) <= most


def season(players, size, rounds):
    """With results by lot. Gives every table, and the spread of points at each."""
    points, earlier, spreads, lot = dict.fromkeys(range(players), 0), [], [], Random(1)
    for number in range(rounds):
        groups = seated(swiss(points, size, earlier, number), earlier)
        assert sorted(n for group in groups for n in group) == [*points]
        for group in groups:
            spreads.append(max(map(points.get, group)) - min(map(points.get, group)))
            for place, player in enumerate(lot.sample(group, len(group))):
                points[player] += 12 * place // (len(group) - 1) if group[1:] else 12
        earlier += groups
    return earlier, spreads


@pytest.mark.parametrize(("players", "size", "rounds"), [(24, 4, 3), (200, 4, 5), (25, 2, 6)])
def test_swiss_rounds_repeat_no_meeting_or_bye_and_keep_like_points_together(players, size, rounds):
    tables, spreads = season(players, size, rounds)
    assert set(meetings(tables).values()) == {1}
    byes = [table[0] for table in tables if len(table) == 1]
    assert len(byes) == len(set(byes)) == (rounds if size == 2 else 0)
    assert sum(spreads) / len(spreads) < 5


def test_swiss_pairs_look_past_the_top_table_to_avoid_a_repeat_at_the_bottom():
    points = {0: 36, 1: 24, 2: 12, 3: 0}
    assert swiss(points, 2, [[2, 3]], seed=0) == [[0, 2], [1, 3]]


def test_the_bye_goes_to_the_lowest_who_has_had_fewest():
    assert swiss({0: 24, 1: 12, 2: 0}, 2, [[2]], seed=0) == [[0, 2], [1]]


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_the_same_table_goes_through_every_seat(size):
    earlier = []
    for _ in range(size):
        earlier += seated([[*range(size)]], earlier)
    assert all(sorted(seats) == [*range(size)] for seats in zip(*earlier, strict=True))


def test_starting_the_bot_loads_no_graph_library():
    check = "import sys, bot.client; sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
