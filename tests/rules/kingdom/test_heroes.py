import pytest

from rules.core.engine.zones import HIDDEN
from rules.kingdom.model.events import Peeked, SawHand, Traded
from tests.rules.kingdom.given import A, B, C, Has, game_over, given
from tests.rules.kingdom.reading import panel, story

ASKED = {B: {"trade": "ask"}}


def passing_the_peeker(mine="move1 sprint nap", hers="left2 whirl", ring="A B ... C"):
    return given(ring, Has(hand=mine), Has("peeker", hand=hers), orders=ASKED).play("move1:cw")


@pytest.mark.rule("AK-54", "AK-R30", "AK-39")
def test_the_thief_takes_a_coin_from_each_hero_passed_who_has_one():
    game = given("A B C . D ...", Has("thief"), Has(coins=3), Has(), Has(coins=3)).play("move1:cw")
    assert [hero.coins for hero in game.world.heroes] == [1, 2, 0, 3]


@pytest.mark.rule("AK-R30")
def test_the_thief_steals_on_every_pass():
    game = given("A B ...", Has("thief"), Has(coins=3)).play("move9:cw")
    assert (game.a.coins, game.b.coins) == (2, 1)


@pytest.mark.rule("AK-54")
def test_the_thief_takes_nothing_from_a_hero_who_passes_him():
    assert given("A B ...", Has(coins=3), Has("thief")).play("move1:cw").a.coins == 3


@pytest.mark.rule("AK-40")
@pytest.mark.parametrize(("card", "coins"), [("imp", 2), ("gem", 0), ("curse", 0), ("law", 0)])
def test_an_ability_can_care_for_one_type_of_card(card, coins):
    assert given(f"A {card} ... B", Has("knight")).play("move1:cw").a.coins == coins


@pytest.mark.rule("AK-56", "AK-R29")
def test_the_peeker_sees_the_hand_without_the_card_being_played():
    game = passing_the_peeker()
    assert game.events(SawHand, B) == [SawHand(B, A, ("nap", "sprint"))]
    assert game.asked == ("Trade", B)
    assert set(game.keys()) == {"keep", "left2:nap", "left2:sprint", "whirl:nap", "whirl:sprint"}
    assert game.a.pile == []


@pytest.mark.rule("AK-56", "AK-R29")
def test_a_trade_swaps_one_card_and_the_move_goes_on():
    game = passing_the_peeker().play("left2:sprint")
    assert (game.hand(A), game.hand(B)) == (["left2", "nap"], ["sprint", "whirl"])
    assert game.a.pile == ["blank"]


@pytest.mark.rule("AK-R29")
def test_the_peeker_may_decline_and_then_sees_the_hand_no_longer():
    game = passing_the_peeker().play("keep")
    assert game.hand(A) == ["nap", "sprint"]
    assert game.view(B).world.heroes[A].hand.cards == [HIDDEN] * 2


@pytest.mark.rule("AK-R29")
def test_only_the_two_heroes_learn_of_the_cards():
    game = passing_the_peeker()
    assert game.view(C).world.heroes[A].hand.cards == [HIDDEN] * 2
    game.play("left2:sprint")
    assert game.events(Peeked | SawHand | Traded, C) == [Peeked(B, A)]
    assert game.events(Traded, A) == game.events(Traded, B) == [Traded(B, A, "left2", "sprint")]


@pytest.mark.rule("AK-57")
@pytest.mark.parametrize("hands", [{"mine": "move1"}, {"hers": ""}])
def test_a_trade_needs_a_card_in_both_hands(hands):
    assert passing_the_peeker(**hands).asked[0] == "PlayCard"


@pytest.mark.rule("AK-R29")
def test_the_peeker_looks_even_with_nothing_to_trade():
    assert passing_the_peeker(hers="").events(SawHand, B)


def test_whether_play_waits_for_a_trade_does_not_depend_on_the_cards():
    assert passing_the_peeker("move1 nap", "nap").asked == ("Trade", B)


@pytest.mark.rule("AK-56")
def test_the_peeker_sees_nothing_by_passing_others():
    assert given("A B ...", Has("peeker")).play("move1:cw").events(Peeked) == []


@pytest.mark.rule("AK-58", "AK-R31", "AK-X12")
@pytest.mark.parametrize(("key", "tile"), [("move2:cw", 2), ("move2:cw:raised", 3)])
def test_the_strider_may_add_one(key, tile):
    assert given(a=Has("strider")).play(key).a.tile == tile


@pytest.mark.rule("AK-58", "AK-R31", "AK-X12")
def test_only_the_strider_raises_and_only_numerals():
    keys = given(a=Has("strider")).keys()
    raisable = {key.partition(":")[0] for key in keys if key.endswith(":raised")}
    assert raisable.isdisjoint({"hunt", "twice", "whirl"})
    assert not any(key.endswith(":raised") for key in given().keys())  # noqa: SIM118


@pytest.mark.rule("AK-R31")
def test_a_card_that_is_no_move_has_its_first_number_raised():
    game = given(a=Has("strider", wounds=9)).play("nap:raised")
    assert (game.a.wounds, game.a.coins) == (5, 1)
    assert given(a=Has("strider")).play("switch:seat2:raised").a.coins == 3


@pytest.mark.rule("AK-58", "AK-R31")
def test_any_one_number_on_a_card_may_be_raised():
    game = given(a=Has("strider", wounds=9)).play("nap:raised2")
    assert (game.a.wounds, game.a.coins) == (6, 2)
    for key, tile, wounds in [("barge:cw:raised", 4, 2), ("barge:cw:raised2", 3, 3)]:
        game = given("A B ...", Has("strider")).play(key)
        assert (game.a.tile, game.b.wounds) == (tile, wounds)


@pytest.mark.rule("AK-R31")
def test_a_raise_is_named_and_lasts_for_one_play():
    game = given("A B ...", Has("strider", hand="barge"))
    assert "Blue takes 3 wounds" in panel(game)["Barge ↻ 2 (extra wound)"]
    game.play("barge:cw:raised2")
    assert "Red played Barge (1 extra wound as the Strider)" in story(game)[0]
    assert game.play("barge:cw").a.wounds == 2


@pytest.mark.rule("AK-59")
def test_a_raised_run_claims_one_more_card():
    assert len(given(a=Has("strider")).play("sprint:cw:raised").a.pile) == 4


@pytest.mark.rule("AK-60")
def test_the_scout_may_go_against_the_arrow():
    game = given("A . . . B ...", Has("scout"))
    assert game.ways_to_play("left2") == {"left2:cw", "left2:ccw"}
    assert game.play("left2:ccw").a.tile == 7


@pytest.mark.rule("AK-55", "AK-R32")
def test_the_flipper_flips_her_own_cards_but_not_wounds():
    game = game_over(Has("flipper", "curse gem", wounds=2), Has(pile="curse"))
    assert game.totals == [4, -3]


@pytest.mark.rule("AK-55", "AK-X11", "AK-R32")
@pytest.mark.parametrize(("modifier", "total"), [("crown", 1), ("jinx", -2)])
def test_the_flip_comes_once_and_before_modifiers(modifier, total):
    assert game_over(Has("flipper", f"curse {modifier}")).totals[A] == total


@pytest.mark.parametrize(("wounds", "total"), [(2, 0), (5, -2)])
def test_the_brute_shrugs_off_some_wounds(wounds, total):
    assert game_over(Has("brute", wounds=wounds)).totals[A] == total
