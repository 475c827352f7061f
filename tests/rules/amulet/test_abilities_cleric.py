"""The Cleric's abilities from the rulebook."""

import pytest

from rules.amulet.model.events import Idled
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import Phase, Place, Result, Wear
from tests.rules.amulet.scenes import effect, everyone, go, idle, knowing, result, shrink_allies

SEAL = "blood-seal@1,1,0"


@pytest.mark.rule("AM-131", "AM-R21")
@pytest.mark.parametrize(
    ("health", "extra", "outcome", "after"),
    [
        (6, "", Result.VICTORY, 3),
        (3, "", Result.ERADICATION, 6),
        (2, "club@2,2,0", Result.ERADICATION, 6),
        (3, "club@2,2,0", Result.VICTORY, 1),
        (2, "club@1,2,0", Result.VICTORY, 1),
    ],
)
def test_the_seal_closes_a_weak_spot_for_two_health_in_the_fights_sum(
    health, extra, outcome, after
):
    game = knowing("martyr")
    game.monster("imp", "X../1..")
    game.arm("club", "#", "heart")
    game.player().health = health

    game.start().fight("lair", "club", layout=f"{SEAL} {extra}")

    assert (result(game), game.player().health) == (outcome, after)


@pytest.mark.rule("AM-R21")
def test_a_seal_that_is_not_laid_costs_nothing():
    game = knowing("martyr")
    game.monster("imp")

    game.start().fight("lair", layout="")

    assert game.player().health == 6


@pytest.mark.rule("AM-R21")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        ("blood-seal@2,1,0", "AM-R21", BadToken("seal", Fault.SEAL_OFF_WEAK_SPOT)),
        (f"{SEAL} club@1,1,0", "AM-66", BadToken("club", Fault.OVERLAP)),
    ],
)
def test_a_seal_goes_on_an_open_weak_spot(layout, rule, reason):
    game = knowing("martyr")
    game.monster("imp", "X2./...")
    game.arm("club", "#")

    game.start().play("lair").attack("club").refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-R21")
@pytest.mark.parametrize(
    ("tile", "seal"), [("martyr", "blood-seal"), ("unmaking", "seal.axe"), ("bait", "coin-seal")]
)
def test_no_seal_goes_on_a_quest(tile, seal):
    game = knowing(tile)
    game.quest("errand")
    game.arm("club", "#")
    game.arm("axe", "#")

    game.start(phase=Phase.EVENING).play("castle").refuses(
        f"club@4,1,0 {seal}@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER
    )


@pytest.mark.rule("AM-131", "AM-R55")
def test_the_seal_works_once_a_round():
    game = knowing("martyr")
    game.monster("imp", "X../...")
    game.monster("elf", "X../...", at=Place.ESTATE)

    idle(game.start().fight("lair", layout=SEAL), 1)
    go(game, "estate").refuses(SEAL, rule="AM-62", reason=BadDraft.NOT_ON_OFFER)
    idle(game.play(""), 1)
    game.real.lurkers = []
    game.monster("orc", "X../...")
    go(idle(game, 1), "lair").play(SEAL)

    assert (game.real.round, game.player().trophies) == (2, ["imp", "orc"])


@pytest.mark.rule("AM-132", "AM-R54")
@pytest.mark.parametrize("players", [1, 2, 5])
def test_each_night_the_cleric_heals_everyone_and_gains_two_coins(players):
    game = knowing("vespers", players=players, mode="solo" if players == 1 else "competitive")
    for player in game.real.players:
        player.health = 2

    idle(game.start(phase=Phase.EVENING), *range(players))

    assert (game.real.round, everyone(game, "health")) == (2, [3] * players)
    assert everyone(game, "coins") == [5] + [3] * (players - 1)


def test_the_blessing_comes_before_the_attack_and_heals_nobody_above_full():
    game = knowing("vespers")
    game.player().health = 1
    game.monster("imp", effect=effect("health"))

    game.start(phase=Phase.NIGHT)

    assert (everyone(game, "health"), everyone(game, "knockouts")) == ([1, 5], [0, 0])


@pytest.mark.rule("AM-133")
def test_a_damaged_weapon_goes_on_the_quest_at_the_castle_and_its_icon_pays():
    game = knowing("humble-work")
    game.quest("errand")
    game.arm("club", "#", "coin", wear=Wear.DAMAGED)

    game.start().play("castle", "club@1,1,0")

    assert (game.player().weapons, game.player().coins) == ({"club": Wear.ON_QUEST}, 4)


@pytest.mark.rule("AM-133")
def test_a_damaged_weapon_goes_on_no_quest_from_the_shack_or_without_the_ability():
    game = knowing("humble-work")
    game.quest("errand")
    game.arm("club", "#", wear=Wear.DAMAGED)
    game.arm("pick", "#")
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    game.start().play("shack", "quest").refuses(
        "club@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER
    )
    assert game.start(1).play("castle", seat=1).events(Idled) == [Idled(1, Place.CASTLE)]


@pytest.mark.rule("AM-134")
@pytest.mark.parametrize("upgraded", [[], [Place.ESTATE]])
def test_the_cleric_alone_brings_a_priest_to_the_dungeon(upgraded):
    game = knowing("exorcist")
    shrink_allies(game)
    game.real.upgraded, game.player().health = upgraded, 3
    game.legend("wyrm", "X../...")

    game.start().fight("dungeon", layout="priest@1,1,0")
    assert (game.player().trophies, game.player().health) == (["wyrm"], 4)

    game.legend("lich", "X../...")
    game.play("dungeon", seat=1).refuses(
        "priest@1,1,0", seat=1, rule="AM-62", reason=BadDraft.NOT_ON_OFFER
    )


@pytest.mark.rule("AM-134")
def test_the_dungeons_priest_does_not_replace_the_estates_monk():
    game = knowing("exorcist")
    shrink_allies(game)
    game.monster("imp", at=Place.ESTATE)

    game.start().play("estate").refuses("priest@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)
    game.play("monk@1,1,0")
