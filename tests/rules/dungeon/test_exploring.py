"""Entering a new tile, and the question before a step that cannot be taken back."""

import pytest

from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import Explored, Moved, Rolled, TrapFired, Used
from tests.rules.dungeon.given import Given, given
from tests.rules.dungeon.party import CORRIDOR, pet, reachable, trap, unexplored, unique


def at_the_door(**card):
    game = given(tiles=2)
    game.tile(2, walls=CORRIDOR)
    game.hero(at="1K6")
    unexplored(game, **card)
    return game


@pytest.mark.rule("SD-116", "SD-R49")
def test_a_hero_halts_on_a_new_tile_for_its_card_and_keeps_its_movement():
    game = at_the_door(coins=1)

    game.activate().play("2D6", "go")

    assert (game.where("H1"), game.events(Explored)) == ("2A6", [Explored(1, "room")])
    assert (game.world.coins, max(reachable(game))) == (1, "2E6")


@pytest.mark.rule("SD-116")
def test_a_tile_is_new_only_to_the_first_hero_on_it():
    game = at_the_door()
    game.hero(1, at="1L7")

    game.activate(0, 1).play("2A6", "go", "2D6", "end", "2B6")

    assert (game.where("H2"), len(game.events(Explored))) == ("2B6", 1)


@pytest.mark.rule("SD-117")
def test_the_starting_tile_gives_no_card():
    start = Dungeon.builtin().setup(["questing-knight"] * 3, {}, 0)
    game = Given(Dungeon.builtin(), start.state, start.records)
    while not game.world.activation:
        game.play(game.prompt().default)
    tile = game.where(game.world.activation.model)[0]

    game.play(min(name for name in reachable(game) if name[0] == tile))

    assert game.events(Moved)
    assert not game.events(Explored)


@pytest.mark.rule("SD-118", "SD-R49")
def test_a_lasting_card_affects_models_only_while_they_are_on_its_tile():
    game = at_the_door(party={"dice": {"arm": "+1"}}, monsters={"dice": {"arm": "+2"}})
    inside, outside = game.monster("2L6"), game.monster("1A1")

    game.activate().play("2A6", "go")

    assert [game.stats(tag).armour for tag in ("H1", "H2", inside, outside)] == [1, 0, 2, 0]
    assert game.play("1L6").stats("H1").armour == 0
    assert game.activate().play("2A6").stats("H1").armour == 1


@pytest.mark.rule("SD-119")
def test_an_action_may_draw_further_cards_for_a_tile():
    game = given()
    unique(game, affects="augment", explores=True)
    game.stack("explore", *[game.define("explore", "room")] * 3)

    game.activate().use("explore").use("trick").use("trick")

    assert game.events(Explored) == [Explored(0, "room")] * 3


@pytest.mark.rule("SD-R50")
def test_explore_is_an_extra_card_after_the_one_for_entering():
    game = at_the_door()
    game.stack("explore", "room")

    game.activate().play("2A6", "go").use("explore")

    assert game.events(Explored) == [Explored(1, "room")] * 2


@pytest.mark.rule("SD-R49")
def test_a_hero_pushed_onto_a_new_tile_draws_its_card():
    game = at_the_door()
    game.hero(at="1L6")
    game.define("actions", "shove", control="push", distance=1)
    game.monster("1K6", perks={"uniques": ["shove"]})
    game.command("unique")

    game.consul()

    assert (game.where("H1"), game.events(Explored)) == ("2A6", [Explored(1, "room")])


@pytest.mark.rule("SD-R49")
def test_a_hero_whose_new_form_reaches_onto_a_new_tile_draws_its_card():
    game = given(tiles=2)
    game.tile(structure="K5 K6 K7 K8")
    unexplored(game)
    game.hero(at="1L6", shifts="thundervale-huntress")

    game.activate().play("shift")

    assert game.events(Explored) == [Explored(1, "room")]


@pytest.mark.rule("SD-R49")
def test_a_pet_draws_no_card():
    game = at_the_door()
    pet(game, "1L6")

    game.activate().play("pet", "2C6")

    assert (game.where("P1"), game.events(Explored)) == ("2C6", [])


@pytest.mark.rule("SD-R8")
def test_a_hero_who_enters_a_tile_on_a_pets_square_moves_on():
    game = at_the_door()
    pet(game, "2A6")

    game.activate().play("2C6", "go")

    assert (game.where("H1"), len(game.events(Explored))) == ("2B6", 1)


def test_going_back_from_a_new_tile_costs_nothing():
    game = at_the_door().activate()
    before = game.keys()

    game.play("2B6")
    assert game.keys() == ["go", "back"]
    game.play("back")

    assert (game.keys(), game.events((Moved, Used, Explored))) == (before, [])


@pytest.mark.parametrize(("reply", "end", "fired"), [("go", "1C6", 1), ("back", "1A6", 0)])
def test_an_attack_beyond_a_trap_asks_first_and_stops_where_it_fires(reply, end, fired):
    game = given()
    game.tile(walls=CORRIDOR)
    game.hero(at="1A6")
    trap(game, "1D6")
    game.monster("1G6")

    game.activate().use("melee").play(reply)

    assert (game.where("H1"), len(game.events(TrapFired))) == (end, fired)
    assert (game.world.activation.acted, game.events(Rolled)) == (0, [])


def test_a_route_goes_round_a_trap_without_asking_if_it_can():
    game = given()
    game.hero(at="1C6")
    trap(game, "1E6")

    game.activate().play("1G6")

    assert (game.where("H1"), game.events(TrapFired)) == ("1G6", [])


def test_going_back_from_a_run_into_a_trap_spends_no_action():
    game = given()
    game.tile(walls=CORRIDOR)
    game.hero(at="1A6", move=2)
    trap(game, "1E6")
    game.monster("1F6")
    before = game.activate().keys()

    game.play("run:beside:m1:1e6", "back")

    assert (game.keys(), game.events((Moved, Used, Explored))) == (before, [])
