from collections import Counter
from itertools import product

import pytest

from rules.core.engine.dice import expected, outcomes, roll_pool

DIE = ("hit", "hit", "hit", "star", "blank", "blank")


@pytest.mark.parametrize("dice", range(5))
def test_the_odds_are_those_of_counting_every_roll(dice):
    counted = Counter(tuple(sorted(roll)) for roll in product(DIE, repeat=dice))
    odds = {tuple(sorted(mix.elements())): chance for mix, chance in outcomes(DIE, dice)}
    assert odds == pytest.approx({roll: n / len(DIE) ** dice for roll, n in counted.items()})


def test_expected_gives_a_mean_or_a_chance():
    assert expected(DIE, 3, lambda roll: roll["hit"]) == pytest.approx(1.5)
    assert expected(DIE, 2, lambda roll: roll["star"] > 0) == pytest.approx(11 / 36)


def test_each_die_of_a_pool_is_rolled_through_the_run():
    class Loaded:
        results = iter([3, 0, 5])

        def roll(self, faces):
            return faces[next(self.results)]

    assert roll_pool(Loaded(), DIE, 3) == ("star", "hit", "blank")
