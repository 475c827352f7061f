"""Score lines and standings explain themselves."""

import pytest

from tests.rules.kingdom.given import A, B, Has, game_over, given
from tests.rules.kit import NAMES


@pytest.mark.parametrize(
    ("has", "line"),
    [
        (Has(pile="curse crown"), ("Curse (−3, Crown −2)", -5)),
        (Has(pile="mask8 mask4"), ("Mask8 (not your lowest)", 0)),
        (Has(pile="curse puzzle puzzle puzzle"), ("Curse (+2 by the Puzzle rule)", 2)),
        (Has("flipper", "curse"), ("Curse (−3 flipped to +3 by Flipper)", 3)),
        (Has(pile="twig twig twig"), ("Twig ×3 (each +3 in a set of 3)", 9)),
        (Has("brute", wounds=5), ("Wounds shrugged off by Brute", 3)),
        (Has(coins=14), ("Coins", 14)),
        (Has(), ("Nothing that scores", 0)),
    ],
)
def test_a_score_line_gives_its_reason(has, line):
    scores = game_over(has, Has(pile="gem", coins=1), dungeon="maze").outcome.scores
    (lines,) = (score.lines for score in scores if score.seat == A)
    assert line in [(own.label, own.points) for own in lines]
    assert not any(own.label[0].isdigit() for own in lines)


def test_standings_are_short_and_the_board_has_the_coins_and_wounds():
    game = given(a=Has(pile="gem", coins=13, wounds=2), b=Has(pile="mask-1"))
    words, view = game.game.words, game.view()
    assert words.standings(view, NAMES) == ["Red: 14 points", "Blue: −1 point"]
    assert "Tile 1: Red the Plain0 (13 coins, 2 wounds)." in words.board(view, NAMES)


def ending(game):
    return game.game.words.ending(game.view(), game.outcome, game.records, NAMES)


@pytest.mark.parametrize(
    ("red", "blue", "why"),
    [
        (Has(coins=3), Has(coins=5), "5 points, 2 more than Red."),
        (
            Has(pile="mask8 gem gem", coins=3),
            Has(pile="ghost mask4", coins=4),
            "Level on 17; more coins, 4 to 3.",
        ),
        (Has(pile="gem", wounds=3), Has(), "Level on 0 and on coins; fewer wounds, 0 to 3."),
        (Has(), Has(), "Level on 0, on coins and on wounds; won at rock-paper-scissors."),
    ],
)
def test_the_winner_comes_first_with_the_reason(red, blue, why):
    game = game_over(red, blue, orders={A: {"throw": "rock"}, B: {"throw": "paper"}})
    assert ending(game)[:2] == ["Blue wins!", why]
    assert game.outcome.scores[0].seat == B
    assert game.game.words.standings(game.view(), NAMES)[0].startswith("Blue")


def test_an_ending_says_what_stood_out():
    red, blue = Has(pile="mask8", hand="move1"), Has(hand="move1", pile="fiddle")
    game = given("A tip B gem ...", red, blue, day=3, dungeon="hoard").play("move1:cw", "move1:cw")
    assert ending(game)[2:] == [
        "End bonus: Red +3 for most coins; Blue +3 for 1 rival ahead (Fiddle).",
        "Red's best card: Mask8 (+8).",
        "Best turn: Blue's Move1, for +3.",
    ]


def test_the_score_sheet_leaves_out_what_scored_nothing():
    game = game_over(Has(pile="gem wall fiddle"), Has())
    assert [line.label for line in game.outcome.scores[0].lines] == ["Gem", "Fiddle"]
    assert "+0 Wall" in game.game.words.details(game.view(), NAMES)[0].text


def test_the_welcome_is_short_and_says_that_bonuses_come_last():
    game = given(dungeon="hoard")
    welcome = " ".join(game.game.words.welcome(game.view(A), NAMES))
    assert "Bonus at the end: most coins +3." in welcome
    assert len(welcome) < 200
