"""Computer players in positions that have one sensible answer."""

from random import Random

import pytest

from rules.amulet.computer.choice_heuristics import daunting
from rules.amulet.computer.estimates import turns_left
from rules.amulet.computer.fitted import lead
from rules.amulet.computer.layouts import BALANCED
from rules.amulet.computer.stamina import Fitness, Stakes, stamina
from rules.amulet.model.terms import Phase, Place
from rules.amulet.play.puzzle.advice import Aim, best, best_by, winnable
from rules.core.computer.search import choose
from rules.core.effort import Strength
from tests.rules.amulet.given import plain, position
from tests.rules.amulet.scenes import knowing, team
from tests.rules.amulet.test_solver import GRIDS, fought, puzzle_of, random_card

either_strength = pytest.mark.parametrize("strength", Strength)
STAKES = Stakes(fight=8, knockout=8, weapon=1, risk=0.1)


def chosen(game, strength, seat=0):
    return choose(game.game, game.view(seat), game.prompt(seat), 0, strength)


def test_turns_left_follow_the_order_from_the_leader():
    game = position(3)
    game.real.leader = 1
    game.start(2, Phase.MORNING, game.real.rounds - 1)
    assert [turns_left(game.game.position(game.view()), seat) for seat in range(3)] == [4, 3, 3]


def test_health_is_worth_something_only_while_there_are_turns_to_use_it():
    hale, hurt = Fitness(4, 0, 6, 6), Fitness(4, 0, 4, 6)
    assert stamina(0, hale, STAKES) == stamina(0, hurt, STAKES)
    assert stamina(4, hale, STAKES) > stamina(4, hurt, STAKES) + 1


@either_strength
def test_it_repairs_when_it_has_nothing_to_fight_with(strength):
    game = plain()
    game.damaged("club", "pick", "axe")
    game.monster("imp", "X.X/111")
    assert chosen(game.start(), strength) == "fair"


@either_strength
def test_it_heals_before_a_fight_that_would_knock_it_out(strength):
    for health, place in (1, "monastery"), (6, "lair"):
        game = plain()
        game.arm("club")
        game.monster("imp", "X.X/111")
        game.player().health = health
        assert chosen(game.start(), strength) == place


@either_strength
def test_it_clears_the_estate_when_the_last_player_cannot(strength):
    game = team()
    game.monster("imp", "X.X/111", at=Place.ESTATE)
    game.monster("hag", at=Place.VILLAGE)
    game.player(1).place = Place.ESTATE
    assert chosen(game.start(phase=Phase.EVENING), strength) == "estate"


@either_strength
def test_it_faces_a_legend_only_if_it_can_reach_every_one_that_is_unseen(strength):
    for other, goes in ("X.X/...", True), ("X../..X", False):
        game = team()
        game.omen("b", 2)
        game.real.legends_left_out.cards = []
        game.legend("wyrm", "X.X/...")
        game.legend("drake", other, in_deck=True)
        game.arm("club")
        assert (chosen(game.start(), strength) == "dungeon") is goes


@either_strength
def test_it_goes_where_it_can_pay_for_its_oath_and_pays(strength):
    game = team()
    game.oath("alms", place="shop", price={"coins": 3})
    game.monster("imp", at=Place.VILLAGE)
    game.start()

    game.play(chosen(game, strength))
    game.play(chosen(game, strength))

    assert game.player().kept


def test_a_quick_player_thinks_as_hard_against_rivals_as_with_teammates():
    rival, teammate = (
        game.game.effort(game.start().view(0), Strength.QUICK) for game in (plain(), team())
    )
    assert rival == teammate


@pytest.mark.parametrize(("tiles", "out_of_reach"), [((), True), (("armoury",), False)])
def test_it_counts_a_third_weapon_when_it_sizes_up_a_legend(tiles, out_of_reach):
    game = knowing(*tiles)
    game.real.legends_left_out.cards = []
    game.legend("wyrm", "X...X/...../..X..")
    for weapon in ("club", "pick", "axe"):
        game.arm(weapon, "#")
    assert daunting(game.game.position(game.start().state), 0) is out_of_reach


def test_only_a_strong_rival_gambles_on_a_legend_that_it_will_probably_reach():
    game = plain()
    game.real.legends_left_out.cards = []
    game.legend("wyrm", "X../..X")
    for key in ("drake", "hydra", "titan", "ogre", "roc"):
        game.legend(key, "X.X/...", in_deck=True)
    game.arm("club")
    game.start()
    assert [chosen(game, strength) == "dungeon" for strength in Strength] == [False, True]


def test_only_a_strong_rival_takes_a_wound_to_keep_a_weapon_ready():
    game = plain()
    game.arm("club")
    game.arm("pick", "#")
    game.arm("dart", "#")
    game.monster("imp", "X.X/.11/...")
    game.start().play("lair").attack("club", "pick")
    assert ["pick" in chosen(game, strength) for strength in Strength] == [True, False]


def test_a_strong_rival_counts_the_monsters_that_it_leaves_for_the_reply():
    leads = []
    for left in (False, True):
        game = plain()
        game.arm("club", seat=1)
        game.arm("pick", seat=1)
        if left:
            game.monster("imp", points=7)
        leads.append(lead(game.game.position(game.start().state), 0))
    assert leads[0] > leads[1]


def test_trying_only_the_likeliest_fits_never_misses_a_win():
    narrowest, met = BALANCED._replace(breadth=1), set()
    for seed in range(40):
        random, game = Random(seed), position()
        game.legend("wyrm", random_card(random, 4, 3, 4, "1122$#"))
        for key in ("club", "pick"):
            game.arm(key, random.choice(GRIDS))
        game.start().play("dungeon").attack("club", "pick")
        puzzle = puzzle_of(game)

        layout, possible = best_by(puzzle, narrowest), best(puzzle, Aim.WOUNDS) is not None

        assert winnable(puzzle) is possible, seed
        assert bool(layout and fought(game, layout).result.slain) is possible, seed
        met.add(possible)
    assert met == {True, False}
