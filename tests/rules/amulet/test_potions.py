"""The potions that are drunk in a fight, on a quest or on one's turn."""

import pytest

from rules.amulet.model.events import Bought, Drank
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import Gem, Phase, Place, Result, Wear
from rules.amulet.play.locations.fights import FightForm
from rules.core.engine.refusals import BadAnswer
from tests.rules.amulet.given import position
from tests.rules.amulet.scenes import asked, curse, effect, everyone, gems, go, holding, result

TWO_DOTS = "club@1,1,0 pick@2,1,0"


def at_the_lair(game, grid="XXX/...", **icons):
    """Facing an imp with two weapons of one square each."""
    game.monster("imp", grid)
    for weapon in ("club", "pick"):
        game.arm(weapon, "#", icons.get(weapon))
    return game.start().play("lair").attack("club", "pick")


@pytest.mark.rule("AM-X16")
@pytest.mark.parametrize(
    ("potion", "price", "upgraded_price", "gem"),
    [
        pytest.param("resourcefulness", 3, 1, [], marks=pytest.mark.rule("AM-121")),
        pytest.param("alchemy", 2, 0, [], marks=pytest.mark.rule("AM-123")),
        pytest.param("durability", 4, 2, ["red"], marks=pytest.mark.rule("AM-124")),
        pytest.param("consciousness", 5, 3, [], marks=pytest.mark.rule("AM-125")),
        pytest.param("stealth", 2, 0, [], marks=pytest.mark.rule("AM-126")),
        pytest.param("riches", 1, 0, [], marks=pytest.mark.rule("AM-127")),
        pytest.param("agility", 4, 2, ["blue"], marks=pytest.mark.rule("AM-128")),
        pytest.param("vampire", 5, 3, ["black"], marks=pytest.mark.rule("AM-129")),
    ],
)
def test_a_potion_costs_its_price_and_comes_with_its_gem(potion, price, upgraded_price, gem):
    for upgraded, paid in (([], price), ([Place.MONASTERY], upgraded_price)):
        game = position()
        game.real.potions, game.real.upgraded, game.player().coins = [potion], upgraded, 5

        game.start().play("monastery", potion)

        assert game.events(Bought) == [Bought(0, (potion,), paid)]
        assert (game.player().potions, game.player().coins, gems(game)) == ([potion], 5 - paid, gem)


@pytest.mark.rule("AM-120", "AM-R45")
def test_health_heals_three_on_ones_turn_and_goes_back_on_sale():
    game = holding("health")
    game.player().health = 1

    game.start().play("drink:health")

    assert (game.player().health, game.player().potions, game.real.potions) == (4, [], ["health"])
    game.refuses("drink:health", rule="AM-22", reason=BadAnswer.NOT_A_CHOICE)
    assert "fair" in game.keys(0)


@pytest.mark.rule("AM-130", "AM-R45")
@pytest.mark.parametrize(("drunk", "health"), [(1, 1), (2, 4)])
def test_health_joins_the_sum_of_a_fight(drunk, health):
    game = holding("health", "health")
    game.player().health = 2

    at_the_lair(game, "XX./22.").play(f"{TWO_DOTS} health={drunk}")

    assert (result(game), game.player().health) == (Result.VICTORY, health)
    assert game.real.potions == ["health"] * drunk


