"""A roll's classes and chances, against counting every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.dungeon.game import Dungeon
from rules.dungeon.model.dice import Odds, Roll, read_pool

FACES = Dungeon.builtin().pack.faces


class _AnotherDie(Exception):
    pass


def every_result(dice, shown=()):
    """The real throw, once for each face of each die that it asks for, with its exact chance."""
    left = list(shown)

    def next_face(sides):
        if not left:
            raise _AnotherDie(sides)
        return left.pop(0)

    try:
        return [(dice.throw(next_face), Fraction(1, 6 ** len(shown)))]
    except _AnotherDie as wanted:
        return [each for face in wanted.args[0] for each in every_result(dice, (*shown, face))]


@pytest.mark.parametrize("pool", ["0", "2", "1B", "2R-1", "1B1G+1", "1B1R1G", "3B"])
@pytest.mark.parametrize(("dulled", "lucky", "jinxed"), [*product((False, True), repeat=3)])
def test_each_total_has_the_chance_that_counting_gives(pool, dulled, lucky, jinxed):
    dice = Roll(FACES, Odds(read_pool(pool), dulled, lucky, jinxed), range(1, 13))
    counted = Counter()
    for result, chance in every_result(dice):
        counted[result.stars] += chance

    assert {result.stars: chance for result, chance in dice.classes()} == pytest.approx(counted)


def test_totals_that_reach_the_same_thresholds_are_one_class():
    dice = Roll(FACES, Odds(read_pool("2R")), [4, 2, 4])
    results = every_result(dice)

    def between(low, high):
        return pytest.approx(
            sum(chance for result, chance in results if low <= result.stars < high)
        )

    classes = [(result.stars, chance) for result, chance in dice.classes()]
    assert classes == [(0, between(0, 2)), (2, between(2, 4)), (4, between(4, 9))]
    assert dice.chances() == [between(4, 9), between(2, 9), between(4, 9)]
