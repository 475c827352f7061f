"""The four ways in which a fight ends, and what each pays."""

import pytest

from rules.amulet.model.events import Attacked, Fought
from rules.amulet.model.terms import Gem, Place, Result, Wear
from rules.amulet.play.gems import ChooseGem
from tests.rules.amulet.given import WIN, plain, position

ALL_WEAK_SPOTS, ONE_LEFT = "club@1,1,0 pick@1,2,0", "club@1,1,0 pick@3,2,0"
MISS = "club@2,1,0"
ENDINGS = {
    Result.VICTORY: (6, WIN),
    Result.ERADICATION: (1, WIN),
    Result.RETREAT: (6, MISS),
    Result.DEFEAT: (1, MISS),
}
"""The health and layout that lead to each, against CARD."""
CARD = "X.X/G$2/..."


def fought_to(result, game, place="lair", more=""):
    game.player().health, layout = ENDINGS[result]
    game.start().fight(place, *game.player().weapons, layout=f"{layout} {more}")
    assert game.results == [result]
    return game.player()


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


@pytest.mark.rule("AM-71")
@pytest.mark.parametrize(("layout", "health"), [("", 2), ("club@1,2,0", 5), ("club@2,2,0", 4)])
def test_each_uncovered_damage_symbol_wounds(layout, health):
    game = plain()
    game.monster("rat", "X1X/12.")
    game.arm("club")

    assert game.start().fight("lair", "club", layout=layout).player().health == health


@pytest.mark.rule("AM-72", "AM-X3", "AM-58", "AM-60")
def test_wounds_and_healing_are_totalled_before_the_knockout():
    game = plain()
    game.monster("ogre", "X.X./2221/....")
    game.arm("club", bonus="heart")
    game.arm("pick", bonus="heart")
    game.player().health = 3
    game.player().potions = [game.potion("balm", "health", heals=3)]

    game.start().fight("lair", "club", "pick", layout=f"{WIN} pick@1,3,0 health=1")

    assert (game.results, game.player().health) == ([Result.VICTORY], 1)


@pytest.mark.rule("AM-X23", "AM-R16", "AM-58")
@pytest.mark.parametrize(("card", "health"), [("X.X/2..", 5), ("X.X/1..", 6), ("X.X/...", 6)])
def test_a_heart_offsets_a_wound_but_never_passes_the_maximum(card, health):
    game = plain()
    game.monster("rat", card)
    game.arm("club", bonus="heart")

    assert game.start().fight("lair", "club", layout=WIN).player().health == health


@pytest.mark.rule("AM-46", "AM-R16")
@pytest.mark.parametrize(("health", "result"), [(1, Result.ERADICATION), (2, Result.VICTORY)])
def test_exactly_no_health_left_is_a_knockout(health, result):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club", bonus="heart")
    game.player().health = health

    assert game.start().fight("lair", "club", layout=WIN).results == [result]


@pytest.mark.rule("AM-73")
def test_a_victory_pays_only_the_coin_icons_left_showing():
    game = plain()
    game.monster("rat", "X$X/$$.")
    game.arm("club")

    assert game.start().fight("lair", "club", layout=WIN).player().coins == 5


@pytest.mark.rule("AM-74")
@pytest.mark.parametrize("level", [1, 2])
def test_a_monster_gives_its_level_in_xp(level):
    game = plain()
    game.monster("rat", level=level)
    game.arm("club")

    assert game.start().fight("lair", "club", layout=WIN).player().xp == level


@pytest.mark.rule("AM-56", "AM-57", "AM-60", "AM-77")
@pytest.mark.parametrize(
    ("bonus", "after"), [("coin", (5, 0, 4, 0)), ("xp", (3, 2, 4, 0)), ("heart", (3, 0, 6, 0))]
)
def test_each_icon_pays_separately_even_in_a_retreat(bonus, after):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club", bonus=bonus)
    game.arm("pick", bonus=bonus)

    player = fought_to(Result.RETREAT, game, more="pick@1,3,0")

    assert (player.coins, player.xp, player.health, len(game.gems())) == after


@pytest.mark.rule("AM-57", "AM-76", "AM-78")
@pytest.mark.parametrize(
    ("result", "xp"), [(Result.VICTORY, 2), (Result.ERADICATION, 1), (Result.DEFEAT, 0)]
)
def test_an_xp_icon_pays_nothing_after_a_knockout(result, xp):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club", bonus="xp")

    assert fought_to(result, game).xp == xp


@pytest.mark.rule("AM-59", "AM-60", "AM-X5")
@pytest.mark.parametrize(
    ("more", "gems"),
    [("pick@1,3,0", ["blue"] * 2), ("pick@1,2,0", []), ("pick@1,3,0 warrior@1,2,0", [])],
)
def test_gem_icons_pay_the_cards_gem_while_its_square_shows(more, gems):
    game = plain()
    game.monster("rat", CARD, gem="blue")
    game.arm("club", bonus="gem")
    game.arm("pick", bonus="gem")

    fought_to(Result.VICTORY, game, more=more)

    assert game.gems() == gems