@pytest.mark.parametrize(
    ("extra", "rule", "reason"),
    [
        ("health=1", "AM-130", BadDraft.TOO_FEW_HEALTH_POTIONS),
        ("riches=yes", "AM-127", BadDraft.NO_RICHES),
        ("keep=club", "AM-124", BadDraft.NO_DURABILITY),
        ("agile.axe@3,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
        ("loan.saw@3,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_a_potion_that_is_not_held_cannot_be_drunk(extra, rule, reason):
    game = holding()
    game.arm("axe", "#")
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    at_the_lair(game).refuses(f"{TWO_DOTS} {extra}", rule=rule, reason=reason)


def test_potions_that_a_fight_does_not_call_for_are_kept():
    held = ["health", "riches", "durability", "agility", "resourcefulness", "consciousness"]
    game = holding(*held)

    at_the_lair(game, "XX$/1..").play(TWO_DOTS)

    assert (game.player().potions, game.events(Drank)) == (held, [])


@pytest.mark.rule("AM-121", "AM-R46", "AM-120")
def test_resourcefulness_borrows_a_third_weapon_unasked_and_its_icon_pays_the_borrower():
    game = holding("resourcefulness")
    game.arm("saw", "#", "coin", seat=1, wear=Wear.DAMAGED)

    at_the_lair(game).play(f"{TWO_DOTS} loan.saw@3,1,0")

    assert (result(game), everyone(game, "coins")) == (Result.VICTORY, [4, 3])
    assert (game.player(1).weapons, game.real.potions) == (
        {"saw": Wear.DAMAGED},
        ["resourcefulness"],
    )
    assert "saw" not in game.player().weapons


@pytest.mark.rule("AM-121")
@pytest.mark.parametrize(
    ("owner", "wear"), [(1, Wear.READY), (1, Wear.ON_QUEST), (0, Wear.DAMAGED)]
)
def test_only_another_players_damaged_weapon_is_lent(owner, wear):
    game = holding("resourcefulness")
    game.arm("saw", "#", seat=owner, wear=wear)

    at_the_lair(game).refuses("loan.saw@3,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)


@pytest.mark.rule("AM-120")
def test_one_potion_borrows_one_weapon():
    game = holding("resourcefulness")
    for weapon in ("saw", "awl"):
        game.arm(weapon, "#", seat=1, wear=Wear.DAMAGED)

    at_the_lair(game).refuses(
        "loan.saw@3,1,0 loan.awl@2,1,0",
        rule="AM-62",
        reason=BadToken("awl", Fault.TOO_MANY_IN_FIGHT),
    )


@pytest.mark.rule("AM-122", "AM-R46")
def test_the_owner_repairs_a_lent_weapon_without_waiting_and_the_loan_still_stands():
    game = holding("resourcefulness")
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    at_the_lair(game).play("fair", seat=1)
    assert game.player(1).weapons == {"saw": Wear.READY}
    game.play(f"{TWO_DOTS} loan.saw@3,1,0", kind=FightForm)

    assert (result(game), game.player(1).weapons) == (Result.VICTORY, {"saw": Wear.READY})


@pytest.mark.parametrize(
    ("potion", "extra", "rule", "reason"),
    [
        pytest.param(
            "resourcefulness",
            "loan.saw@4,1,0",
            "AM-62",
            BadDraft.NOT_ON_OFFER,
            marks=pytest.mark.rule("AM-R46"),
        ),
        pytest.param(
            "riches", "riches=yes", "AM-127", BadDraft.NO_RICHES, marks=pytest.mark.rule("AM-R51")
        ),
    ],
)
def test_a_potion_for_fights_is_no_use_on_a_quest(potion, extra, rule, reason):
    game = holding(potion)
    game.quest("errand")
    game.arm("club", "#", "coin")
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    game.start().play("castle").refuses(f"club@1,1,0 {extra}", rule=rule, reason=reason)


ALCHEMIST = {0: {"alchemy": "always"}}


@pytest.mark.rule("AM-123", "AM-R47", "AM-120")
def test_alchemy_copies_one_gem_that_another_player_gains_and_keeps():
    game = holding("alchemy", orders=ALCHEMIST)
    for key in ("imp", "elf", "orc", "hob"):
        game.monster(key, at=Place.VILLAGE, gem="green")

    game.start(1).play("village", seat=1)

    assert (gems(game, 0), gems(game, 1)) == (["green"], ["green", "green"])
    assert (game.player().potions, game.real.potions) == ([], ["alchemy"])


@pytest.mark.rule("AM-123")
def test_alchemy_does_not_copy_its_holders_gem():
    game = holding("alchemy", orders=ALCHEMIST)
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")

    assert (gems(game), game.player().potions) == (["red"], ["alchemy"])


@pytest.mark.rule("AM-R47")
def test_alchemy_copies_the_gem_that_a_swap_takes_from_the_bank():
    game = holding("alchemy", orders=ALCHEMIST)
    game.player(1).loose = [Gem.RED]

    game.start(1).play("fair", "red-for-black", seat=1)

    assert (gems(game, 0), gems(game, 1)) == (["black"], ["black"])


@pytest.mark.rule("AM-124", "AM-R48")
def test_durability_spares_one_weapon_of_a_fight():
    game = holding("durability")

    at_the_lair(game).play(f"{TWO_DOTS} keep=pick")

    assert game.player().weapons == {"club": Wear.DAMAGED, "pick": Wear.READY}
    assert game.real.potions == ["durability"]


@pytest.mark.rule("AM-R48")
def test_durability_brings_a_weapon_back_ready_from_a_quest_that_another_player_finishes():
    game = holding("durability")
    game.quest("errand", "X.X/...")
    game.arm("club", "#")
    game.arm("saw", "#", seat=1)

    game.start().play("castle", "club@1,1,0 keep=club").play("castle", "saw@3,1,0", seat=1)

    assert everyone(game, "weapons") == [{"club": Wear.READY}, {"saw": Wear.DAMAGED}]
    assert game.real.potions == ["durability"]


@pytest.mark.rule("AM-R48")
@pytest.mark.parametrize("extra", ["seal.axe@3,1,0 keep=axe", "loan.saw@3,1,0 keep=saw"])
def test_durability_spares_neither_a_weapon_spent_on_a_seal_nor_a_loan(extra):
    game = holding("durability", "resourcefulness")
    game.teach("unmaking")
    game.arm("axe")
    game.arm("saw", "#", seat=1, wear=Wear.DAMAGED)

    at_the_lair(game).refuses(f"{TWO_DOTS} {extra}", rule="AM-124", reason=BadDraft.NO_DURABILITY)


@pytest.mark.rule("AM-R48")
def test_durability_is_no_help_against_a_monsters_effect():
    game = holding("durability")
    game.arm("club")
    game.monster("imp", effect=effect("weapon"))

    game.start(phase=Phase.NIGHT)

    assert (game.player().weapons, game.player().potions) == (
        {"club": Wear.DAMAGED},
        ["durability"],
    )


@pytest.mark.rule("AM-125", "AM-R49")
@pytest.mark.parametrize(
    ("layout", "outcome", "coins"),
    [(TWO_DOTS, Result.VICTORY, 5), ("club@1,1,0", Result.RETREAT, 4)],
)
def test_consciousness_leaves_a_fighter_standing_with_the_rewards(layout, outcome, coins):
    game = holding("consciousness")
    game.player().health = 2

    at_the_lair(game, "XX$/222", club="coin").play(layout)

    player = game.player()
    assert (result(game), player.coins) == (outcome, coins)
    assert (player.health, player.knockouts, player.place) == (1, 0, Place.LAIR)
    assert game.real.potions == ["consciousness"]


def test_a_fighter_may_take_the_knockout_and_keep_consciousness():
    game = holding("consciousness")

    at_the_lair(game, "XX./222").play(f"{TWO_DOTS} faint=yes")

    assert (result(game), game.player().potions) == (Result.ERADICATION, ["consciousness"])


@pytest.mark.rule("AM-125")
def test_consciousness_cancels_a_knockout_on_the_road_and_the_turn_goes_on():
    game = holding("consciousness")
    curse(game, "health", "fair", amount=9)
    game.arm("club", wear=Wear.DAMAGED)

    game.start().play("fair", "go")

    player = game.player()
    assert (player.health, player.knockouts, player.place) == (1, 0, Place.FAIR)
    assert player.weapons == {"club": Wear.READY}


@pytest.mark.rule("AM-127", "AM-R51")
@pytest.mark.parametrize(
    ("layout", "won"),
    [pytest.param(TWO_DOTS, 6, marks=pytest.mark.rule("AM-X24")), ("club@1,1,0", 2)],
)
def test_riches_doubles_the_coins_of_a_victory_or_a_retreat(layout, won):
    game = holding("riches")

    at_the_lair(game, "XX./$$.", club="coin").play(f"{layout} riches=yes")

    assert (game.player().coins, game.real.potions) == (3 + won, ["riches"])


@pytest.mark.rule("AM-128", "AM-R52")
def test_agility_adds_a_weapon_after_the_reveal_which_pays_and_is_damaged():
    game = holding("agility")
    game.arm("axe", "#", "coin")

    at_the_lair(game).play(f"{TWO_DOTS} agile.axe@3,1,0")

    assert (result(game), game.player().coins) == (Result.VICTORY, 4)
    assert (game.player().having(Wear.READY), game.real.potions) == ([], ["agility"])


@pytest.mark.rule("AM-128", "AM-R52")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        ("agile.axe@1,1,0 agile.awl@2,1,0", "AM-62", BadToken("awl", Fault.TOO_MANY_IN_FIGHT)),
        ("agile.saw@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
        ("club@1,1,0 agile.club@2,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_agility_adds_only_one_ready_weapon_that_is_not_in_the_fight(layout, rule, reason):
    game = holding("agility")
    game.arm("axe", "#")
    game.arm("awl", "#")
    game.arm("saw", "#", wear=Wear.DAMAGED)

    at_the_lair(game).refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-R52")
def test_agility_gives_the_paladin_a_fourth_weapon():
    game = holding("agility")
    game.teach("armoury")
    game.monster("imp", "XXX/2..")
    for weapon in ("club", "pick", "axe", "awl"):
        game.arm(weapon, "#")

    layout = f"{TWO_DOTS} axe@3,1,0 agile.awl@1,2,0"
    game.start().fight("lair", "club", "pick", "axe", layout=layout)

    assert (result(game), game.player().health) == (Result.VICTORY, 6)


@pytest.mark.rule("AM-X7", "AM-128")
def test_agility_puts_two_weapons_on_a_quest_and_both_pay():
    game = holding("agility")
    game.quest("errand")
    game.arm("club", "#", "coin")
    game.arm("pick", "#", "gem")

    go(game.start(), "castle").play("club@1,1,0 agile.pick@4,1,0")

    assert game.player().having(Wear.ON_QUEST) == ["club", "pick"]
    assert (game.player().coins, gems(game), game.real.potions) == (4, ["blue"], ["agility"])
    assert not asked(game)
