"""The Fair, the Village, the Shack, the Magic Shop and the Monastery."""

from itertools import permutations

import pytest

from rules.amulet.model.terms import Gem, Place, Wear
from rules.amulet.play.gems import PlaceGem
from rules.amulet.play.locations.markets import SwapGem
from rules.amulet.play.locations.visits import TakeGems
from tests.rules.amulet.given import plain

HIRES = {"repair": ["repair:a"], "heal": ["heal"], "quest": ["quest", "club@1,1,0"]}


def visiting(place, upgraded=False, **settings):
    game = plain(**settings)
    game.upgrade(*[Place(place)] * upgraded)
    return game


@pytest.mark.rule("AM-55", "AM-X17")
@pytest.mark.parametrize(
    ("place", "upgraded", "left"),
    [
        pytest.param("fair", False, 2, marks=pytest.mark.rule("AM-93")),
        pytest.param("fair", True, 0, marks=pytest.mark.rule("AM-95")),
        pytest.param("village", False, 4, marks=pytest.mark.rule("AM-106")),
        pytest.param("village", True, 3, marks=pytest.mark.rule("AM-107")),
        pytest.param("shop", False, 4, marks=pytest.mark.rule("AM-R31")),
        pytest.param("shop", True, 4, marks=pytest.mark.rule("AM-R28")),
        ("monastery", False, 5),
        ("castle", False, 5),
    ],
)
def test_each_location_repairs_its_number_of_weapons_free(place, upgraded, left):
    game = visiting(place, upgraded)
    game.damaged(*"abcde")

    game.start().play(place)
    if 0 < left < 5:
        game.play(game.keys()[0])

    assert (len(game.player().having(Wear.DAMAGED)), game.player().coins) == (left, 3)


@pytest.mark.rule("AM-95")
def test_the_upgraded_fair_repairs_all_six():
    game = visiting("fair", upgraded=True)
    game.damaged(*"abcdef")

    assert game.start().play("fair").player().having(Wear.DAMAGED) == []


@pytest.mark.rule("AM-93")
def test_the_owner_picks_what_is_repaired():
    game = plain()
    game.damaged(*"abcde")

    assert game.start().play("fair", "b+d+e").player().having(Wear.DAMAGED) == ["a", "c"]


@pytest.mark.rule("AM-54")
def test_time_alone_repairs_nothing():
    game = plain()
    game.damaged("club")

    assert game.night().player().weapons == {"club": Wear.DAMAGED}


@pytest.mark.rule("AM-94", "AM-R34", "AM-R28")
@pytest.mark.parametrize("upgraded", [False, True])
def test_the_fair_swaps_one_loose_gem_and_the_new_one_may_be_slotted(upgraded):
    game = visiting("fair", upgraded, orders={0: {"gems": "ask"}})
    game.amulet("b./.3")
    game.player().loose = [Gem.RED, Gem.RED]

    game.start().play("fair", "red-for-blue")
    assert (game.asked(SwapGem), game.mover) == (False, 1)

    game.play("blue-1", kind=PlaceGem)
    assert (game.player().loose, game.player().slotted) == ([Gem.RED], [1])


@pytest.mark.rule("AM-94", "AM-R34", "AM-R35")
def test_a_swap_is_of_a_loose_gem_for_another_colour():
    game = plain()
    game.amulet("b./.3")
    game.player().loose, game.player().slotted = [Gem.RED], [1]

    game.start().play("fair")

    assert set(game.keys()) == {"pass", *(f"red-for-{gem}" for gem in Gem if gem is not Gem.RED)}


def haunted(*gems, upgraded=False):
    game = visiting("village", upgraded)
    for number, gem in enumerate(gems):
        game.monster(f"ghost-{number}", at=Place.VILLAGE, gem=gem)
    return game.start().play("village")


