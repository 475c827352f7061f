"""The shared quest, and the upgrades that it brings."""

import pytest

from rules.amulet.model.events import QuestAbandoned, QuestCompleted
from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import Place, Wear
from rules.amulet.play.locations.quests import QuestForm
from tests.rules.amulet.given import plain

CARD = "X.X/$$$/X.X/G.."
TOP, BOTTOM, ASIDE = "club@1,1,0", "pike@1,3,0", "club@2,4,0"


def questing(card=CARD, players=2, bonus=None, **settings):
    game = plain(players, **settings)
    game.quest("errand", card)
    game.arm("club", bonus=bonus)
    game.arm("pike", seat=1)
    game.real.upgrades.cards = ["fair", "village"]
    return game


def coins(game):
    return [player.coins for player in game.world.players]


@pytest.mark.rule("AM-82", "AM-R27")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        ("", "AM-82", BadDraft.NO_WEAPON_ON_QUEST),
        (f"{TOP} pick@1,3,0", "AM-82", BadToken("pick", Fault.TOO_MANY_ON_QUEST)),
        ("pass", "AM-65", BadDraft.UNREADABLE_LAYOUT),
        ("broken@1,1,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_a_quest_action_lays_exactly_one_ready_weapon(layout, rule, reason):
    game = questing()
    game.arm("pick")
    game.damaged("broken")

    game.start().play("castle").refuses(layout, rule=rule, reason=reason)

    assert game.asked(QuestForm)


@pytest.mark.rule("AM-82")
@pytest.mark.parametrize(
    ("club", "spot", "rule", "reason"),
    [
        ("d##", "1,1,0", "AM-69", BadToken("club", Fault.GUARD_ON_WEAK_SPOT)),
        ("e##", "2,2,0", "AM-70", BadToken("club", Fault.EDGE_OFF_BORDER)),
        ("###", "4,1,0", "AM-R10", BadToken("club", Fault.OFF_THE_CARD)),
    ],
)
def test_the_rules_of_placement_hold_on_a_quest(club, spot, rule, reason):
    game = questing()
    game.arm("club", club)

    game.start().play("castle").refuses(f"club@{spot}", rule=rule, reason=reason)


@pytest.mark.rule("AM-R24", "AM-R14")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        ("zap@1,1,0", "AM-82", BadDraft.NO_WEAPON_ON_QUEST),
        (f"{TOP} warrior@1,3,0", "AM-62", BadDraft.NOT_ON_OFFER),
        (f"{TOP} monk@1,3,0", "AM-62", BadDraft.NOT_ON_OFFER),
    ],
)
def test_a_spell_needs_a_weapon_and_no_ally_comes_along(layout, rule, reason):
    game = questing()
    game.player().spells = [game.spell("zap")]

    game.start().play("castle").refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-83", "AM-R24")
@pytest.mark.parametrize("extra", ["zap@1,3,0", "agile.pick@1,3,0"])
def test_a_spell_or_a_potion_can_finish_a_quest_in_one_action(extra):
    game = questing()
    game.arm("pick")
    game.player().spells = [game.spell("zap", "###")]
    game.player().potions = [game.potion("zest", "agility")]

    game.start().play("castle", f"{TOP} {extra}")

    assert (game.world.quest, coins(game)) == (None, [6, 3])


@pytest.mark.rule("AM-84", "AM-91")
def test_the_castle_gives_one_xp_even_if_no_weak_spot_is_covered():
    game = questing().start().play("castle", ASIDE)

    assert (game.player().xp, game.player().coins, game.mover) == (1, 3, 1)


@pytest.mark.rule("AM-92", "AM-R28")
def test_the_upgraded_castle_adds_two_coins_to_its_xp():
    game = questing()
    game.upgrade(Place.CASTLE)

    game.start().play("castle", TOP)

    assert (game.player().xp, game.player().coins) == (1, 5)


