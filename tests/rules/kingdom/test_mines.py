"""The kinds of Dungeon card that the Mines of Murray bring."""

import pytest

from rules.kingdom.model.events import Landed, Wounds
from tests.rules.kingdom.given import A, B, Has, day_over, given

CLOCK, AXE = Has(pile="clock", coins=1), Has(pile="axe")
ASKED = {B: {"steer": "ask"}}


@pytest.mark.rule("AK-98", "AK-R53")
def test_blobs_in_the_ring_count_and_claimed_ones_do_not():
    game = given("A blob . blob ... B", Has(pile="blob"), Has(pile="blob"), deck="gem blob")
    assert game.play("move1:cw").a.wounds == 2


@pytest.mark.rule("AK-99", "AK-R53")
def test_each_hero_who_counts_as_a_blob_adds_one():
    game = given("A blob law ... B", Has(pile="law"), Has(pile="law law"))
    assert game.play("move1:cw").a.wounds == 3


@pytest.mark.rule("AK-100", "AK-R54")
@pytest.mark.parametrize("day", [1, 2, 3])
def test_a_debt_wounds_its_holder_at_the_end_of_every_day(day):
    game = day_over(Has(), Has(pile="debt debt"), day=day)
    assert (game.a.wounds, game.b.wounds) == (0, 4)


@pytest.mark.rule("AK-101", "AK-R55")
@pytest.mark.parametrize(("key", "coins", "wounds"), [("pay", 0, 0), ("accept", 1, 2)])
def test_the_clock_may_buy_off_a_landing_and_the_card_is_claimed(key, coins, wounds):
    game = given("A pit ... B", CLOCK).play("move1:cw", key)
    assert (game.a.coins, game.a.wounds, game.a.pile) == (coins, wounds, ["clock", "pit"])


@pytest.mark.rule("AK-101")
def test_the_clock_is_not_offered_for_a_card_without_land_on():
    assert given("A gem ... B", CLOCK).play("move1:cw").asked == ("PlayCard", B)


@pytest.mark.rule("AK-102", "AK-X22")
def test_the_cards_own_coin_cannot_pay():
    game = given("A tip ... B", Has(pile="clock")).play("move1:cw")
    assert (game.asked, game.a.coins) == (("PlayCard", B), 1)


@pytest.mark.rule("AK-R55")
def test_a_coin_lost_on_the_way_cannot_pay():
    assert given("A toll pit ... B", CLOCK).play("move2:cw").a.wounds == 2


@pytest.mark.rule("AK-R55")
def test_the_clock_cancels_neither_stop_nor_adjacency():
    game = given("A ogre aura ... B", CLOCK).play("move3:cw", "pay")
    assert (game.a.tile, game.sources(Wounds)) == (1, ["aura"])


@pytest.mark.rule("AK-R55")
def test_the_clock_works_as_if_landed_but_not_on_itself():
    game = given("A clock pit ... B", Has(coins=1)).play("sprint:cw", "pay")
    assert game.sources(Wounds) == ["clock"]


@pytest.mark.rule("AK-103")
@pytest.mark.parametrize(("way", "card"), [("cw", "gem"), ("ccw", "curse")])
def test_the_player_on_the_left_steers_the_opals_holder(way, card):
    game = given("A gem C B ... curse", Has(pile="opal"), orders=ASKED)
    assert game.ways_to_play("move1") == {"move1"}
    assert game.play("move1").asked == ("Steer", B)
    assert game.play(way).a.pile == ["opal", card]


@pytest.mark.rule("AK-103", "AK-R56")
@pytest.mark.parametrize("key", ["left2:cw", "nap"])
def test_a_card_with_no_choice_of_direction_is_not_steered(key):
    assert given(a=Has(pile="opal"), orders=ASKED).play(key).asked == ("PlayCard", B)


@pytest.mark.rule("AK-R56")
def test_a_raise_is_declared_before_the_steering():
    assert given(a=Has("strider", "opal"), orders=ASKED).play("move2:raised", "cw").a.tile == 3


@pytest.mark.rule("AK-R56")
def test_the_scout_keeps_the_printed_arrow_or_is_steered():
    game = given(a=Has("scout", "opal"), orders=ASKED)
    assert game.ways_to_play("left2") == {"left2:cw", "left2"}
    assert game.play("left2", "ccw").a.tile == 6


@pytest.mark.rule("AK-104", "AK-105")
def test_each_skip_takes_no_step_and_pays_a_coin():
    game = given("A wall . ogre wall gem ... B", AXE).play("move2:cw", "skip", "skip", "skip")
    assert (game.a.pile, game.a.coins, game.a.wounds) == (["axe", "gem"], 3, 0)


@pytest.mark.rule("AK-R57")
@pytest.mark.parametrize(("key", "tile", "coins"), [("stop", 1, 0), ("skip", 2, 1)])
def test_a_skip_is_optional_even_on_the_last_step(key, tile, coins):
    game = given("A wall ... B", AXE).play("move1:cw", key)
    assert (game.a.tile, game.a.coins) == (tile, coins)


@pytest.mark.rule("AK-R57")
def test_a_skipped_card_is_passed():
    assert given("A gate ... B", AXE).play("move1:cw", "skip").a.coins == 0


@pytest.mark.rule("AK-R57")
def test_a_monster_that_armor_stops_can_be_skipped():
    game = given("A imp gem ... B", Has(pile="axe armor")).play("move1:cw", "skip")
    assert (game.a.tile, game.a.coins) == (2, 1)


@pytest.mark.rule("AK-106", "AK-R58")
@pytest.mark.parametrize("ring", ["A B" + " wall" * 7, "A _ wall B wall _ _ _ _"])
def test_skipping_every_card_is_one_lap_back_to_the_start(ring):
    walls = ring.count("wall")
    game = given(ring, AXE).play("move2:cw", *["skip"] * walls)
    assert (game.a.tile, game.a.coins, game.a.pile) == (0, walls, ["axe"])
    assert (game.events(Landed), game.asked) == ([], ("PlayCard", B))


@pytest.mark.rule("AK-105", "AK-R58")
def test_a_move_with_a_card_left_to_count_goes_round_again():
    game = given("A wall gem _ _ _ _ _ B", AXE).play("move2:cw", "skip", "skip")
    assert (game.a.pile, game.a.coins) == (["axe", "gem"], 2)


@pytest.mark.rule("AK-R58")
def test_skipping_every_monster_on_a_hunt_is_one_lap():
    game = given("A . ogre . thorns ... B", AXE).play("hunt:cw", "skip")
    assert game.asked == ("PlayCard", B)
    assert (game.a.tile, game.a.coins, game.events(Wounds)) == (0, 1, [Wounds(A, 1, "thorns")])
