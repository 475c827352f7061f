"""Arrows, drawn as shapes because the fonts have none that turn."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from render.kit.colours import Colour
from render.kit.page import Canvas, SmallPage, fill_polygon
from render.kit.pen import Pen
from render.kit.sprites import Point, Sprite, blank

_LARGEST_SMOOTHED = 200 * 200
"""In pixels. Smoothing a long arrow is dear, and a client shrinks the picture anyway."""
_RIM = 3


def arrowhead(behind: Point, tip: Point, size: float) -> list[Point]:
    """A triangle `size` long that points from `behind` to its corner at `tip`."""
    distance = math.dist(behind, tip)
    dx, dy = (tip[0] - behind[0]) / distance * size, (tip[1] - behind[1]) / distance * size
    x, y = tip[0] - dx, tip[1] - dy
    return [(x - dy * 0.7, y + dx * 0.7), tip, (x + dy * 0.7, y - dx * 0.7)]


@lru_cache(maxsize=32)
def turning_arrow(size: int, colour: Colour, *, clockwise: bool) -> Sprite:
    pen, middle, radius = Pen((size, size)), size / 2, size * 0.33
    angles = map(math.radians, range(95, 366, 5))
    arc = [(middle + radius * math.sin(a), size * 0.58 - radius * math.cos(a)) for a in angles]
    x, y = arc[-1]
    pen.line(arc, colour, size * 0.15)
    pen.polygon(arrowhead((x, y), (x + size * 0.33, y + size * 0.04), size * 0.33), colour)
    return pen.sprite() if clockwise else ImageOps.mirror(pen.sprite())


class Stroke(NamedTuple):
    colour: Colour
    rim: Colour
    width: float
    head: float
    """Its length; or 0 for a bare line."""
    dots: float = 0
    """From one dot to the next; or 0 for an unbroken line."""


class Line(NamedTuple):
    start: Point
    end: Point
    stroke: Stroke


def _toward(start: Point, end: Point, length: float) -> Point:
    share = length / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _dots(points: Sequence[Point], pitch: float) -> Iterator[Point]:
    along = 0.0
    for start, end in pairwise(points):
        while along < (length := math.dist(start, end)):
            yield _toward(start, end, along)
            along += pitch
        along -= length


def _paint(
    canvas: Canvas, shaft: Sequence[Point], tip: Point, stroke: Stroke, swell: float
) -> None:
    reach = max(stroke.head * 0.7, stroke.width / 2) + _RIM + 1
    xs, ys = zip(*shaft, tip, strict=True)
    left, top = int(min(xs) - reach), int(min(ys) - reach)
    width, height = int(max(xs) + reach - left), int(max(ys) + reach - top)
    colour = stroke.rim if swell else stroke.colour

    def draw_on(image: Image.Image, ink: Colour | int, corner: Point, zoom: int) -> None:
        draw = ImageDraw.Draw(image)

        def trace(points: Sequence[Point], radius: float, *, joined: bool = True) -> list[Point]:
            zoomed = [((x - corner[0]) * zoom, (y - corner[1]) * zoom) for x, y in points]
            if radius and joined:
                draw.line(zoomed, ink, round(2 * radius * zoom))
            for point in zoomed if radius else ():
                draw.circle(point, radius * zoom - 1, ink)
            return zoomed

        spine = list(_dots(shaft, stroke.dots)) if stroke.dots else shaft
        trace(spine, stroke.width / 2 + swell, joined=not stroke.dots)
        if stroke.head:
            head = arrowhead(shaft[-1], tip, stroke.head)
            draw.polygon(trace([*head, head[0]], swell), ink)

    if isinstance(canvas, SmallPage):
        mask = Image.new("L", (width, height))
        draw_on(mask, 255, (left, top), 1)
        canvas.paste(colour, (left, top), mask)
    elif width * height > _LARGEST_SMOOTHED:
        draw_on(canvas, colour, (0, 0), 1)
    else:
        mask = Image.new("L", (width * 2, height * 2))
        draw_on(mask, 255, (left, top), 2)
        canvas.paste(colour, (left, top), mask.reduce(2))


def draw_route(
    canvas: Canvas, points: Sequence[Point], stroke: Stroke, clear: tuple[float, float]
) -> None:
    """An arrow across a map. No two are alike, so it is drawn cheaply and never kept.

    `clear` is how far it keeps from its first and last points, where pieces stand.
    """
    points = [points[0], *(point for before, point in pairwise(points) if point != before)]
    if len(points) < 2:
        return
    tip = _toward(points[-1], points[-2], clear[1])
    neck = _toward(points[-1], points[-2], clear[1] + stroke.head * 0.9)
    shaft = [_toward(points[0], points[1], clear[0]), *points[1:-1], neck]
    for swell in (_RIM, 0):
        _paint(canvas, shaft, tip, stroke, swell)


def draw_straight(canvas: Canvas, ends: tuple[Point, Point], stroke: Stroke, clear: Point) -> None:
    """A straight arrow, cheap enough for a fight that has many. It keeps `clear` of its ends."""
    ((x, y), (far_x, far_y)), length = ends, math.dist(*ends)
    if not length:
        return
    dx, dy = (far_x - x) / length, (far_y - y) / length
    for colour, swell in ((stroke.rim, 3), (stroke.colour, 0)):
        tail, tip = clear[0] - swell, length - clear[1] + 1.7 * swell
        neck, half = length - clear[1] - stroke.head - swell, stroke.width / 2 + swell
        side = [(min(tail, neck), half), (neck, half), (neck, (tip - neck) * 0.7)]
        outline = [*side, (tip, 0), *((along, -out) for along, out in reversed(side))]
        fill_polygon(
            canvas, [(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in outline], colour
        )


def arrow_sprite(start: Point, end: Point, stroke: Stroke) -> tuple[Sprite, Point]:
    """A straight arrow on a sprite of its own, and where the middle of that belongs."""
    margin = 2 * max(stroke.head, stroke.width) + 4 * _RIM
    (x, y), (far_x, far_y) = start, end
    sprite = blank((round(abs(far_x - x) + margin), round(abs(far_y - y) + margin)))
    middle = (x + far_x) / 2, (y + far_y) / 2
    left, top = middle[0] - sprite.width / 2, middle[1] - sprite.height / 2
    ends = (x - left, y - top), (far_x - left, far_y - top)
    if stroke.dots:
        draw_route(sprite, ends, stroke, (0, 0))
    else:
        draw_straight(sprite, ends, stroke, (0, 0))
    return sprite, middle