@pytest.mark.rule("AM-59", "AM-99", "AM-R18")
@pytest.mark.parametrize(
    ("result", "spot", "gems"),
    [
        (Result.VICTORY, "1,3", ["red"]),
        (Result.RETREAT, "1,3", ["red"]),
        (Result.ERADICATION, "1,3", []),
        (Result.VICTORY, "1,2", []),
    ],
)
def test_the_knight_has_an_ordinary_gem_icon(result, spot, gems):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club")
    game.upgrade(Place.LAIR)

    fought_to(result, game, more=f"knight@{spot},0")

    assert game.gems() == gems


@pytest.mark.rule("AM-58", "AM-97")
@pytest.mark.parametrize(("ally", "health"), [("monk", 4), ("priest", 5)])
def test_the_priest_heals_and_the_monk_does_not(ally, health):
    game = plain()
    game.monster("rat", CARD, at=Place.ESTATE)
    game.arm("club")
    game.upgrade(*[Place.ESTATE] * (ally == "priest"))

    assert fought_to(Result.VICTORY, game, "estate", f"{ally}@1,3,0").health == health


@pytest.mark.rule("AM-R12", "AM-54")
def test_a_weapon_that_is_committed_but_not_laid_stays_ready_and_pays_nothing():
    game = plain()
    game.monster("rat")
    game.arm("club")
    game.arm("pick", bonus="coin")

    player = game.start().fight("lair", "club", "pick", layout=WIN).player()

    assert (player.weapons, player.coins) == ({"club": Wear.DAMAGED, "pick": Wear.READY}, 3)


@pytest.mark.rule("AM-79", "AM-115")
@pytest.mark.parametrize("result", Result)
def test_whatever_the_outcome_what_was_used_is_spent_and_the_rest_is_kept(result):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club")
    game.real.spells, game.real.potions = [], []
    game.player().spells = [game.spell("zap"), game.spell("hex")]
    game.player().potions = [game.potion("sip", "health", heals=1), game.potion("gold")]

    player = fought_to(result, game, more="zap@1,3,0 health=1")

    assert (game.world.spells, game.world.potions) == (["zap"], ["sip"])
    assert (player.spells, player.potions) == (["hex"], ["gold"])
    assert player.weapons == {"club": Wear.DAMAGED}


@pytest.mark.rule("AM-77", "AM-78", "AM-R17", "AM-R8")
@pytest.mark.parametrize(
    ("result", "trophy"),
    [
        (Result.VICTORY, True),
        (Result.ERADICATION, True),
        (Result.RETREAT, False),
        (Result.DEFEAT, False),
    ],
)
def test_a_fought_monster_is_a_trophy_or_gone_and_never_attacks(result, trophy):
    game = plain()
    game.monster("rat", CARD)
    game.arm("club")
    fought_to(result, game)

    world = game.night().world

    assert ("rat" in world.players[0].trophies, "rat" in world.gone) == (trophy, not trophy)
    assert (game.events(Attacked), world.village) == ([], [])


@pytest.mark.rule("AM-75", "AM-R19", "AM-74")
def test_beating_a_legend_gives_a_gem_of_any_colour_for_each_gem_token_and_no_xp():
    game = plain()
    game.legend("wyrm", "X.X/..2/...")
    game.arm("club", bonus="gem")
    game.arm("pick", bonus="gem")
    fought_to(Result.VICTORY, game, "dungeon", "pick@1,3,0")
    assert set(game.keys(0, ChooseGem)) == set(Gem)

    game.play("black", "green", kind=ChooseGem)

    assert (game.gems(), game.player().xp) == (["black", "green"], 0)
    assert not game.asked(ChooseGem)


@pytest.mark.rule("AM-75", "AM-R19")
@pytest.mark.parametrize(
    ("result", "bonus"),
    [(Result.VICTORY, None), (Result.RETREAT, "gem"), (Result.ERADICATION, "gem")],
)
def test_a_legend_gives_no_gem_without_both_a_victory_and_a_gem_token(result, bonus):
    game = plain()
    game.legend("wyrm", "X.X/..2")
    game.arm("club", bonus=bonus)

    fought_to(result, game, "dungeon")

    assert (game.gems(), game.asked(ChooseGem)) == ([], False)


@pytest.mark.rule("AM-X13", "AM-101")
def test_eradicating_a_legend_nets_seven_points():
    game = plain()
    game.legend("wyrm", "X.X/..2")
    game.arm("club", bonus="gem")

    player = fought_to(Result.ERADICATION, game, "dungeon")

    assert (game.game.tallies(game.view())[0], player.xp, game.gems()) == (7, 0, [])


@pytest.mark.rule("AM-R17")
def test_a_legend_that_is_not_beaten_leaves_the_game():
    game = plain()
    game.legend("wyrm", "X.X/..2")
    game.arm("club")
    fought_to(Result.RETREAT, game, "dungeon")

    world = game.night().world

    assert (world.gone, world.dungeon.cards, world.legends.cards) == (["wyrm"], [], [])
