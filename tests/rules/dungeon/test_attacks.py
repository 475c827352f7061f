"""A Hero's attack on a monster."""

import pytest

from rules.dungeon.events import Rolled
from tests.rules.dungeon.position import position


@pytest.mark.rule("SD-045", "SD-066", "SD-081")
@pytest.mark.parametrize(("face", "wounds"), [("b1", 0), ("b2", 0), ("b3", 1)])
def test_an_attack_wounds_only_with_more_stars_than_the_armour(face, wounds):
    game = position()
    game.hero(at="1F6")
    troll = game.monster("1G6", hearts=3, armour=2)

    game.activate().dice(face).use("melee", troll)

    assert game.model(troll).wounds == wounds


@pytest.mark.rule("SD-214")
def test_a_monster_closes_in_and_wounds_a_hero_whose_defense_falls_short():
    game = position()
    game.tile(walls="F5|G5", structure="H8")
    game.hero(at="1F6", perks={"dice": {"arm": "1R"}})
    game.monster("1I6")
    game.command("move", "fight")

    game.dice("r0").consul()

    assert [(rolled.stars, rolled.needed) for rolled in game.events(Rolled)] == [(0, 1)]
    assert game.model("H1").wounds == 1
