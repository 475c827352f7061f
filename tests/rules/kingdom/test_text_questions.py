"""Questions say why they are asked, and the story says how they came out."""

import pytest

from rules.core.engine.events import Record
from rules.kingdom.model.events import HeroPlaced
from tests.rules.kingdom.given import A, B, C, Has, day_over, game_over, given
from tests.rules.kingdom.reading import panel, question, story
from tests.rules.kit import NAMES


@pytest.mark.parametrize(
    ("ring", "key", "text"),
    [
        ("A curse ... B C", "dodge:cw", "Dodge: give a Trap that you passed to a rival."),
        ("A bait imp ogre ... B", "move1:cw", "Bait also claims you a Monster. Which one?"),
        ("A lever pit balm ... B", "move1:cw", "Lever claims you every Trap, and the order"),
        ("A ... B", "scoot:cw", "Scoot drew you a card. Now discard one."),
    ],
)
def test_a_question_names_its_cause(ring, key, text):
    assert question(given(ring).play(key)).startswith(text)


def test_effects_are_ordered_by_what_they_do():
    game = day_over(Has(pile="debt nurse"), orders={A: {"sequence": "ask"}})
    assert panel(game) == {
        "Take 2 wounds first (Debt)": "Score +0: take 2 wounds (Debt), heal 2 wounds (Nurse).",
        "Heal 2 wounds first (Nurse)": "Score −2: take 2 wounds (Debt).",
    }


def passed(setting, hand="left2"):
    peeker, orders = Has("peeker", hand=hand), {B: {"trade": setting}}
    return given("A B gem ...", Has(hand="move1 move3"), peeker, orders=orders).play("move1:cw")


def test_a_trade_tells_both_cards_and_nothing_of_the_move():
    game = passed("ask")
    assert question(game).endswith("Ranks go from 1 (weak) to 5 (strong).")
    assert panel(game) == {
        "No trade": "You both keep your cards.",
        "Give Left2 ↻, take Move3": "Get rank 2: Move 3 either way. Give rank 1: Move 2 clockwise.",
    }


def test_the_story_says_who_or_what_traded():
    ordered, asked = passed("upgrade"), passed("ask").play("left2:move3")
    assert "Your standing order traded your Left2 ↻ for Red's stronger Move3." in story(ordered, B)
    assert "You traded your Left2 ↻ for Red's Move3." in story(asked, B)
    assert story(ordered, A) == story(asked, A)
    assert "Blue took your Move3 and gave you Left2 ↻." in story(ordered, A)
    assert "Your standing order made no trade." in story(passed("upgrade", "sprint"), B)


def test_a_tie_is_explained_throw_by_throw():
    game = game_over(Has(), Has(), Has(), orders={seat: {"throw": "ask"} for seat in (A, B, C)})
    assert question(game).startswith("You are tied with Blue and Green for the win.")
    game.play("rock", "rock", "rock", "rock", "rock", "scissors")
    assert question(game).startswith("You are still tied with Blue for the win.")
    assert story(game.play("rock", "paper"))[-3:] == [
        "Red threw rock, Blue threw rock and Green threw rock: a draw, so they throw again.",
        "Red threw rock, Blue threw rock and Green threw scissors: Red and Blue throw again.",
        "Red threw rock and Blue threw paper: Blue wins the tie.",
    ]


def test_two_copies_that_strike_are_told_as_one():
    assert "Debt, at the end of the day: Red took 4 wounds (−4 points)." in story(
        day_over(Has(pile="debt debt"))
    )


def test_starting_tiles_read_well_for_one_pick_or_many():
    game, picks = given(), [Record(HeroPlaced(A, 0)), Record(HeroPlaced(B, 5))]
    told = [game.game.words.events(game.view(), some, NAMES) for some in (picks[1:], picks)]
    assert told == [["Blue starts on tile 6."], ["Red starts on tile 1 and Blue on 6."]]


def test_a_loss_of_coins_says_up_to():
    cards = given().game.words.cards
    assert "leave up to 2 coins" in cards["pot"].text
    assert "lose up to 3 coins" in cards["toll"].text