@pytest.mark.rule("AM-R27")
@pytest.mark.parametrize("lacking", ["quest", "weapon", "fit"])
def test_the_castle_pays_nothing_without_a_quest_action(lacking):
    game = questing("XX/XX")
    game.upgrade(Place.CASTLE)
    game.arm("club", "dd" if lacking == "fit" else "###")
    if lacking == "quest":
        game.real.quest = None
    if lacking == "weapon":
        game.damaged("club")

    game.start().play("castle")

    assert (game.player().xp, game.player().coins, game.mover) == (0, 3, 1)


@pytest.mark.rule("AM-85", "AM-R24", "AM-56", "AM-57")
@pytest.mark.parametrize(
    ("bonus", "after"),
    [
        ("coin", (4, 1, 3, [])),
        ("xp", (3, 2, 3, [])),
        ("heart", (3, 1, 4, [])),
        ("gem", (3, 1, 3, ["blue"])),
    ],
)
def test_a_weapons_icon_pays_at_once_and_a_quest_never_wounds(bonus, after):
    game = questing("X.X/2G./X.X", bonus=bonus)
    game.player().health = 3

    player = game.start().play("castle", TOP).player()

    assert (player.coins, player.xp, player.health, game.gems()) == after


@pytest.mark.rule("AM-59", "AM-85")
def test_a_gem_square_that_an_earlier_action_covered_pays_nobody():
    game = questing(bonus="gem")
    game.arm("pike", bonus="gem", seat=1)

    game.start().play("castle", "club@1,4,0").play("castle", BOTTOM, seat=1)

    assert game.gems(0) == game.gems(1) == []


@pytest.mark.rule("AM-85", "AM-R23")
def test_an_icon_pays_in_its_own_action_and_never_again():
    game = questing(bonus="gem")

    game.start().play("castle", TOP).play("castle", BOTTOM, seat=1)

    assert (game.gems(0), game.gems(1)) == (["blue"], [])


@pytest.mark.rule("AM-X5", "AM-83")
@pytest.mark.parametrize(("row", "gems"), [(2, ["blue"] * 2), (4, [])])
def test_an_ability_that_adds_a_second_gem_weapon_gives_two_gems_or_none(row, gems):
    game = questing(bonus="gem")
    game.arm("pick", bonus="gem")
    game.teach(game.tile("twin", "second-quest-weapon"))

    assert game.start().play("castle", f"{TOP} pick@1,{row},0").gems() == gems


@pytest.mark.rule("AM-86", "AM-R23", "AM-66")
def test_tokens_on_a_quest_can_be_neither_covered_nor_moved():
    game = questing().start().play("castle", TOP).play("castle", seat=1)

    game.refuses("pike@1,1,1", seat=1, rule="AM-66", reason=BadToken("pike", Fault.OVERLAP))
    game.refuses(f"club@1,2,0 {BOTTOM}", seat=1, rule="AM-62", reason=BadDraft.NOT_ON_OFFER)


@pytest.mark.rule("AM-86", "AM-R23")
def test_tokens_stay_on_the_quest_through_repairs_and_the_night():
    game = questing()
    game.real.spells, game.player().spells = [], [game.spell("zap")]
    game.monster("rust", effect={"timing": "once", "harm": "weapon"})
    game.start().play("castle", f"{TOP} zap@1,2,0").idle()

    game.play("fair").idle()

    assert game.world.round == 2
    assert [laid.item for laid in game.world.on_quest] == ["club", "zap"]
    assert game.player().weapons == {"club": Wear.ON_QUEST}
    assert game.player().spells == game.world.spells == []


@pytest.mark.rule("AM-R23")
def test_a_weapon_on_a_quest_cannot_be_borrowed():
    game = questing()
    game.monster("rat")
    game.damaged("broken")
    game.player(1).potions = [game.potion("wit", "resourcefulness")]

    game.start().play("castle", TOP).play("lair", seat=1).attack(seat=1)

    game.refuses("loan.club@1,1,0", seat=1, rule="AM-62", reason=BadDraft.NOT_ON_OFFER)
    assert game.play("loan.broken@1,1,0", seat=1).results


