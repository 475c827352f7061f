"""Creeps."""

import pytest

from rules.dungeon.model.events import Used
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import apart, finish, rolls


def infested(shown, pool, seed=0):
    """The Hero is about to explore tile 2, whose spawn square is F6."""
    game = given(tiles=2, seed=seed)
    game.tile(2, spawn="F6")
    game.hero(at="2A6")
    for kind in ("rat", "bat"):
        game.monster(None, kind, rank="creep")
        for _ in range(pool // 2 - 1):
            game.monster(None, kind)
    game.stack("explore", game.define("explore", "nest", creeps=shown))
    return game


@pytest.mark.rule("SD-265", "SD-267")
@pytest.mark.parametrize(
    ("shown", "pool", "placed"), [(0, 6, 0), (3, 6, 3), (6, 4, 4), (10, 12, 10)]
)
def test_a_card_brings_the_creeps_that_it_shows_as_far_as_models_last(shown, pool, placed):
    game = infested(shown, pool)

    game.activate().use("explore")

    assert len(game.real.monsters) == placed


@pytest.mark.rule("SD-265")
def test_a_spawn_command_brings_no_creeps():
    game = infested(0, 6)
    game.monster(None, "goblin", hearts=1)
    game.monster("2F6", rank="point", hearts=4, spawns={"goblin": 1})

    game.consul()

    assert [model.kind for model in game.real.monsters] == ["goblin"]


@pytest.mark.rule("SD-266", "SD-R57")
@pytest.mark.parametrize("standing", [True, False])
def test_creeps_spread_out_round_their_tiles_spawn_square_and_wound_no_point(standing):
    game = infested(4, 6)
    if standing:
        game.monster("2F6", rank="point", hearts=4, spawns={"mook": 1})

    game.activate().use("explore")

    creeps = [model.at for model in game.real.monsters]
    assert [apart(game, game.at("2F6"), at) <= 2 for at in creeps] == [True] * 4
    assert all(apart(game, one, other) > 1 for one in creeps for other in creeps if one != other)
    assert not any(point.wounds for point in game.real.points)


@pytest.mark.rule("SD-R57")
def test_the_kinds_of_creep_are_random():
    games = [infested(1, 2, seed).activate().use("explore") for seed in range(8)]

    assert {game.real.monsters[0].kind for game in games} == {"rat", "bat"}


@pytest.mark.rule("SD-R57")
def test_a_creep_moves_uses_uniques_and_fights_without_the_charts_bonuses():
    game = given()
    game.real.might = 4
    game.hero(at="1F6")
    game.define("actions", "spit", inflicts=["slow"])
    game.monster("1J6", rank="creep", perks={"uniques": ["spit"]})
    game.command("move", "unique", "fight")

    game.dice("r0").consul()

    assert [used.action for used in game.events(Used)] == ["spit", "melee"]
    assert rolls(game) == [("H1", 0, 1)]


@pytest.mark.rule("SD-268")
def test_a_creep_gives_no_loot():
    game = given()
    game.hero(at="1F6", move=0)
    rat = game.monster("1G6", rank="creep")

    finish(game.activate().dice("b1").use("melee", rat))

    assert not game.model(rat)
    assert not game.real.backpack
