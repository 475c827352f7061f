"""The three abilities that let weapons cover shields."""

import pytest

from rules.amulet.model.refusals import BadToken, Fault
from rules.amulet.model.terms import Phase, Place, Result, Wear
from tests.rules.amulet.scenes import give_spell, knowing, result, shrink_allies

SHIELDED = "X#X/..."
MAGE, HUNTER, ROGUE = (
    pytest.mark.rule("AM-138", "AM-R22"),
    pytest.mark.rule("AM-143", "AM-R22"),
    pytest.mark.rule("AM-153", "AM-R22"),
)


def facing_a_shield(game, place, phase):
    game.monster("imp", SHIELDED)
    game.monster("elf", SHIELDED, at=Place.ESTATE)
    game.legend("wyrm", SHIELDED)
    game.arm("club", "###")
    return game.start(phase=phase).play(place).attack("club")


@pytest.mark.parametrize(
    ("tile", "place", "phase"),
    [
        pytest.param("dispel", "dungeon", Phase.MORNING, marks=MAGE),
        pytest.param("dispel", "dungeon", Phase.EVENING, marks=MAGE),
        pytest.param("true-shot", "lair", Phase.MORNING, marks=HUNTER),
        pytest.param("true-shot", "estate", Phase.EVENING, marks=HUNTER),
        pytest.param("true-shot", "dungeon", Phase.MORNING, marks=HUNTER),
        pytest.param("backstab", "lair", Phase.EVENING, marks=ROGUE),
        pytest.param("backstab", "dungeon", Phase.EVENING, marks=ROGUE),
    ],
)
def test_a_weapon_covers_a_shield(tile, place, phase):
    game = facing_a_shield(knowing(tile), place, phase)

    assert result(game.play("club@1,1,0")) is Result.VICTORY


@pytest.mark.parametrize(
    ("tile", "place", "phase"),
    [
        pytest.param("dispel", "lair", Phase.MORNING, marks=MAGE),
        pytest.param("dispel", "estate", Phase.EVENING, marks=MAGE),
        pytest.param("backstab", "lair", Phase.MORNING, marks=ROGUE),
        pytest.param("backstab", "dungeon", Phase.MORNING, marks=ROGUE),
    ],
)
def test_outside_the_abilitys_scope_a_shield_stays_bare(tile, place, phase):
    game = facing_a_shield(knowing(tile), place, phase)

    game.refuses("club@1,1,0", rule="AM-68", reason=BadToken("club", Fault.ON_A_SHIELD))


@pytest.mark.rule("AM-R22")
@pytest.mark.parametrize(
    ("token", "rule", "reason"),
    [
        ("dart", "AM-68", BadToken("dart", Fault.ON_A_SHIELD)),
        ("warrior", "AM-68", BadToken("warrior", Fault.ON_A_SHIELD)),
        ("loan.saw", "AM-68", BadToken("saw", Fault.ON_A_SHIELD)),
    ],
)
def test_spells_allies_and_loans_never_cover_a_shield(token, rule, reason):
    game = knowing("true-shot")
    shrink_allies(game)
    give_spell(game)
    game.player().potions = ["resourcefulness"]
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    facing_a_shield(game, "lair", Phase.MORNING).refuses(f"{token}@2,1,0", rule=rule, reason=reason)


@pytest.mark.rule("AM-R22")
def test_an_own_weapon_added_by_agility_covers_a_shield():
    game = knowing("true-shot")
    game.player().potions = ["agility"]
    game.arm("axe", "###")

    facing_a_shield(game, "lair", Phase.MORNING).play("agile.axe@1,1,0")

    assert result(game) is Result.VICTORY
