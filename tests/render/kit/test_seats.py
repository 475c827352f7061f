"""Seats' colours: none is an enemy's, and the colour-blind can tell them apart."""

from colorsys import rgb_to_hsv
from itertools import combinations
from math import dist

import pytest

from render.kit.seats import SEAT_STYLES

COLOURS = [style.colour for style in SEAT_STYLES]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
PLAINLY_DIFFERENT = 20
"""In CIELAB, where about 2 is just noticeable."""


def times(matrix, values):
    return [min(max(sum(map(float.__mul__, values, row)), 0.0), 1.0) for row in matrix]


def lab(colour, sight):
    linear = [(value / 255) ** 2.2 for value in colour]
    x, y, z = (value ** (1 / 3) for value in times(XYZ, times(SIGHTS[sight], linear)))
    return 116 * y, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("colour", COLOURS)
def test_no_seat_is_red_pink_or_orange_as_enemies_and_blows_are(colour):
    assert 40 < rgb_to_hsv(*colour)[0] * 360 < 290


@pytest.mark.parametrize("sight", SIGHTS)
def test_any_two_seats_differ_in_colour(sight):
    seen = [lab(colour, sight) for colour in COLOURS]
    assert min(dist(*pair) for pair in combinations(seen, 2)) > PLAINLY_DIFFERENT
