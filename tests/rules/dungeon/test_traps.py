"""Traps."""

from itertools import combinations

import pytest

from rules.dungeon.model.events import Rolled, TrapFired
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.world import Model, Trap
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import adept, apart, crowd, finish, hurt, offered, rolls

ASK = {0: {"traps": "ask"}}
SNARE = {"inflicts": ["slow"]}
SPIKES = {"offensive": True, "inflicts": ["slow"]}


def card(game, template="area", action=SNARE):
    """Of defense 2 and STR 2."""
    rules = {"template": template, "defense": 2, "strength": 2}
    rules["action"] = game.define("actions", "snap", **action)
    return game.define("explore", "pit", trap=rules)


def about_to_spring(template, action=SNARE, orders=ASK, at="1F6"):
    """The Hero's Explore action will draw the trap."""
    game = given(orders=orders)
    game.hero(at=at)
    game.stack("explore", card(game, template, action))
    return game


def laid(action=SNARE, at="1D6"):
    """A trap on F6, G6, F7 and G7."""
    game = given()
    game.hero(at=at)
    squares = tuple(map(game.at, ["1F6", "1G6", "1F7", "1G7"]))
    game.real.traps["X1"] = Trap(card(game, action=action), squares)
    return game


def template(game):
    (trap,) = game.real.traps.values()
    return trap.squares


def placements(game):
    name = board_of(game.position).name
    return [set(map(name, choice.squares)) for choice in game.prompt().choices]


def firings(game):
    return [set(fired.targets) for fired in game.events(TrapFired)]


def walk(game, *squares):
    for name in squares:
        game.play(name)
        if "go" in offered(game):
            game.play("go")
    return game


@pytest.mark.rule("SD-301", "SD-305", "SD-R52")
@pytest.mark.parametrize(
    ("shape", "key", "squares"),
    [("area", "1G6-1H7", "1G6 1H6 1G7 1H7"), ("line", "1G6-1J6", "1G6 1H6 1I6 1J6")],
)
def test_a_trap_goes_where_the_player_puts_it_and_fires_at_once(shape, key, squares):
    game = about_to_spring(shape)

    game.activate().use("explore").play(key)

    assert set(template(game)) == set(map(game.at, squares.split()))
    assert game.model("H1").statuses == ("slow",)


@pytest.mark.rule("SD-301", "SD-302", "SD-303")
@pytest.mark.parametrize("shape", ["area", "line", "scatter"])
def test_a_template_lies_on_the_explored_tile_and_next_to_the_hero(shape):
    game = given(tiles=2, orders=ASK)
    game.real.explored = [0]
    game.hero(at="1L6")
    game.stack("explore", card(game, shape))

    walk(game.activate(), "2A6")

    beside = {"2A5", "2B5", "2B6", "2B7", "2A7"}
    assert len(placements(game)) >= len(beside)
    assert all(squares & beside for squares in placements(game))
    assert {name[0] for squares in placements(game) for name in squares} == {"2"}


@pytest.mark.rule("SD-303", "SD-R52")
def test_a_scatter_trap_is_one_trap_of_four_squares_at_least_four_apart():
    game = about_to_spring("scatter")

    game.activate().use("explore").play("1G6")
    for _ in range(3):
        game.play(game.prompt().default)

    assert len(template(game)) == 4
    assert game.at("1G6") in template(game)
    assert all(apart(game, *pair) >= 4 for pair in combinations(template(game), 2))


@pytest.mark.rule("SD-304")
@pytest.mark.parametrize("shape", ["area", "line"])
def test_a_template_lies_under_models_but_not_across_walls_structures_or_chasms(shape):
    game = about_to_spring(shape)
    game.tile(structure="E5", chasm="E7", walls="G6|H6")
    crowd(game, "1G7")

    game.activate().use("explore")

    found = placements(game)
    assert not any(squares & {"1E5", "1E7"} or {"1G6", "1H6"} <= squares for squares in found)
    assert any("1G7" in squares for squares in found)


@pytest.mark.rule("SD-R52")
@pytest.mark.parametrize("shape", ["area", "line", "scatter"])
def test_by_default_a_trap_is_placed_unasked_where_it_hits_fewest_of_the_party(shape):
    game = about_to_spring(shape, orders=None)
    game.hero(1, "1E5")
    game.hero(2, "1G5")

    game.activate().use("explore")

    assert firings(game) == [{"H1"}]
    assert "end" in offered(game)


def test_by_default_a_trap_also_catches_what_monsters_it_can():
    game = about_to_spring("line", orders=None)
    (foe,) = crowd(game, "1K6")

    game.activate().use("explore")

    assert firings(game) == [{"H1", foe}]


@pytest.mark.rule("SD-306", "SD-R52")
@pytest.mark.parametrize(
    ("start", "steps", "fired"),
    [
        ("1D6", ["1E6"], 1),
        ("1E6", ["1F6"], 1),
        ("1E6", ["1E7"], 1),
        ("1E6", ["1D6"], 0),
        ("1E6", [], 0),
        ("1C6", ["1D6"], 0),
    ],
)
def test_a_trap_fires_when_a_hero_moves_on_to_or_next_to_it(start, steps, fired):
    game = laid(at=start)

    finish(walk(game.activate(), *steps))

    assert len(firings(game)) == fired


