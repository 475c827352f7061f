"""The chains of squares that a straight line can pass through (SD-R1).

A line that meets no grid corner crosses upright and level edges in some order. The orders that
occur are exactly the balanced words: any two stretches of one length hold the same number of
upright edges, to within one.
"""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from rules.dungeon.model.map.squares import EAST, NORTH, SOUTH, WEST, mask_of, square

Chain = tuple[int, ...]
"""1 for a step across an upright edge, and 0 for one across a level edge."""


@cache
def _balanced(length: int) -> dict[Chain, tuple[tuple[int, int], ...]]:
    """Each word, with the fewest and most upright edges in its stretches of each length."""
    if not length:
        return {(): ()}
    found = {}
    for start, spans in _balanced(length - 1).items():
        for edge in (0, 1):
            *ends, whole = accumulate(reversed(word := (*start, edge)))
            pairs = zip(spans, ends, strict=True)
            wider = [(min(low, n), max(high, n)) for (low, high), n in pairs]
            if all(high - low <= 1 for low, high in wider):
                found[word] = (*wider, (whole, whole))
    return found


class Line(NamedTuple):
    """A chain as sets, counted from the top left corner of the box that holds it."""

    squares: int
    """Those between its ends."""
    east: int
    south: int
    """The squares whose edge on that side it crosses."""


@cache
def lines(across: int, down: int) -> list[Line]:
    """To the square that is this far east and south; either may be negative."""
    steps = SOUTH if down > 0 else NORTH, EAST if across > 0 else WEST
    start, found = square(max(0, -across), max(0, -down)), []
    words = _balanced(abs(across) + abs(down))
    for chain in (word for word in words if sum(word) == abs(across)):
        path, crossed = [start], [0, 0]
        for edge in chain:
            path.append(path[-1] + steps[edge])
            crossed[edge] |= 1 << min(path[-2:])
        found.append(Line(mask_of(path[1:-1]), east=crossed[1], south=crossed[0]))
    return found
