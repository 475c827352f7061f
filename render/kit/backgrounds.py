"""Walls to set a game against. Flat colours survive a palette, where gradients would band."""

from collections.abc import Callable
from itertools import product
from random import Random

from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix
from render.kit.pen import Box, Pen
from render.kit.sprites import Point, Size

Pattern = Callable[[Pen, Size, Colour], None]


def _shades(stone: Colour) -> list[Colour]:
    return [mix(stone, BLACK, 0.28), mix(stone, BLACK, 0.14), stone, mix(stone, WHITE, 0.05)]


def bricks(pen: Pen, size: Size, stone: Colour) -> None:
    """Rows of blocks of uneven length."""
    random, shades, course = Random(1), _shades(stone), 54
    pen.box((0, 0, *size), mix(stone, BLACK, 0.6))
    for top in range(-20, size[1], course):
        left = -random.randrange(90)
        while left < size[0]:
            right, shade = left + random.randrange(84, 150), random.choice(shades)
            pen.box((left, top, right - 5, top + course - 5), mix(shade, WHITE, 0.1), 7)
            pen.box((left, top + 4, right - 5, top + course - 5), shade, 7)
            left = right


def rocks(pen: Pen, size: Size, stone: Colour) -> None:
    random, shades, step = Random(2), _shades(stone), 76
    pen.box((0, 0, *size), mix(stone, BLACK, 0.6))
    cells = list(product(range(-1, size[0] // step + 2), range(-1, size[1] // step + 2)))
    corners: dict[tuple[int, int], Point] = {
        (x, y): (x * step + random.uniform(-24, 24), y * step + random.uniform(-24, 24))
        for x, y in cells
    }
    for x, y in cells:
        if (x + 1, y + 1) in corners:
            rock = [corners[x, y], corners[x + 1, y], corners[x + 1, y + 1], corners[x, y + 1]]
            mx, my = (sum(axis) / 4 for axis in zip(*rock, strict=True))
            rock = [(mx + (px - mx) * 0.68, my + (py - my) * 0.68) for px, py in rock]
            shade = random.choice(shades)
            pen.polygon([(px, py - 3) for px, py in rock], mix(shade, WHITE, 0.1), 8)
            pen.polygon(rock, shade, 8)


def maze(pen: Pen, size: Size, stone: Colour) -> None:
    """Walls seen from above."""
    random, step = Random(3), 36
    pen.box((0, 0, *size), mix(stone, BLACK, 0.55))
    posts = product(range(-step // 2, size[0] + step, step), range(-24, size[1] + step, step))
    walls = [(x, y, *random.choice([(x + step, y), (x, y + step)])) for x, y in posts]
    for drop, colour in ((5, mix(stone, BLACK, 0.25)), (0, stone)):
        for left, top, right, bottom in walls:
            pen.box((left - 6, top - 6 + drop, right + 6, bottom + 6 + drop), colour)


def framed_wall(pattern: Pattern, size: Size, stone: Colour, trim: Colour) -> Pen:
    """A whole picture's background, with a border."""
    pen = Pen(size, zoom=2)
    pattern(pen, size, stone)
    pen.frame((0, 0, *size), INK, 0, 8)
    pen.frame((5, 5, size[0] - 5, size[1] - 5), trim, 6, 3)
    return pen


def draw_inset_panel(pen: Pen, box: Box, stone: Colour) -> None:
    """A dark panel with a gold edge, to set into a wall of that stone."""
    left, top, right, bottom = box
    pen.box(box, mix(stone, BLACK, 0.72), 12)
    pen.frame((left + 5, top + 5, right - 5, bottom - 5), mix(GOLD, BLACK, 0.4), 8, 2)
    for x in (left + 6, right - 6):
        for y in (top + 6, bottom - 6):
            pen.polygon([(x, y - 8), (x + 8, y), (x, y + 8), (x - 8, y)], GOLD)
