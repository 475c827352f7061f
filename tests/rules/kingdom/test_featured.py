"""The choices that a panel leads with, and those that it marks."""

import pytest

from rules.core.text.words import Caution
from rules.kingdom.play.impacts import ScoreChange
from tests.rules.kingdom.given import B, Has, given


def featured(match):
    prompt = match.prompt()
    return [choice.key for choice in match.game.featured(match.view(prompt.seat), prompt)]


def test_the_best_few_come_first():
    keys = featured(given("A imp gem mask8 B . . mask4 ."))
    assert keys[0] == "snatch:cw"
    assert len(keys) == 4


def test_what_a_rival_loses_counts_in_the_order():
    game = given("A mask4 B curse ...", Has(hand="move1 shove"))
    keys = featured(game)[:2]
    own = [game.forecast(key).amount(ScoreChange()).low for key in keys]
    assert (keys, own) == (["shove:cw:seat2", "move1:cw"], [3, 4])


def test_a_loss_is_not_harmful_if_the_rivals_lose_as_much():
    game = given("A thorns quake ... B C")
    forecast = game.forecast("move2:cw")
    assert forecast.amount(ScoreChange()).high == -1
    assert game.game.words.caution(game.view(0), forecast) is None


def test_a_losing_or_idle_play_is_left_out_unless_there_is_no_other():
    assert featured(given("A curse B ... gem", Has(hand="move1 hunt"))) == ["move1:ccw"]
    assert featured(given("A curse B ... pit", Has(hand="move1"))) == ["move1:ccw", "move1:cw"]


def test_two_ways_to_the_same_result_are_one_choice():
    assert featured(given("A . . . gem ... B", Has(hand="move4"))) == ["move4:cw"]
    assert featured(given("A thorns . . gem ... B", Has(hand="move4"))) == ["move4:ccw", "move4:cw"]


def test_two_cards_are_never_one_choice():
    assert {"left2:cw", "move2:cw"} <= {*featured(given("A . gem ... B", Has(hand="left2 move2")))}


def test_a_bad_card_goes_to_the_leader_first():
    game = given("A curse ... B C D", Has(), Has(), Has(), Has(pile="gem")).play("dodge:cw")
    assert featured(game)[0] == "curse:2:plain3"


def test_only_trades_for_a_better_card_are_featured():
    peeker, orders = Has("peeker", hand="move2"), {B: {"trade": "ask"}}
    game = given("A B ...", Has(hand="move1 left2 twice sprint"), peeker, orders=orders)
    assert featured(game.play("move1:cw")) == ["move2:sprint", "move2:twice", "keep"]


@pytest.mark.parametrize(
    ("key", "caution"),
    [("move1:cw", Caution.HARMFUL), ("hunt:cw", Caution.USELESS), ("move1:ccw", None)],
)
def test_a_play_that_loses_points_or_does_nothing_is_marked(key, caution):
    game = given("A curse B ... gem")
    assert game.game.words.caution(game.view(0), game.forecast(key)) is caution


def test_two_moves_of_one_card_that_claim_the_same_are_one_choice():
    assert len(featured(given("A gem ... B . gem", Has(hand="move1")))) == 1
