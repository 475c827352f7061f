"""XP, the ability tree, and how far an ability reaches."""

import pytest

from rules.amulet.model.terms import Phase, Place, Wear
from rules.amulet.play.learning import Learn
from tests.rules.amulet.given import WIN, plain


def student(xp=1, known=(), **left):
    """About to earn this much XP, the last point of it at the Castle.

    The start leads to left, middle and right, which cost 2; left leads to two top tiles, and
    middle to one of those.
    """
    game = plain()
    game.tree(
        game.tile("start", "free-crossing", leads=["left", "middle", "right"]),
        game.tile("left", cost=2, leads=["peak", "crown"], **left),
        game.tile("middle", cost=2, leads=["crown"]),
        game.tile("right", cost=2, leads=["spire"]),
        game.tile("peak", cost=1),
        game.tile("crown", cost=3),
        game.tile("spire", cost=3),
    )
    game.teach(*known)
    game.quest("errand")
    game.arm("club")
    game.player().xp = xp - 1
    return game


def earn(game):
    return game.start().play("castle", WIN)


def accepting(game):
    return {choice.tile for choice in game.prompt(0, Learn).choices}


@pytest.mark.rule("AM-37", "AM-38")
def test_xp_must_go_on_one_of_the_three_bottom_tiles():
    game = earn(student())

    assert game.keys() == ["left+1", "middle+1", "right+1"]
    assert game.awaited == (0,)


@pytest.mark.rule("AM-38")
def test_every_character_begins_with_three_tiles_open():
    pack = plain().game.pack

    assert {len(pack.tiles[each.tiles[0]].leads) for each in pack.characters.values()} == {3}


@pytest.mark.rule("AM-37")
def test_several_points_may_be_split_among_tiles():
    game = earn(student(3)).play("left+1", "middle+1", "right+1")

    assert game.player().marks == {"left": 1, "middle": 1, "right": 1}
    assert (game.player().xp, game.player().tiles, game.mover) == (0, ["start"], 1)


@pytest.mark.rule("AM-39")
def test_a_part_paid_tile_opens_nothing_and_an_unlocked_one_all_that_it_leads_to():
    game = earn(student(3))

    assert accepting(game.play("left+1")) == {"left", "middle", "right"}
    assert accepting(game.play("left+1")) == {"middle", "right", "peak", "crown"}


@pytest.mark.rule("AM-40")
def test_a_tile_unlocks_at_its_cost_and_its_xp_is_discarded():
    game = student()
    game.player().marks = {"left": 1, "right": 1}

    player = earn(game).play("left+1").player()

    assert (player.tiles, player.marks, player.xp) == (["start", "left"], {"right": 1}, 0)


@pytest.mark.rule("AM-R36")
def test_one_batch_of_xp_may_chain_upward():
    game = earn(student(3)).play("left+2", "peak+1")

    assert game.player().tiles == ["start", "left", "peak"]


@pytest.mark.rule("AM-R37")
def test_a_full_tree_still_takes_xp_on_its_top_tier():
    game = earn(student(2, known=["left", "middle", "right", "peak", "crown", "spire"]))
    assert accepting(game) == {"peak", "crown", "spire"}

    game.play("peak+1", "peak+1")

    assert (game.player().marks, game.player().tiles.count("peak")) == ({"peak": 2}, 1)


@pytest.mark.rule("AM-43", "AM-12")
def test_a_weapon_from_a_tile_arrives_ready():
    game = student(2, power="weapon", weapon="pike")
    game.arm("pike")
    del game.player().weapons["pike"]

    assert earn(game).play("left+2").player().having(Wear.READY) == ["pike"]


@pytest.mark.rule("AM-41", "AM-R36")
def test_an_ability_earned_at_the_shack_does_not_work_for_the_rest_of_that_visit():
    game = student(2, power="discount", place="shack", amount=2)
    game.arm("club", bonus="xp")
    game.player().health = 1

    game.start().play("shack", "quest", WIN)
    assert not game.asked(Learn)

    game.play("heal", "left+2")
    assert (game.player().coins, game.mover) == (1, 1)


@pytest.mark.rule("AM-41", "AM-R36")
def test_an_ability_misses_the_fight_that_earned_it_and_works_in_the_next():
    game = student(2, power="bounty", amount=5)
    game.arm("pick")
    game.monster("rat")
    game.monster("bat", at=Place.ESTATE, points=4)

    game.start().fight("lair", "club", layout=WIN).play("left+2").idle()
    assert game.player().coins == 3

    game.fight("estate", "pick", layout="pick@1,1,0")
    assert game.player().coins == 8


@pytest.mark.rule("AM-R36")
def test_a_night_ability_learned_in_the_evening_works_that_night():
    game = student(2, power="blessing", phase="night", coins=2)

    game.start(phase=Phase.EVENING).play("castle", WIN, "left+2").idle()

    assert game.player().coins == 5


@pytest.mark.rule("AM-44")
def test_an_ability_beats_a_general_rule():
    game = plain()
    game.east(Place.FAIR)
    game.teach(game.tile("swim", "free-crossing"))
    game.player().place = Place.LAIR

    assert game.start().play("fair").player().coins == 3


@pytest.mark.rule("AM-44")
@pytest.mark.parametrize(("blocked", "health"), [(False, 3), (True, 1)])
def test_a_lasting_effect_beats_an_ability(blocked, health):
    game = plain()
    game.teach(game.tile("rest", "heal-at", place="fair", amount=2))
    game.player().health = 1
    if blocked:
        game.curse("plague", "no-healing")

    assert game.start().play("fair").player().health == health


@pytest.mark.rule("AM-45")
@pytest.mark.parametrize(("phase", "health"), [(Phase.MORNING, 5), (Phase.EVENING, 6)])
def test_an_ability_tied_to_a_phase_works_in_no_other(phase, health):
    game = plain()
    game.teach(game.tile("dusk-mail", "armour", phase="evening"))
    game.monster("rat", "X.X/1..")

    assert game.start(phase=phase).fight("lair", layout="").player().health == health


@pytest.mark.rule("AM-45")
def test_a_locations_discount_reaches_no_other_price():
    game = plain()
    game.upgrade(Place.SHACK, Place.SHOP)
    game.teach(game.tile("friends", "discount", place="shack", amount=2))
    game.teach(game.tile("tinker", "coin-repair", phase="night", amount=2))
    game.damaged("club")
    game.real.potions, game.player().coins = [game.potion("gold", price=3)], 6

    game.start(phase=Phase.EVENING).play("monastery", "gold").idle()

    assert (game.player().coins, game.player().weapons) == (1, {"club": Wear.READY})
