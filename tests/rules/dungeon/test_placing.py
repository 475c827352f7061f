"""Where new figures stand, for a player who asks to say."""

import pytest

from rules.dungeon.model.events import HeroesBegan, Spawned
from rules.dungeon.model.lookups import board_of
from tests.rules.dungeon import party, spoils
from tests.rules.dungeon.consul_side import party_at
from tests.rules.dungeon.given import given

ASK = {"placing": "ask"}


def spawning(orders):
    game = party_at(orders=orders)
    game.define("models", "imp", rank="minion", gang="Imps")
    game.monster("1F6", rank="point", hearts=3, spawns={"imp": 2})
    game.monster(None, "imp"), game.monster(None, "imp")
    return game.consul()


def squares(game):
    return set(game.keys()) - {"bot"}


@pytest.mark.rule("SD-184", "SD-187")
def test_a_player_who_asks_places_each_spawned_monster():
    game = spawning({1: ASK})
    assert (game.awaited, len(squares(game))) == ((1,), 24)

    game.play("1F5")
    assert squares(game).isdisjoint({"1f5", "1e5", "1g4", "1f6", "1f9"})
    game.play("1F7")

    assert [game.where("M1"), game.where("M2")] == ["1F5", "1F7"]
    assert (game.events(Spawned), game.model("S1").wounds) == ([Spawned(("M1", "M2"), "S1")], 1)


def test_the_first_choice_is_the_bots_and_the_rest_can_be_left_to_it():
    unasked, game = spawning({}), spawning({0: ASK, 2: ASK})
    assert (game.awaited, game.keys()[0]) == ((0, 2), unasked.where("M1").lower())

    game.play("bot", seat=2)

    assert game.events(HeroesBegan)
    assert (game.world.models, game.world.unasked) == (unasked.world.models, [])


@pytest.mark.rule("SD-266")
def test_creeps_are_placed_too():
    game = given(tiles=2, orders={0: ASK})
    game.hero(at="1L6")
    party.unexplored(game, creeps=1)
    creep = game.monster(None, rank="creep")

    game.activate().play("2A6", "go", "2K2")

    assert game.where(creep) == "2K2"


@pytest.mark.rule("SD-150")
def test_a_large_arrival_covers_the_points_square_with_any_of_its_four():
    game = spoils.arena(orders={0: ASK})
    game.real.boss = boss = game.monster(None, rank="boss", size=2)
    point = spoils.point(game, "1G6")
    game.activate().dice("b3").use("melee", point).play("1C6", "end")
    assert squares(game) == {"1f5", "1g5", "1f6", "1g6"}

    assert game.play("1G6").where(boss) == "1G6"


@pytest.mark.rule("SD-122")
def test_the_key_drops_on_the_square_that_is_picked():
    game = spoils.arena(orders={0: ASK})
    ogre = game.monster("1G6", rank="mini-boss", size=2)
    game.activate().dice("b3").use("melee", ogre)
    assert squares(game) == {"1g6", "1h6", "1g7", "1h7"}

    game.play("1H7")

    assert [board_of(game.position).name(t.at) for t in game.world.tokens.values()] == ["1H7"]


@pytest.mark.rule("SD-125", "SD-R28")
def test_only_its_own_player_places_a_revived_hero():
    game = given(orders={0: ASK, 1: ASK})
    party.remove(game, 1)
    game.real.coins = 1
    game.activate().play("H2")
    assert (game.awaited, len(squares(game))) == ((1,), 8)

    assert game.play("1G3").where("H2") == "1G3"


@pytest.mark.rule("SD-271")
def test_a_new_pet_stands_anywhere_within_two_of_its_master():
    game = spoils.arena(orders={0: ASK})
    game.real.backpack.append(game.define("models", "cat", rank="pet", wonder=True))
    game.activate().play("end", "cat=1")
    assert len(squares(game)) == 24

    assert game.play("1H8").where("P1") == "1H8"


@pytest.mark.rule("SD-284")
def test_a_new_form_covers_any_square_of_the_old():
    game = given(orders={0: ASK})
    game.define("models", "bear", rank="hero", size=2, alternate=True, hearts=5)
    game.hero(at="1F6", shifts="bear")
    game.activate().play("shift")
    assert squares(game) == {"1e5", "1f5", "1e6", "1f6"}

    assert game.play("1F6").where("H1") == "1F6"


@pytest.mark.rule("SD-R55")
def test_a_player_places_their_own_hero_although_the_rest_was_left_to_the_bot():
    game = given(orders={0: ASK, 1: ASK})
    party.remove(game, 1)
    game.real.coins, game.real.unasked = 1, ["placing"]

    game.activate().play("H2")

    assert (game.awaited, len(squares(game))) == ((1,), 8)
