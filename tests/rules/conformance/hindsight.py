"""The review can put a chance on any position."""

from random import Random

import pytest

from rules.core.computer.playout import Decision
from rules.core.review.odds import chances, sides_of
from tests.rules.conformance.matches import Table


def check_chances(table: Table, decision: Decision, _: Random) -> None:
    game, state = table.game, decision.result.state
    sides, found = sides_of(game, state), chances(game, state)
    assert len(found) == len(sides), "a side has no chance of winning"
    assert all(0 <= chance <= 1 for chance in found), "a chance is out of range"
    if game.win_features(state).rivals:
        assert sum(found) == pytest.approx(1), "the rivals' chances do not add up"


CHECKS = (check_chances,)