@pytest.mark.rule("AM-104", "AM-105", "AM-X14", "AM-R28")
@pytest.mark.parametrize("upgraded", [False, True])
def test_banishing_three_monsters_gives_the_gem_of_one(upgraded):
    game = haunted("red", "red", "blue", upgraded=upgraded)
    assert set(game.keys(0, TakeGems)) == {"red", "blue"}

    game.play("blue")

    assert (game.gems(), game.world.village, len(game.world.gone)) == (["blue"], [], 3)
    assert (game.player().trophies, game.player().xp) == ([], 0)


@pytest.mark.rule("AM-105", "AM-X14")
@pytest.mark.parametrize("more", [[], ["red"] * 4])
def test_banishing_four_or_more_gives_the_gems_of_two(more):
    game = haunted("red", "red", "blue", "green", *more)

    assert set(game.keys(0, TakeGems)) == {"red+red", "blue+red", "green+red", "blue+green"}
    assert game.play("red+red").gems() == ["red", "red"]


@pytest.mark.rule("AM-106")
def test_an_empty_village_may_be_visited_and_gives_no_gem():
    game = haunted()

    assert (game.gems(), game.mover) == ([], 1)


@pytest.mark.rule("AM-104", "AM-32", "AM-33")
def test_banishing_ends_lasting_and_recurring_effects():
    game = plain()
    game.curse("ghost", "close", Place.FAIR)
    game.monster("leech", at=Place.VILLAGE, effect={"timing": "recurring", "harm": "health"})

    game.start().play("village").play("fair", seat=1).night()

    assert [player.health for player in game.world.players] == [6, 6]


def at_the_shack(coins=9, upgraded=False, bonus=None):
    game = visiting("shack", upgraded)
    game.quest("errand")
    game.damaged("a", "b")
    game.arm("club", bonus=bonus)
    game.arm("pick")
    game.player().health, game.player().coins = 1, coins
    return game


@pytest.mark.rule("AM-108", "AM-109", "AM-111", "AM-R30")
@pytest.mark.parametrize("order", list(permutations(HIRES)), ids="-".join)
def test_the_shack_sells_three_actions_at_a_coin_each_in_any_order(order):
    game = at_the_shack().start().play("shack")

    player = game.play(*(key for hire in order for key in HIRES[hire])).player()

    assert (player.coins, player.health, game.mover) == (6, 3, 1)
    assert (player.having(Wear.DAMAGED), player.having(Wear.ON_QUEST)) == (["b"], ["club"])


@pytest.mark.rule("AM-108")
@pytest.mark.parametrize("hire", HIRES)
def test_no_shack_action_is_sold_twice(hire):
    game = at_the_shack().start().play("shack", *HIRES[hire])

    assert {key.partition(":")[0] for key in game.keys(0)} == {*HIRES, "done"} - {hire}


@pytest.mark.rule("AM-110")
@pytest.mark.parametrize(("bonus", "xp"), [(None, 0), ("xp", 1)])
def test_a_quest_action_from_the_shack_has_none_of_the_castles_pay(bonus, xp):
    game = at_the_shack(bonus=bonus)
    game.upgrade(Place.CASTLE)

    game.start().play("shack", *HIRES["quest"], "done")

    assert (game.player().xp, game.player().coins) == (xp, 8)


@pytest.mark.rule("AM-111")
def test_the_shack_heals_no_further_than_the_maximum():
    game = at_the_shack()
    game.player().health = 5

    assert game.start().play("shack", "heal").player().health == 6


@pytest.mark.rule("AM-112")
def test_at_the_upgraded_shack_only_the_repair_is_free():
    game = at_the_shack(coins=0, upgraded=True).start().play("shack")

    assert game.keys() == ["repair:a", "repair:b", "done"]
    assert game.play("repair:b").player().having(Wear.DAMAGED) == ["a"]


@pytest.mark.rule("AM-R30")
def test_a_coin_won_at_the_shack_can_be_spent_there():
    game = at_the_shack(coins=1, bonus="coin")

    game.start().play("shack", *HIRES["quest"], "heal")

    assert (game.player().coins, game.player().health, game.mover) == (0, 3, 1)


