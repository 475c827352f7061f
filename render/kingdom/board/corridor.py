"""What moves in the corridor: the path just taken, and the tiles' numbers with the heroes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from render.kingdom.board.layout import Layout
from render.kingdom.theme import MIDDLE
from render.kit.arrows import arrowhead, draw_arrow
from render.kit.colours import INK, PAPER, WHITE, Colour, readable_on
from render.kit.pen import Pen, nested_discs
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, bearing, stamp
from render.kit.text import LEGIBLE, number_label
from rules.kingdom.model.world import World

_NODE = 28
_PIECE = 74
_WIDTH = 24

Patch = tuple[Sprite, Point]
"""A sprite, and where its top left corner goes."""


class Leg(NamedTuple):
    start: int
    end: int
    step: int
    """1 for a walk clockwise, -1 counterclockwise, and 0 for a change of places."""


def legs(world: World) -> list[Leg]:
    """The trail lists only tiles walked onto: any break in it is a Tumble or a Switcheroo."""
    trail, found = world.trail, []
    if trail is None:
        return []
    if trail.way:
        for before, tile in pairwise(trail.tiles):
            start = (tile - trail.way.step) % len(world.ring)
            if start != before:
                found.append(Leg(before, start, 0))
            found.append(Leg(start, tile, trail.way.step))
    stands = world.heroes[trail.seat].tile
    under_way = world.turn.action is not None and stands in trail.tiles
    if stands is not None and stands != trail.tiles[-1] and not under_way:
        found.append(Leg(trail.tiles[-1], stands, 0))
    return found


def _pen_around(path: Sequence[Point]) -> tuple[Pen, list[Point], Point]:
    """Also the path in the pen's coordinates, and where the pen's top left corner goes."""
    reach = 36
    left, top = (int(min(axis)) - reach for axis in zip(*path, strict=True))
    right, bottom = (int(max(axis)) + reach for axis in zip(*path, strict=True))
    return Pen((right - left, bottom - top)), [(x - left, y - top) for x, y in path], (left, top)


@lru_cache(maxsize=256)
def _walk(layout: Layout, leg: Leg, colour: Colour, *, last: bool) -> Patch:
    start = layout.distance(leg.start)
    length = (layout.distance(leg.end) - start) * leg.step % layout.lap
    reach = round(length - (_NODE + 6) if last else length)
    path = [layout.along(start + leg.step * step) for step in range(0, reach + 1, 2)]
    head = min(36, max(length - 62, 26))
    pen, points, corner = _pen_around(path)
    for swell, shade in ((7, INK), (4.5, WHITE), (0, colour)):
        if last:
            draw_arrow(pen, points, shade, _WIDTH, head, swell)
        else:
            pen.line(points, shade, _WIDTH + 2 * swell)
    if not last:
        middle = len(points) // 2
        pen.line(arrowhead(points[middle - 3], points[middle + 3], 12), readable_on(colour), 6)
    return pen.sprite(), corner


@lru_cache(maxsize=64)
def _leap(layout: Layout, leg: Leg, colour: Colour) -> Patch:
    """A dotted arrow that swings over the pit."""
    (x0, y0), (x1, y1) = start, end = layout.node(leg.start), layout.node(leg.end)
    centre = (layout.top_bend + layout.bottom_bend) / 2
    x, y = MIDDLE + (MIDDLE - (x0 + x1) / 2) * 0.9, (y0 + y1) / 2
    if abs(y1 - y0) < 110:
        y += math.copysign(70, centre - y)
    curve = [
        (
            (1 - t) ** 2 * x0 + 2 * t * (1 - t) * x + t**2 * x1,
            (1 - t) ** 2 * y0 + 2 * t * (1 - t) * y + t**2 * y1,
        )
        for t in (step / 200 for step in range(201))
    ]
    path = [p for p in curve if math.dist(p, end) > 38 and math.dist(p, start) > 24]
    pen, points, corner = _pen_around(path)
    dots = points[:1]
    for point in points:
        if math.dist(point, dots[-1]) >= 21 and math.dist(point, points[-1]) > 30:
            dots.append(point)
    for swell, shade in ((5, INK), (2.5, WHITE), (0, colour)):
        for dot in dots:
            pen.disc(dot, 6 + swell, shade)
        pen.polygon(arrowhead(dots[-1], points[-1], 24), shade, swell)
    return pen.sprite(), corner


@lru_cache(maxsize=128)
def _node(tile: int, colour: Colour) -> Sprite:
    number = number_label(tile + 1, PAPER, LEGIBLE, 38)
    return bearing(nested_discs(2 * _NODE + 2, (_NODE, colour), (_NODE - 4, INK)).sprite(), number)


def draw_corridor(canvas: Image.Image, layout: Layout, world: World, *, trail: bool) -> None:
    rims: dict[int, Colour] = {}
    if trail and world.trail:
        colour, route = seat_colour(world.trail.seat), legs(world)
        walks = [leg for leg in route if leg.step]
        rims = {tile: colour for leg in route for tile in (leg.start, leg.end)}
        for leg in dict.fromkeys(walks):
            stamp(canvas, *_walk(layout, leg, colour, last=leg == walks[-1]), "lt")
        for leg in route:
            if not leg.step:
                stamp(canvas, *_leap(layout, leg, colour), "lt")
    for tile in range(layout.tiles):
        at, seat = layout.node(tile), world.hero_at(tile)
        if seat is None:
            stamp(canvas, _node(tile, rims.get(tile, INK)), at)
        else:
            stamp(canvas, token(seat, _PIECE), at)
            stamp(canvas, number_label(tile + 1, readable_on(seat_colour(seat)), LEGIBLE, 38), at)
