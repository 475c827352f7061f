"""The review's chart marks each turning point where it came, and keeps their numbers apart."""

from itertools import combinations

import pytest

from render.kit.chance_chart import AXIS, BADGE, Chances, Marker, chance_chart
from tests.render.kit.test_chart import pixels_of
from tests.render.pictures import changed, clear_differences, on_a_grey_phone

MOMENTS = 200
RISING = [(step / (MOMENTS - 1), 1 - step / (MOMENTS - 1)) for step in range(MOMENTS)]
BADGES = (0, round(AXIS.y(1.22)), 1080, round(AXIS.y(1.22)) + 1)
"""A line of pixels through the numbers."""


def drawn(*moments, seats=(0, 1)):
    return chance_chart(Chances(["Ada", "Bo"], seats, RISING, [Marker(m, 0) for m in moments]))


def test_a_turning_point_is_marked_on_its_sides_line():
    left, _, right, bottom = changed(drawn(), drawn(150))
    assert (left + right) / 2 == pytest.approx(180 + 0.75 * 750, abs=25)
    assert bottom == pytest.approx(AXIS.y(RISING[150][0]), abs=5)


@pytest.mark.parametrize("moments", [(1, 2, 3), (100, 99, 101), (199, 198, 197)])
def test_the_numbers_of_neighbouring_moves_do_not_overlap(moments):
    left, _, right, _ = changed(drawn().crop(BADGES), drawn(*moments).crop(BADGES))
    assert right - left >= 3 * 2 * BADGE
    assert right < 960


def test_the_numbers_can_be_told_apart_on_a_grey_phone():
    orders = [(20, 100, 180), (100, 180, 20), (180, 20, 100)]
    pictures = [on_a_grey_phone(drawn(*moments)) for moments in orders]
    assert min(clear_differences(*pair) for pair in combinations(pictures, 2)) >= 30


def test_a_team_has_the_colour_of_its_own_seat():
    image, plot = drawn(seats=(0, 3)), (200, 200, 900, 660)
    assert pixels_of(image, 3, plot).getbbox()
    assert not pixels_of(image, 1, plot).getbbox()


def test_a_long_games_jitter_is_smoothed_but_not_its_turning_point():
    jitter = [(0.5 + 0.2 * (step % 2),) for step in range(MOMENTS)]
    image = chance_chart(Chances(["Ada"], [0], jitter, [Marker(100, 0)]))
    calm, marked = (pixels_of(image, 0, (x, 200, x + 60, 660)).getbbox() for x in (300, 520))
    assert calm[3] - calm[1] < 25
    assert marked[3] - marked[1] > AXIS.y(0.5) - AXIS.y(0.7) - 10
