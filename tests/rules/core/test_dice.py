from collections import Counter
from itertools import product

import pytest

from rules.core.engine.dice import LikeDice

DIE = ("hit", "hit", "hit", "star", "blank", "blank")


@pytest.mark.parametrize("dice", range(5))
def test_the_odds_are_those_of_counting_every_roll(dice):
    counted = Counter(tuple(sorted(roll)) for roll in product(DIE, repeat=dice))
    odds = {tuple(sorted(mix)): chance for mix, chance in LikeDice(DIE, dice).classes()}
    assert odds == pytest.approx({roll: n / len(DIE) ** dice for roll, n in counted.items()})


def test_results_that_play_out_alike_are_one_class():
    classes = LikeDice(DIE, 2, matters=lambda roll: "star" in roll).classes()
    odds = {"star" in example: chance for example, chance in classes}
    assert (len(classes), odds) == (2, pytest.approx({True: 11 / 36, False: 25 / 36}))


def test_each_die_is_rolled_in_turn():
    results = iter([3, 0, 5])
    assert LikeDice(DIE, 3).throw(lambda faces: faces[next(results)]) == ("star", "hit", "blank")
