"""Earning wrath, and ranking by it."""

import pytest

from rules.dungeon.model.events import Destroyed, WrathGained
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    brew,
    duel,
    last_roll,
    pet,
    point,
    set_wrath,
    suffer,
    trap,
    unique,
    wrath,
)


@pytest.mark.rule("SD-085")
@pytest.mark.parametrize(
    ("foe", "earned"),
    [
        pytest.param({"rank": "elite"}, 1, marks=pytest.mark.rule("SD-109")),
        pytest.param({"rank": "minion", "gang": "Mob"}, 1, marks=pytest.mark.rule("SD-109")),
        pytest.param({"rank": "mini-boss"}, 2, marks=pytest.mark.rule("SD-113")),
        pytest.param({"rank": "point", "spawns": {"mook": 1}}, 2, marks=pytest.mark.rule("SD-113")),
        pytest.param({"rank": "creep"}, 0, marks=pytest.mark.rule("SD-R33")),
    ],
)
def test_a_kill_earns_wrath_by_rank_and_a_mere_wound_none(foe, earned):
    game = duel(hearts=2, **foe).activate().dice("b1 b1")

    assert wrath(game.use("melee")) == [0, 0, 0]
    assert wrath(game.use("melee")) == [earned, 0, 0]


@pytest.mark.rule("SD-109", "SD-R32")
def test_each_kill_of_an_area_counts():
    game = duel(hearts=1)
    unique(game, offensive=True, rolls="str", area="wave", size=1)
    game.monster("1E6")
    point(game, "1F5")

    assert wrath(game.activate().dice("b1").use("trick")) == [4, 0, 0]


@pytest.mark.rule("SD-110", "SD-R32")
def test_heal_earns_one_wrath_however_many_it_heals():
    game = given()
    suffer(unique(game, affects="party", heal=1), wounds=1)
    suffer(game.model("H2"), wounds=1)

    assert wrath(game.activate().use("trick")) == [1, 0, 0]


@pytest.mark.rule("SD-110")
def test_heal_adds_to_the_wrath_for_drinking():
    game = given()
    suffer(brew(game, heal=1), wounds=1)

    assert wrath(game.activate().use("brew")) == [2, 0, 0]


@pytest.mark.rule("SD-111")
@pytest.mark.parametrize(("face", "earned"), [("b0 b0", 0), ("b1 b0", 1)])
def test_a_support_action_earns_wrath_only_if_it_succeeds(face, earned):
    game = duel()
    unique(game, rolls="dex", range=1, inflicts=["slow"])

    assert wrath(game.activate().dice(face).use("trick")) == [earned, 0, 0]


@pytest.mark.rule("SD-114", "SD-R31")
def test_wrath_comes_from_the_supply_and_then_from_heroes_whom_the_earner_picks():
    game = duel(orders={0: {"wrath": "ask"}}, rank="mini-boss", hearts=1)
    set_wrath(game, 1, 2, 1)

    game.activate().dice("b1").use("melee")
    assert (game.prompt().seat, set(game.keys())) == (0, {"H2", "H3"})
    game.play("H3")

    assert game.events(WrathGained) == [WrathGained(0, None), WrathGained(0, 2)]
    assert wrath(game) == [3, 2, 0]


@pytest.mark.rule("SD-R31")
def test_wrath_that_nobody_can_give_is_lost():
    game = duel(rank="mini-boss", hearts=1)
    set_wrath(game, 4, 0, 1)

    assert wrath(game.activate().dice("b1").use("melee")) == [5, 0, 0]


@pytest.mark.parametrize(
    ("order", "after"),
    [({}, [2, 3, 0]), ({"wrath": "weakest"}, [2, 3, 0]), ({"wrath": "sturdiest"}, [2, 1, 2])],
)
def test_a_standing_order_says_whose_wrath_is_taken(order, after):
    game = duel(orders={0: order}, rank="mini-boss", hearts=1)
    set_wrath(game, 0, 3, 2)
    suffer(game.model("H3"), wounds=2)

    assert wrath(game.activate().dice("b1").use("melee")) == after


def surrounded():
    """A monster that is about to Fight, with every Hero in its reach."""
    game = duel()
    game.hero(1, at="1G5")
    game.hero(2, at="1G7")
    game.command("fight")
    return game


@pytest.mark.rule("SD-115", "SD-R30")
@pytest.mark.parametrize(
    ("held", "pair", "target"),
    [
        ((1, 1, 1), (0, 1), "H2"),
        ((1, 1, 1), (1, 0), "H1"),
        ((0, 0, 0), (0, 2), "H3"),
        ((1, 1, 2), (0, 1), "H3"),
        ((1, 1, 0), (1, 2), "H2"),
        ((0, 1, 1), (0,), "H2"),
    ],
)
def test_equal_wrath_goes_by_the_latest_activation_and_then_by_seat(held, pair, target):
    game = surrounded()
    set_wrath(game, *held)

    game.activate(*pair).play(*["end"] * len(pair))

    assert last_roll(game).model == target


@pytest.mark.rule("SD-R30")
def test_lending_a_potion_does_not_make_a_hero_more_recent():
    game = surrounded()
    brew(game, 0)
    set_wrath(game, 1, 0, 0)

    game.activate(0, 1).play("end").use("brew").play("end")

    assert (wrath(game), last_roll(game).model) == ([1, 1, 0], "H2")


@pytest.mark.rule("SD-R33")
def test_a_pets_kill_is_its_masters():
    game = duel(hearts=1)
    pet(game, "1G5", seat=1)

    assert wrath(game.activate(1).play("pet").dice("b1").use("melee")) == [0, 1, 0]


@pytest.mark.rule("SD-R33")
def test_a_kill_by_backlash_is_the_defenders():
    game = duel({"perks": {"abilities": ["backlash"]}}, hearts=1)
    game.command("fight")

    assert wrath(game.dice("r1").consul()) == [1, 0, 0]


@pytest.mark.rule("SD-R33")
def test_a_kill_by_fire_is_nobodys():
    game = duel({"perks": {"inflicts": ["fire"]}}, hearts=2)

    game.activate().dice("b1").use("melee").play("end")

    assert (len(game.events(Destroyed)), wrath(game)) == (1, [0, 0, 0])


@pytest.mark.rule("SD-R33")
def test_a_kill_by_a_trap_is_nobodys():
    game = duel(hearts=1)
    trap(game, "1H5", offensive=True)

    game.activate().dice("r3").play("1G5", "go")

    assert (len(game.events(Destroyed)), wrath(game)) == (1, [0, 0, 0])
