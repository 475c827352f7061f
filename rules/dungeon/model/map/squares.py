"""A square is a number, and a set of squares an integer with one bit for each.

A large model is known by its anchor, the top left of its four squares.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from operator import or_
from string import ascii_uppercase

SIDE = 12
STRIDE = 64
"""Five tiles fit in a row, and the spare columns keep a shifted set from wrapping round."""

NORTH, EAST, SOUTH, WEST = STRAIGHT = (-STRIDE, 1, STRIDE, -1)
DIAGONAL = {a + b: (a, b) for a in (NORTH, SOUTH) for b in (EAST, WEST)}
QUARTERS = (0, EAST, SOUTH, SOUTH + EAST)
BASES = {1: 1, 2: 3 | 3 << STRIDE}
"""By size: the squares of a base anchored on square 0."""


def square(column: int, row: int) -> int:
    return row * STRIDE + column


def column_row(at: int) -> tuple[int, int]:
    return at % STRIDE, at // STRIDE


def name_on_tile(at: int) -> str:
    column, row = column_row(at)
    return f"{ascii_uppercase[column % SIDE]}{row % SIDE + 1}"


def crow_flight(one: int, other: int) -> int:
    """The straight line's length, squared."""
    return (one % STRIDE - other % STRIDE) ** 2 + (one // STRIDE - other // STRIDE) ** 2


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def mask_of(squares: Iterable[int]) -> int:
    mask = 0
    for at in squares:
        mask |= 1 << at
    return mask


def each(mask: int) -> Iterator[int]:
    """Top-most first, then left-most."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def first(mask: int) -> int:
    """The one that `each` would begin with."""
    return (mask & -mask).bit_length() - 1


def shift(mask: int, by: int) -> int:
    return mask << by if by > 0 else mask >> -by


Stepper = Callable[[int], int]
"""From a set to all that is one step on from it."""


def stepper(ends: Mapping[int, int]) -> Stepper:
    """`ends` has, for each of the eight directions, where such a step may end."""
    north, south = ends[NORTH], ends[SOUTH]
    # Masked before the sideways part of the step, so that three directions share one shift.
    north_east, east, south_east = (ends[row + EAST] >> 1 for row in (NORTH, 0, SOUTH))
    north_west, west, south_west = (ends[row + WEST] << 1 for row in (NORTH, 0, SOUTH))

    def step(mask: int) -> int:
        up, down = mask >> STRIDE, mask << STRIDE
        eastward = up & north_east | mask & east | down & south_east
        westward = up & north_west | mask & west | down & south_west
        return up & north | down & south | eastward << 1 | westward >> 1

    return step


def base(anchor: int, size: int) -> int:
    return BASES[size] << anchor


def touching(mask: int, size: int) -> int:
    """The anchors at which a base has a square in the set."""
    return mask if size == 1 else mask | mask >> 1 | mask >> STRIDE | mask >> STRIDE + 1


def inside(mask: int, size: int) -> int:
    """The anchors at which a base has all its squares in the set."""
    return mask if size == 1 else mask & mask >> 1 & mask >> STRIDE & mask >> STRIDE + 1


def entering(mask: int, size: int, step: int) -> int:
    """The anchors at which a step in that direction newly covers a square of the set (SD-252)."""
    if size == 1:
        return mask
    return union(mask >> quarter for quarter in QUARTERS if quarter + step not in QUARTERS)
