"""The Mage's abilities from the rulebook."""

import pytest

from rules.amulet.model.events import QuestCompleted
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import Phase, Place, Result, Wear
from tests.rules.amulet.scenes import gems, idle, knowing, result

BOTH = "club@1,1,0 pick@3,1,0"


def mage(tile, **icons):
    game = knowing(tile)
    for weapon in ("club", "pick", "axe"):
        game.arm(weapon, "#", icons.get(weapon))
    return game


@pytest.mark.rule("AM-135", "AM-R21")
def test_a_spare_weapon_is_damaged_to_close_a_weak_spot_and_its_icon_does_not_pay():
    game = mage("unmaking", axe="coin")
    game.monster("imp")

    game.start().fight("lair", "club", layout="club@1,1,0 seal.axe@3,1,0")

    assert (result(game), game.player().coins) == (Result.VICTORY, 3)
    assert game.player().having(Wear.DAMAGED) == ["club", "axe"]


@pytest.mark.rule("AM-135")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        ("seal.axe@1,1,0 seal.pick@3,1,0", "AM-62", BadToken("seal", Fault.TOO_MANY_IN_FIGHT)),
        ("seal.club@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
        ("seal.saw@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_one_seal_a_fight_is_made_of_a_ready_weapon_outside_it(layout, rule, reason):
    game = mage("unmaking")
    game.arm("saw", wear=Wear.DAMAGED)
    game.monster("imp")

    game.start().play("lair").attack("club").refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-135")
def test_the_mage_seals_in_every_fight():
    game = mage("unmaking")
    game.monster("imp", "X../...")
    game.monster("elf", "X../...", at=Place.ESTATE)

    idle(game.start().fight("lair", layout="seal.axe@1,1,0"), 1)
    game.fight("estate", layout="seal.pick@1,1,0")

    assert game.player().trophies == ["imp", "elf"]


def test_one_weapon_does_not_serve_both_a_seal_and_agility():
    game = mage("unmaking")
    game.player().potions = ["agility"]
    game.monster("imp")

    game.start().play("lair").attack("club").refuses(
        "seal.axe@1,1,0 agile.axe@3,1,0",
        rule="AM-62",
        reason=BadToken("axe", Fault.TOO_MANY_IN_FIGHT),
    )


@pytest.mark.rule("AM-136", "AM-R54")
def test_the_mage_finishes_a_quest_alone_with_two_weapons_that_both_pay():
    game = mage("twin-casting", club="gem", pick="gem")
    game.quest("errand", "X.X/..G", gem="green")

    game.start().play("castle", BOTH)

    assert [done.seats for done in game.events(QuestCompleted)] == [(0,)]
    assert gems(game) == ["green", "green"]


@pytest.mark.rule("AM-R54")
@pytest.mark.parametrize(
    ("way", "layout", "rule", "reason"),
    [
        (["castle"], f"{BOTH} axe@2,1,0", "AM-82", BadToken("axe", Fault.TOO_MANY_ON_QUEST)),
        (["shack", "quest"], BOTH, "AM-82", BadToken("pick", Fault.TOO_MANY_ON_QUEST)),
    ],
)
def test_the_mage_lays_no_third_weapon_and_no_second_from_the_shack(way, layout, rule, reason):
    game = mage("twin-casting")
    game.quest("errand")

    game.start().play(*way).refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-137")
@pytest.mark.parametrize(("chosen", "damaged"), [("club", "pick"), ("pick", "club")])
def test_after_an_evening_fight_the_mage_readies_one_weapon_of_it(chosen, damaged):
    game = mage("recall")
    game.monster("imp")

    game.start(phase=Phase.EVENING).fight("lair", "club", "pick", layout=f"{BOTH} mend={chosen}")

    assert game.player().having(Wear.DAMAGED) == [damaged]


@pytest.mark.rule("AM-137")
def test_the_mage_readies_no_weapon_that_was_not_in_the_fight():
    game = mage("recall")
    game.arm("saw", wear=Wear.DAMAGED)
    game.monster("imp")
    game.start(phase=Phase.EVENING).play("lair").attack("club", "pick")

    game.refuses(f"{BOTH} mend=saw", rule="AM-137", reason=BadDraft.CANNOT_MEND)
    game.play(BOTH)

    assert game.player().weapons["saw"] is Wear.DAMAGED
    assert len(game.player().having(Wear.DAMAGED)) == 2


@pytest.mark.rule("AM-137")
def test_a_morning_fight_readies_nothing_even_if_it_is_finished_in_the_evening():
    game = mage("recall")
    game.monster("imp")

    idle(game.start().play("lair").attack("club", "pick"), 1)
    assert game.real.phase is Phase.EVENING
    game.play(BOTH)

    assert game.player().having(Wear.DAMAGED) == ["club", "pick"]
