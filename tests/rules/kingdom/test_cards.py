"""The kinds of Dungeon card that the Tower of Hateskull brings."""

import pytest

from rules.core.engine.refusals import BadAnswer
from rules.kingdom.play.juice import MayDrink
from tests.rules.kingdom.given import A, B, Has, game_over, given


@pytest.mark.rule("AK-R40")
def test_coins_left_on_a_card_go_to_whoever_lands_on_it():
    game = given("A pot ... B", Has(coins=3)).play("move2:cw")
    assert (game.a.coins, game.world.ring[1].coins) == (1, 2)
    assert game.play("move2:cw").b.coins == 2


@pytest.mark.rule("AK-R40")
def test_coins_on_a_card_claimed_without_landing_go_to_the_bank():
    game = given("A pot ... B", Has(coins=3)).play("snatch:cw")
    assert ("pot" in game.a.pile, game.a.coins, game.b.coins) == (True, 1, 0)


def test_a_card_can_take_the_best_claimed_card_of_a_kind():
    game = given("A moth ... B", Has(pile="blank gem ghost")).play("move1:cw")
    assert (game.a.pile, game.world.boxed) == (["blank", "ghost", "moth"], ["gem"])


@pytest.mark.rule("AK-75", "AK-R38")
@pytest.mark.parametrize(("wounds", "left"), [(1, 0), (4, 2), (5, 2), (9, 4)])
def test_juice_heals_half_rounded_up(wounds, left):
    assert given(a=Has(pile="juice", wounds=wounds)).play("juice", kind=MayDrink).a.wounds == left


@pytest.mark.rule("AK-R39")
def test_juice_leaves_the_game_and_copies_are_drunk_one_by_one():
    game = given(a=Has(pile="juice juice", wounds=9)).play("juice", "juice", kind=MayDrink)
    assert (game.a.wounds, game.a.pile, game.world.boxed) == (2, [], ["juice"] * 2)
    assert game.asked == ("PlayCard", A)


@pytest.mark.rule("AK-R39")
def test_juice_is_on_offer_only_to_the_mover_until_the_card_is_played():
    thirsty = Has(pile="juice", wounds=4)
    game = given("A aura . spring ... B", Has(pile="juice", wounds=1), thirsty)
    assert [(prompt.seat, prompt.blocks) for prompt in game.prompts] == [(A, True), (A, False)]
    game.play("move2:cw")
    assert (game.asked, len(game.prompts)) == (("WhichFirst", A), 1)
    game.refuses("juice", rule="AK-30", reason=BadAnswer.NOT_A_CHOICE)
    assert game.play("aura:0").play("juice", kind=MayDrink).b.wounds == 2


def test_juice_is_not_offered_to_a_hero_without_wounds():
    assert len(given(a=Has(pile="juice")).prompts) == 1


@pytest.mark.rule("AK-R39", "AK-R43")
def test_the_last_drink_comes_after_the_last_end_of_day():
    assert game_over(Has(pile="juice debt", wounds=6)).totals[A] == -4


@pytest.mark.rule("AK-79")
def test_a_set_is_counted_in_each_pile_by_itself():
    assert game_over(Has(pile="twig twig twig"), Has(pile="twig twig")).totals == [9, 4]


@pytest.mark.rule("AK-80", "AK-X16")
def test_the_fiddle_scores_for_each_rival_strictly_ahead():
    game = game_over(Has(pile="fiddle", coins=2), Has(coins=2), Has(coins=9), Has(coins=8))
    assert game.totals[A] == 2 + 1 + 3 + 3


@pytest.mark.rule("AK-R41")
def test_the_fiddles_own_value_is_left_out_of_the_comparison():
    assert game_over(Has(pile="fiddle"), Has(coins=1)).totals == [4, 1]


@pytest.mark.rule("AK-81", "AK-R43")
def test_the_fiddle_is_valued_after_the_location_bonus():
    game = game_over(Has(pile="fiddle gem"), Has(coins=1), dungeon="hoard")
    assert (game.totals[A], game.totals[B]) == (1 + 3 + 3, 1 + 3)