@pytest.mark.rule("AM-87", "AM-88", "AM-X6", "AM-R25")
def test_the_last_weak_spot_completes_the_quest_and_pays_each_contributor_in_full():
    game = questing(players=3).start().play("castle", TOP)
    assert (game.events(QuestCompleted), coins(game)) == ([], [3, 3, 3])

    game.play("castle", BOTTOM, seat=1)

    assert (game.world.quest, coins(game)) == (None, [6, 6, 3])


@pytest.mark.rule("AM-88", "AM-R25", "AM-84")
def test_a_contributor_is_paid_once_and_only_for_coin_icons_left_showing():
    game = questing()
    game.arm("pick")
    game.start().play("castle", TOP).play("castle", "pike@3,2,0", seat=1)

    game.play("shack", "quest", "pick@1,3,0")

    assert coins(game) == [3 - 1 + 2, 3 + 2]


@pytest.mark.rule("AM-89", "AM-115")
def test_completion_returns_weapons_damaged_restocks_spells_and_buries_the_quest():
    game = questing()
    game.real.spells, game.player().spells = [], [game.spell("zap")]

    game.start().play("castle", f"{TOP} zap@1,4,0").play("castle", BOTTOM, seat=1)

    weapons = [player.weapons for player in game.world.players]
    assert weapons == [{"club": Wear.DAMAGED}, {"pike": Wear.DAMAGED}]
    assert (game.world.spells, game.world.on_quest) == (["zap"], [])
    assert game.real.quests.cards[0] == "errand"


@pytest.mark.rule("AM-90")
def test_completion_upgrades_the_top_location_at_once_for_everyone():
    game = questing("X.X/...")
    game.damaged("a", "b", seat=1)

    game.start().play("castle", TOP).play("village", seat=1)

    assert (game.world.upgraded, game.real.upgrades.cards) == ([Place.VILLAGE], ["fair"])
    assert game.player(1).having(Wear.DAMAGED) == []


@pytest.mark.rule("AM-R28")
def test_the_castles_upgrade_does_not_pay_the_action_that_revealed_it():
    game = questing("X.X/...")
    game.real.upgrades.cards = ["castle"]

    game.start().play("castle", TOP)

    assert (game.world.upgraded, game.player().coins) == ([Place.CASTLE], 3)


@pytest.mark.rule("AM-R28", "AM-90")
def test_the_shacks_upgrade_applies_to_the_next_action_of_the_same_visit():
    game = questing("X.X/...")
    game.real.upgrades.cards = ["shack"]

    game.start().play("shack", "quest", TOP, "repair:club")

    assert (game.player().coins, game.player().weapons) == (2, {"club": Wear.READY})


@pytest.mark.rule("AM-R29")
def test_with_no_upgrade_left_a_quest_still_pays_its_coins():
    game = questing("X.X/$..")
    game.real.upgrades.cards = []

    game.start().play("castle", TOP)

    assert (game.world.upgraded, game.player().coins, game.mover) == ([], 4, 1)


def walled_in(spells):
    """The weak spot in the middle is left with no free square beside it."""
    game = questing("$.../.X../...$")
    game.arm("club", "###/#.#")
    for player in game.real.players:
        game.change("characters", player.character, weapons=tuple(player.weapons), tiles=())
    game.real.spells, game.player().spells = spells, [game.spell("zap")]
    game.spell("dot", "#")
    return game.start().play("castle", "club@1,1,0 zap@1,3,0")


@pytest.mark.rule("AM-R26")
def test_dawn_replaces_a_quest_that_no_token_could_finish_and_pays_nothing():
    game = walled_in([])
    assert game.world.quest == "errand"

    world = game.night().world

    assert game.events(QuestAbandoned) == [QuestAbandoned("errand")]
    assert world.quest not in (None, "errand")
    assert (game.player().weapons, world.spells) == ({"club": Wear.DAMAGED}, ["zap"])
    assert (coins(game), world.upgraded, world.on_quest) == ([3, 3], [], [])


@pytest.mark.rule("AM-R26")
def test_a_quest_stays_while_even_a_spell_on_sale_could_finish_it():
    assert walled_in(["dot"]).night().world.quest == "errand"