@pytest.mark.rule("AM-R30")
@pytest.mark.parametrize(("hires", "coins"), [(["heal"], 9), (list(HIRES), 8)])
def test_a_shack_discount_comes_off_the_whole_visit_and_gives_no_change(hires, coins):
    game = at_the_shack()
    game.teach(game.tile("friends", "discount", place="shack", amount=2))

    game.start().play("shack", *(key for hire in hires for key in HIRES[hire]))

    assert game.player().coins == coins


def shopping(coins, upgraded=False):
    game = visiting("shop", upgraded)
    prices = {"zap": 3, "hex": 3, "ray": 4, "nova": 5}
    game.real.spells = [game.spell(key, price=price) for key, price in prices.items()]
    game.player().coins = coins
    return game


@pytest.mark.rule("AM-113", "AM-R32")
def test_the_buyer_picks_at_most_one_spell_at_each_price():
    game = shopping(30)
    game.real.spells.remove("nova")

    game.start().play("shop")

    assert set(game.keys()) == {"zap", "hex", "ray", "zap+ray", "hex+ray", "pass"}


@pytest.mark.rule("AM-113")
@pytest.mark.parametrize(("coins", "upgraded"), [(4, False), (2, True)])
def test_the_shop_gives_no_credit(coins, upgraded):
    game = shopping(coins, upgraded).start().play("shop")

    assert set(game.keys()) == {"zap", "hex", "ray", "pass"}


@pytest.mark.rule("AM-113", "AM-114", "AM-116", "AM-X15")
@pytest.mark.parametrize(
    ("upgraded", "basket", "cost", "gems"),
    [
        (False, "zap+ray+nova", 12, ["green"]),
        (True, "zap+ray+nova", 10, ["green"]),
        (False, "ray+nova", 9, []),
        (True, "zap", 1, []),
    ],
)
def test_a_visit_has_one_bill_and_three_spells_bring_a_green_gem(upgraded, basket, cost, gems):
    game = shopping(12, upgraded).start().play("shop", basket)

    bought = basket.split("+")
    assert (game.player().coins, game.player().spells, game.gems()) == (12 - cost, bought, gems)
    assert (set(game.world.spells) & set(bought), game.mover) == (set(), 1)


@pytest.mark.rule("AM-R32")
def test_there_is_no_limit_to_the_spells_and_potions_held():
    game = shopping(9)
    game.real.potions = [game.potion("gold")]
    game.player().spells, game.player().potions = ["zap"] * 8, ["gold"] * 4
    game.start().play("shop", "zap").idle()

    game.play("monastery", "gold")

    assert (len(game.player().spells), len(game.player().potions)) == (9, 5)


def praying(coins=4, upgraded=False):
    game = visiting("monastery", upgraded)
    game.real.potions = [
        game.potion("cheap", price=1),
        game.potion("ruby", price=4, gem="red"),
        game.potion("dear", price=7),
    ]
    game.player().coins, game.player().health = coins, 1
    return game


@pytest.mark.rule("AM-117", "AM-118")
def test_the_monastery_heals_in_full_even_with_nothing_to_sell():
    game = praying()
    game.real.potions = []

    game.start().play("monastery")

    assert (game.player().health, game.player().coins, game.mover) == (6, 4, 1)


@pytest.mark.rule("AM-118", "AM-R32")
def test_the_monastery_sells_one_potion_and_its_gem_comes_at_once():
    game = praying(coins=6).start().play("monastery")
    assert set(game.keys()) == {"cheap", "ruby", "pass"}

    game.play("ruby")

    assert (game.player().potions, game.player().coins, game.gems()) == (["ruby"], 2, ["red"])
    assert (game.world.potions, game.mover) == (["cheap", "dear"], 1)


@pytest.mark.rule("AM-119", "AM-R33", "AM-R28")
@pytest.mark.parametrize(("potion", "left"), [("ruby", 3), ("dear", 0), ("cheap", 5)])
def test_the_upgraded_monastery_takes_two_off_and_never_refunds(potion, left):
    game = praying(coins=5, upgraded=True).start().play("monastery", potion)

    assert (game.player().coins, game.player().health) == (left, 6)
