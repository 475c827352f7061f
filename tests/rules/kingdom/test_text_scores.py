"""Score lines and standings explain themselves."""

import pytest

from tests.rules.kingdom.given import A, Has, game_over, given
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
        (Has(), ("No cards, coins or wounds", 0)),
    ],
)
def test_a_score_line_gives_its_reason(has, line):
    scores = game_over(has, Has(pile="gem", coins=1), dungeon="maze").outcome.scores
    (lines,) = (score.lines for score in scores if score.seat == A)
    assert line in [(own.label, own.points) for own in lines]
    assert not any(own.label[0].isdigit() for own in lines)


def test_standings_say_that_coins_and_wounds_are_counted():
    game = given(a=Has(pile="gem", coins=13, wounds=2), b=Has(pile="mask-1"))
    assert game.game.words.summary(game.view(), NAMES).standings == [
        "Red (Plain0): 14 points (incl. 13 coins, 2 wounds)",
        "Blue (Plain1): −1 point",
    ]


def test_the_welcome_is_short_and_says_that_bonuses_come_last():
    game = given(dungeon="hoard")
    welcome = " ".join(game.game.words.welcome(game.view(A), NAMES))
    assert "Bonus at the end: most coins +3." in welcome
    assert len(welcome) < 200
