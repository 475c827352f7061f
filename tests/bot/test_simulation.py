"""What a simulation plays, and how it counts."""

import pytest
from msgspec.structs import replace

from bot.simulation.games import Plan, Played, play_one, read_strengths, table_for
from bot.simulation.report import in_words, never_used, rate, summed_up
from bot.simulation.running import play_games
from rules.catalogue import GAMES
from rules.core.computer.playout import play
from rules.core.effort import Strength
from rules.core.engine.milestones import Fell, TookTurn
from rules.core.engine.outcome import Outcome

KINGDOM = GAMES["kingdom"].builtin()


def report_of(*games):
    return summed_up("game", Plan(len(games)), 1, games)


def played(winners, teams=(), strengths=("quick",) * 3, usable=(), used=()):
    outcome = Outcome(winners, (), teams)
    return Played(0, "raid", [*strengths], ["A", "B", "C"], {*usable}, {*used}, outcome=outcome)


def rates(report, heading):
    return {name: each.rate for name, each in report.wins[heading].items()}


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_intervals_match_those_that_newcombe_published_for_wilsons_method(wins, games, low, high):
    assert (rate(wins, games).low, rate(wins, games).high) == (low, high)


def test_rivals_who_tie_share_the_win():
    report = report_of(played((0,)), played((0, 2)))
    assert rates(report, "seat") == {"1": 0.75, "2": 0, "3": 0.25}
    assert rates(report, "hero") == {"A": 0.75, "B": 0, "C": 0.25}
    assert report.wins.keys() == {"seat", "hero"}


def test_a_team_wins_once_a_game():
    teams, mixed = ((0, 1), (2,)), ("quick", "quick", "strong")
    report = report_of(*(played(winners, teams, mixed) for winners in [(0, 1), (2,), (2,), (2,)]))
    assert rates(report, "scenario") == {"raid": 0.25}
    assert rates(report, "strength") == {"quick": 0.25, "strong": 0.75}
    assert report.wins["strength"]["quick"].games == 4


def test_a_card_is_unused_only_if_no_game_that_had_it_used_it():
    first = report_of(played((0,), usable="abc", used="a"), played((0,), usable="ad", used="d"))
    assert first.never_used == ["b", "c"]
    assert never_used([first, report_of(played((0,), usable="abe", used="b"))]) == ["c", "e"]


def test_an_unfinished_game_is_named_and_wins_nothing():
    report = report_of(played((0,)), replace(played((1,)), seed=9, outcome=None))
    assert (report.games, report.finished, report.unfinished_seeds) == (2, 1, [9])
    assert rates(report, "seat")["1"] == 1


def test_each_strength_takes_each_seat_equally_often_in_each_mode():
    plan = Plan(1, players=2, strengths=read_strengths("Strong, random"))
    modes = len(KINGDOM.options()[0].settings)
    tables = [table_for(KINGDOM, plan, seed) for seed in range(5, 5 + 2 * modes)]
    assert len({(*seats, options["dungeon"]) for seats, options in tables}) == 2 * modes
    with pytest.raises(ValueError, match="choose from random, naive, quick, strong"):
        read_strengths("clever")


def test_the_report_is_the_same_in_one_process_or_two_and_skill_shows_in_it():
    plan = Plan(40, players=2, strengths=(Strength.QUICK, None))
    alone, shared = (play_games(KINGDOM, plan, jobs) for jobs in (1, 2))

    untimed = {"seconds": 0, "seconds_a_decision": {}}
    assert replace(alone, **untimed) == replace(shared, **untimed)
    assert alone.wins["strength"]["quick"].low > 0.5
    text = in_words(KINGDOM, alone)
    assert "Wins by strength, with 95% intervals" in text
    assert "A game lasts 18 turns" in text
    assert "Turns for each seat: 9 (the median)." in text
    assert "two turns: 0 of 40 games" in text


@pytest.mark.parametrize(("turns", "early"), [("", 1), ("01201", 1), ("0101010", 1), ("012012", 0)])
def test_a_fall_is_early_until_the_last_seat_has_had_its_second_turn(turns, early):
    game = replace(played(()), turns=[0, 0, 0])
    game.count([*(TookTurn(int(seat)) for seat in turns), Fell(), Fell()])
    game.count([*map(TookTurn, (0, 1, 2, 0, 1, 2)), Fell()])
    assert report_of(game, played(())).early_falls == early


def test_turns_per_seat_is_the_median_of_all_seats():
    games = (replace(played(()), turns=turns) for turns in ([1, 2, 30], [4, 5, 6]))
    assert report_of(*games).turns_per_seat == 4.5


def states_of(game, plan, seed):
    return [each.result.state for each in play(game, *table_for(game, plan, seed), seed)]


def test_super_dungeon_is_counted_as_its_worlds_show_it():
    game, found = GAMES["dungeon"].builtin(), set()
    for seed, difficulty in enumerate(("brutal", "gentle")):
        plan = Plan(1, players=3, options={"difficulty": difficulty})
        rounds, early = [set(), set(), set()], False
        for world in (state.world for state in states_of(game, plan, seed)):
            # A move that runs through the Consul's turn stops before anyone is activated.
            early |= len(world.living) < 3 and min(map(len, rounds)) < 2
            for seat, hero in enumerate(world.heroes):
                rounds[seat] |= {hero.activated} - {0}
        counted = play_one(game, plan, seed)
        assert (counted.turns, counted.early_fall) == ([*map(len, rounds)], early)
        found.add(early)
    assert found == {True, False}


def test_gargoyles_is_counted_as_its_last_world_shows_it():
    game, found = GAMES["gargoyles"].builtin(), set()
    for seed, players in enumerate((2, 2, 4, 4, 4)):
        plan = Plan(1, players=players, options={"scenario": "reawakening"})
        world, counted = states_of(game, plan, seed)[-1].world, play_one(game, plan, seed)
        turns = world.turns_taken + 1
        early = turns < 2 * players and any(hero.life == 0 for hero in world.heroes())
        assert sorted(counted.turns) == [(turns + n) // players for n in range(players)]
        assert counted.early_fall == early
        found.add(early)
    assert False in found


def test_an_amulet_player_has_two_turns_a_round():
    game, plan = GAMES["amulet"].builtin(), Plan(1, players=2, options={"mode": "competitive"})
    rounds = states_of(game, plan, 0)[-1].world.round
    assert play_one(game, plan, 0).turns == [2 * rounds] * 2