@pytest.mark.rule("SD-306", "SD-R53")
def test_a_pet_fires_a_trap_and_suffers_it():
    game = laid(at="1A1")
    game.real.heroes[0].pet = game.define("models", "cat", rank="pet", move=2)
    game.real.models["P1"] = Model("P1", "cat", game.at("1D6"))

    walk(game.activate().play("pet"), "1E6")

    assert game.model("P1").statuses == ("slow",)


@pytest.mark.rule("SD-307")
def test_a_trap_affects_both_sides_on_or_next_to_it():
    game = laid()
    game.hero(1, "1H8")
    game.hero(2, "1F9")
    on, beside, _ = crowd(game, "1G6 1H5 1I6")

    walk(game.activate(), "1E6")

    slowed = {tag for tag, model in game.real.models.items() if model.statuses}
    assert slowed == {"H1", "H2", on, beside}


@pytest.mark.rule("SD-308")
@pytest.mark.parametrize(
    ("action", "face", "wounds", "statuses"),
    [(SPIKES, "r2", 0, []), (SPIKES, "r1", 1, ["slow"]), (SNARE, "", 0, ["slow"])],
)
def test_only_an_offensive_trap_wounds_and_can_be_defended_against(action, face, wounds, statuses):
    game = laid(action)

    walk(game.activate().dice(face), "1E6")

    assert (game.model("H1").wounds, list(game.model("H1").statuses)) == (wounds, statuses)
    assert len(game.events(Rolled)) == len(face.split())


@pytest.mark.rule("SD-R52")
def test_a_monster_meets_a_trap_with_its_armour_and_expends_no_minion():
    game = laid(SPIKES)
    game.monster("1H6", hearts=3, armour=1, gang="mob")
    game.monster("1I6", hearts=3, rank="minion", gang="mob")
    game.monster("1H7", hearts=3, armour=2)

    walk(game.activate().dice("r2"), "1E6")

    assert hurt(game) == {"1H6"}


@pytest.mark.rule("SD-R52")
def test_a_trap_that_destroys_a_monster_in_the_hero_turn_gives_loot():
    game = laid(SPIKES)
    game.monster("1H6")

    finish(walk(game.activate().dice("r2"), "1E6"))

    assert len(game.real.backpack) == 1


@pytest.mark.rule("SD-R45")
def test_a_trap_ignores_backlash():
    game = laid(SPIKES)
    game.monster("1H6", armour=3, perks={"abilities": ["backlash"]})

    walk(game.activate().dice("r2"), "1E6")

    assert not hurt(game)


@pytest.mark.rule("SD-309")
def test_a_trap_stays_and_a_model_fires_it_once_in_each_activation():
    game = laid({"inflicts": ["hex"]})

    walk(game.activate(), "1E6", "1D6", "1E6", "1F6")
    assert len(firings(game)) == 1

    walk(finish(game).activate(), "1G6")  # The record starts afresh.
    assert len(firings(game)) == 1


@pytest.mark.rule("SD-R52")
def test_springing_a_trap_is_the_heros_one_firing_for_that_activation():
    game = about_to_spring("area")

    walk(game.activate().use("explore").play("1G6-1H7"), "1G6")

    assert len(firings(game)) == 1


@pytest.mark.rule("SD-310")
def test_a_monster_does_not_fire_a_trap_by_moving_or_by_being_moved():
    game = laid()
    adept(game, "1D6", range=6, control="compel", distance=1)
    foe = game.monster("1I6", move=2)
    game.command("move")

    game.activate().use("trick", foe).play("1H6", "end")

    assert game.where(foe).startswith("1F")
    assert not firings(game)


@pytest.mark.rule("SD-309", "SD-311")
@pytest.mark.parametrize(("face", "left"), [("b2 b0", 1), ("b3 b0", 0)])
def test_a_trap_is_disarmed_only_by_beating_its_defense(face, left):
    game = laid()

    walk(game.activate().dice(face).use("disarm", "X1"), "1E6")

    assert len(game.real.traps) == len(firings(game)) == left


@pytest.mark.rule("SD-X16")
@pytest.mark.parametrize(("face", "wounds", "statuses"), [("r3", 0, []), ("r2", 1, ["fire"])])
def test_a_wall_of_fire_burns_a_hero_who_enters_and_rolls_under_three(face, wounds, statuses):
    game = given(tiles=2, orders=ASK)
    game.real.explored = [0]
    game.hero(at="1L6")
    game.stack("explore", "wall-of-fire")

    walk(game.activate(), "2A6").dice(face).play("2B5-2B8")

    assert rolls(game) == [("H1", int(face[1]), 3)]
    assert (game.model("H1").wounds, list(game.model("H1").statuses)) == (wounds, statuses)


@pytest.mark.rule("SD-307")
def test_a_trap_catches_a_spawning_point():
    game = laid(SPIKES)
    point = game.monster("1H6", rank="point", hearts=3, spawns={"billman": 1})

    walk(game.activate().dice("r3"), "1E6")

    assert (firings(game), game.model(point).wounds) == ([{"H1", point}], 1)


@pytest.mark.rule("SD-303")
def test_a_player_who_asks_lays_all_four_squares_of_a_scatter():
    game = about_to_spring("scatter").activate().use("explore").play("1G6")
    assert "1j6" not in game.keys(0)

    game.play("1K6", "1K2", "1B2")

    assert template(game) == tuple(map(game.at, ["1G6", "1K6", "1K2", "1B2"]))
