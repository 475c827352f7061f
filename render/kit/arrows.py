"""Arrows, drawn as shapes because the fonts have none that turn."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import ImageOps

from render.kit.colours import Colour
from render.kit.pen import Pen
from render.kit.sprites import Point, Sprite


def arrowhead(behind: Point, tip: Point, size: float) -> list[Point]:
    """A triangle `size` long that points from `behind` to its corner at `tip`."""
    distance = math.dist(behind, tip)
    dx, dy = (tip[0] - behind[0]) / distance * size, (tip[1] - behind[1]) / distance * size
    x, y = tip[0] - dx, tip[1] - dy
    return [(x - dy * 0.7, y + dx * 0.7), tip, (x + dy * 0.7, y - dx * 0.7)]


def draw_arrow(
    pen: Pen, path: Sequence[Point], colour: Colour, width: float, head: float, swell: float = 0
) -> None:
    """Along closely spaced points. Drawn first with a `swell`, it gives itself an outline."""
    shaft = list(path)
    while len(shaft) > 1 and math.dist(shaft[-1], path[-1]) < head * 0.9:
        shaft.pop()
    pen.line(shaft, colour, width + 2 * swell)
    pen.polygon(arrowhead(shaft[-1], path[-1], head), colour, swell)


@lru_cache(maxsize=32)
def turning_arrow(size: int, colour: Colour, *, clockwise: bool) -> Sprite:
    pen, middle, radius = Pen((size, size)), size / 2, size * 0.33
    angles = map(math.radians, range(95, 366, 5))
    arc = [(middle + radius * math.sin(a), size * 0.58 - radius * math.cos(a)) for a in angles]
    x, y = arc[-1]
    pen.line(arc, colour, size * 0.15)
    pen.polygon(arrowhead((x, y), (x + size * 0.33, y + size * 0.04), size * 0.33), colour)
    return pen.sprite() if clockwise else ImageOps.mirror(pen.sprite())


@lru_cache(maxsize=32)
def swap_arrows(size: int, colour: Colour) -> Sprite:
    pen = Pen((size, size))
    for start, end, height in ((0.1, 1.0, 0.28), (0.9, 0.0, 0.72)):
        path = [((start + (end - start) * step / 10) * size, height * size) for step in range(11)]
        draw_arrow(pen, path, colour, size * 0.15, size * 0.38)
    return pen.sprite()
