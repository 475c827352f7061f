"""The chains of squares that a straight line can pass through (SD-R1).

A line that meets no grid corner crosses upright and level edges in some order. The orders that
occur are exactly the balanced words: any two stretches of one length hold the same number of
upright edges, to within one. A word is unbalanced just when, for some stretch s, it holds both
0s0 and 1s1.
"""

from functools import cache
from typing import NamedTuple

from rules.dungeon.model.map.squares import EAST, NORTH, SOUTH, WEST, mask_of, square

UPRIGHT, LEVEL = "1", "0"
"""A word has one of these for each edge that is crossed."""


@cache
def _balanced(length: int) -> list[str]:
    if not length:
        return [""]
    found = []
    for word in _balanced(length - 1):
        for edge, other in ((LEVEL, UPRIGHT), (UPRIGHT, LEVEL)):
            enclosed = [word[at + 1 :] for at, earlier in enumerate(word) if earlier == edge]
            if not any(other + stretch + other in word for stretch in enclosed):
                found.append(word + edge)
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
    steps = {LEVEL: SOUTH if down > 0 else NORTH, UPRIGHT: EAST if across > 0 else WEST}
    start, found = square(max(0, -across), max(0, -down)), []
    for word in _balanced(abs(across) + abs(down)):
        if word.count(UPRIGHT) != abs(across):
            continue
        path, crossed = [start], {LEVEL: 0, UPRIGHT: 0}
        for edge in word:
            path.append(path[-1] + steps[edge])
            crossed[edge] |= 1 << min(path[-2:])
        found.append(Line(mask_of(path[1:-1]), east=crossed[UPRIGHT], south=crossed[LEVEL]))
    return found
