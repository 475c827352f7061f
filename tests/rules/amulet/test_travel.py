"""The move that opens a turn, the river, and knockouts."""

import pytest

from rules.amulet.model.events import Idled, KnockedOut, Stranded
from rules.amulet.model.terms import LOCATIONS, Place, Wear
from rules.amulet.play.locations.markets import BuyPotion
from rules.core.engine.refusals import BadAnswer
from tests.rules.amulet.given import WIN, plain


def by_the_river(health=6, coins=3):
    """Seat 0 is at the Lair, and the Fair and the Dungeon are across the river."""
    game = plain()
    game.east(Place.FAIR, Place.DUNGEON)
    game.player().place, game.player().health, game.player().coins = Place.LAIR, health, coins
    return game


def purse(game):
    return game.player().health, game.player().coins


@pytest.mark.rule("AM-22", "AM-R2")
def test_a_turn_must_go_to_any_other_location_but_never_to_the_tavern():
    game = plain()
    game.player().place = Place.FAIR

    game.start()

    assert set(game.keys()) == set(LOCATIONS) - {Place.FAIR}
    for key in ("fair", "tavern", "stay"):
        game.refuses(key, rule="AM-22", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("AM-22", "AM-23", "AM-R1")
def test_a_location_works_whoever_else_is_there():
    game = plain(3)
    game.damaged("club")
    game.player(1).place = game.player(2).place = Place.FAIR

    game.start().play("fair")

    assert (game.player().place, game.player().weapons) == (Place.FAIR, {"club": Wear.READY})


@pytest.mark.rule("AM-R1", "AM-R2", "AM-36")
def test_with_every_other_location_closed_a_character_passes():
    game = plain()
    game.player().place = Place.VILLAGE
    for place in set(LOCATIONS) - {Place.VILLAGE}:
        game.curse(f"{place}-ghost", "close", place)

    game.start()

    assert game.events(Stranded) == [Stranded(0)]
    assert game.player(1).place is Place.VILLAGE


@pytest.mark.rule("AM-R3")
@pytest.mark.parametrize("place", [Place.LAIR, Place.ESTATE, Place.DUNGEON, Place.CASTLE])
def test_a_move_to_where_there_is_nothing_to_do_is_legal_and_foretold(place):
    game = plain().start()
    (forecast,) = game.forecasts(place)

    game.play(place)

    assert Idled(0, place) in forecast.events
    assert (game.player().place, game.mover) == (place, 1)


@pytest.mark.rule("AM-R3")
@pytest.mark.parametrize(
    ("place", "decline"),
    [("shop", "pass"), ("monastery", "pass"), ("fair", "pass"), ("shack", "done")],
)
def test_purchases_swaps_and_hires_may_be_declined(place, decline):
    game = plain()
    game.real.potions = [game.potion("tonic")]
    game.player().loose, game.player().health = ["red"], 3

    game.start().play(place, decline)

    assert (game.player().coins, game.player().loose, game.mover) == (3, ["red"], 1)


@pytest.mark.rule("AM-24", "AM-R4")
@pytest.mark.parametrize(
    ("coins", "moves", "after"),
    [
        pytest.param(3, ["fair"], (6, 2), id="a coin"),
        pytest.param(3, ["wade", "fair"], (5, 3), id="health by choice"),
        pytest.param(0, ["fair"], (5, 0), id="health for want of a coin"),
        pytest.param(3, ["estate"], (6, 3), id="the same bank"),
        pytest.param(3, ["wade", "estate"], (6, 3), id="the same bank, ready to wade"),
    ],
)
def test_crossing_the_river_costs_a_coin_or_a_health(coins, moves, after):
    assert purse(by_the_river(coins=coins).start().play(*moves)) == after


@pytest.mark.rule("AM-24")
def test_the_way_back_costs_the_same():
    game = by_the_river()
    game.player().place = Place.FAIR

    assert purse(game.start().play("lair")) == (6, 2)


@pytest.mark.rule("AM-25")
@pytest.mark.parametrize("place", ["lair", "fair"])
def test_both_banks_are_free_from_the_tavern(place):
    game = by_the_river()
    game.player().place = Place.TAVERN

    assert purse(game.start().play(place)) == (6, 3)


@pytest.mark.rule("AM-R4", "AM-46")
def test_paying_the_last_health_knocks_out_and_ends_the_turn_in_the_tavern():
    game = by_the_river(health=1, coins=0)
    game.damaged("club")

    game.start().play("fair", "go")

    player = game.player()
    assert (player.place, player.knockouts, player.health) == (Place.TAVERN, 1, 6)
    assert (player.weapons, game.mover) == ({"club": Wear.DAMAGED}, 1)


@pytest.mark.rule("AM-R4")
def test_a_fatal_crossing_can_be_called_off():
    game = by_the_river(health=1, coins=0)

    game.start().play("fair", "back")

    assert (game.player().place, purse(game), game.mover) == (Place.LAIR, (1, 0), 0)


@pytest.mark.rule("AM-R4")
def test_consciousness_gets_a_character_across_on_the_last_health():
    game = by_the_river(health=1, coins=0)
    game.damaged("club")
    game.player().potions = [game.potion("salts", "consciousness")]

    game.start().play("fair", "go")

    player = game.player()
    assert (player.place, player.knockouts, player.health) == (Place.FAIR, 0, 1)
    assert player.weapons == {"club": Wear.READY}


@pytest.mark.rule("AM-46", "AM-47", "AM-X12")
@pytest.mark.parametrize(("coins", "left"), [(0, 0), (1, 0), (2, 1), (3, 1), (7, 3)])
def test_a_knockout_takes_half_the_coins_and_wakes_in_the_tavern_healed(coins, left):
    game = by_the_river(health=1, coins=coins)

    game.start().play(*["wade"] * bool(coins), "fair", "go")

    assert purse(game) == (6, left)
    assert (game.player().place, game.player().knockouts) == (Place.TAVERN, 1)


@pytest.mark.rule("AM-48")
def test_the_move_after_a_knockout_pays_no_toll():
    game = by_the_river(health=1, coins=4)
    game.monster("rat", "X.X/..1", at=Place.ESTATE)
    game.arm("club")
    game.start().fight("estate", "club", layout=WIN).play("lair", seat=1)

    game.play("fair")

    assert game.events(KnockedOut) == [KnockedOut(0, 2)]
    assert purse(game) == (6, 2)


@pytest.mark.rule("AM-30", "AM-33", "AM-R44")
def test_penalties_on_a_location_stack_and_come_on_top_of_the_toll():
    game = by_the_river(coins=9)
    game.curse("thief", "coins", Place.FAIR, 2)
    game.curse("cutpurse", "coins", Place.FAIR)
    game.curse("wasp", "health", Place.FAIR)
    game.curse("elsewhere", "health", Place.SHOP)

    assert purse(game.start().play("fair")) == (5, 5)


@pytest.mark.rule("AM-46")
def test_a_penalty_can_knock_out_before_the_action():
    game = by_the_river(health=2)
    game.curse("wasp", "health", Place.MONASTERY, 3)

    game.start().play("monastery", "go")

    assert (game.player().place, game.player().knockouts) == (Place.TAVERN, 1)
    assert not game.asked(BuyPotion)


@pytest.mark.rule("AM-R7")
def test_coins_gems_xp_and_knockouts_never_run_out():
    game = plain()
    game.monster("rat", "X.X/$G.")
    game.monster("boar", "X.X/2.2", at=Place.ESTATE)
    game.arm("club", bonus="gem")
    first, second = game.real.players
    first.coins, first.xp, first.loose = 75, 20, ["red"] * 25
    second.knockouts, second.health = 8, 1

    game.start().fight("lair", "club", layout=WIN).fight("estate", layout="", seat=1)

    assert (game.player().coins, game.player().xp, game.gems()) == (76, 21, ["red"])
    assert game.player(1).knockouts == 9
