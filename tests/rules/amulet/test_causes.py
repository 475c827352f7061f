"""Every event knows who set it going, which card or place did it, and with which figure."""

import pytest

from rules.amulet.model.events import (
    Changed,
    Dawned,
    Drank,
    Fought,
    Moved,
    OathKept,
    PhaseBegan,
    Repaired,
)
from rules.amulet.model.terms import Phase
from rules.core.engine.events import ROUTINE, Cause
from tests.rules.amulet.given import WIN, plain
from tests.rules.amulet.scenes import effect, team


def test_a_visit_is_the_movers_and_its_parts_name_the_place_the_tile_and_the_curse():
    game = plain()
    game.teach(game.tile("gift", "coins-at", place="fair"))
    game.curse("hag", "health", "fair")
    game.damaged("axe")

    game.start().play("fair")

    assert game.causes(Moved) == [Cause(0, "", "cleric")]
    assert game.causes(Changed) == [Cause(0, "hag", "hag"), Cause(0, "gift", "cleric")]
    assert game.causes(Repaired) == [Cause(0, "fair", "cleric")]


def test_a_fight_is_the_fighters_even_after_another_has_moved():
    game = plain(3)
    game.arm("club")
    game.monster("imp")
    game.player().potions = ["health"]

    game.start().play("lair").attack("club").play("dungeon", seat=1).play(f"{WIN} health=1")

    assert game.causes(Fought) == [Cause(0, "lair", "cleric")]
    assert game.causes(Drank) == [Cause(0, "health", "cleric")]


def test_night_is_nobodys_doing_and_each_wound_is_its_monsters():
    game = plain()
    game.monster("imp", effect=effect())
    game.monster("elf", "XX./...", effect=effect())

    game.start(1, Phase.EVENING).idle()

    assert game.causes(PhaseBegan) == game.causes(Dawned) == [ROUTINE]
    assert game.causes(Changed) == [Cause(None, m, m) for m in ("imp", "imp", "elf", "elf")]


@pytest.mark.rule("AM-R68")
def test_paying_for_a_secret_oath_does_not_name_it():
    game = team(mode="hidden")
    game.oath("gift", place="fair", price={"coins": 2})

    game.start().play("fair", "gift")

    assert game.causes(Changed) == game.causes(OathKept) == [Cause(0, "oath", "cleric")]
