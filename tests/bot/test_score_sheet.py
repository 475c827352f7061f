"""The last post ranks rivals, and not the players of one team."""

import pytest

from bot.ui.turn_posts import score_sheet
from rules.core.engine.outcome import Outcome, Score, ScoreLine

SCORES = Score(1, (ScoreLine("hearts left", 5),)), Score(0, (ScoreLine("hearts left", 4),))


@pytest.mark.parametrize(
    ("winners", "teams", "title", "order"),
    [
        ((1,), (), "Final score", ["🏆 Blue: 5", "Red: 4"]),
        ((0, 1), ((0, 1),), "Final score (one team, not ranked)", ["🏆 Red: 4", "🏆 Blue: 5"]),
    ],
)
def test_only_rivals_are_ranked(winners, teams, title, order):
    sheet = score_sheet(Outcome(winners, SCORES, teams), ["Red", "Blue"])

    assert (sheet.title, [each.title for each in sheet.passages]) == (title, order)
