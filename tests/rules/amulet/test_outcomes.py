"""The four ways in which a fight ends."""

import pytest

from rules.amulet.events import Fought
from rules.amulet.terms import Result, Wear
from tests.rules.amulet.position import position

ALL_WEAK_SPOTS, ONE_LEFT = "club@1,1,0 pick@1,2,0", "club@1,1,0 pick@3,2,0"


@pytest.mark.rule("AM-X11", "AM-73", "AM-76", "AM-78")
@pytest.mark.parametrize(
    ("health", "layout", "result", "after"),
    [
        (6, ALL_WEAK_SPOTS, Result.VICTORY, (["ogre"], 2, 1, 8, 0)),
        (1, ALL_WEAK_SPOTS, Result.ERADICATION, (["ogre"], 2, 0, 2, 1)),
        (6, ONE_LEFT, Result.RETREAT, ([], 0, 1, 6, 0)),
        (1, ONE_LEFT, Result.DEFEAT, ([], 0, 0, 2, 1)),
    ],
)
def test_each_outcome_pays_what_the_table_says(health, layout, result, after):
    game = position()
    game.monster("ogre", "X.X./X.../$$G1", level=2)
    game.arm("club", bonus="coin")
    game.arm("pick", bonus="gem")
    game.player().health, game.player().coins = health, 5

    game.start().fight("lair", "club", "pick", layout=layout)

    player = game.player()
    gems = len(player.slotted + player.spare_gems)
    assert [fought.result for fought in game.events(Fought)] == [result]
    assert (player.trophies, player.xp, gems, player.coins, player.knockouts) == after
    assert player.having(Wear.DAMAGED) == ["club", "pick"]
