"""What is drawn in the corridor: the path just taken, and the tiles' numbers."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from render.kingdom.board.layout import LAP, Layout, Piece, along
from render.kit.arrows import arrowhead, draw_arrow
from render.kit.colours import INK, PAPER, WHITE, Colour
from render.kit.pen import Pen, nested_discs
from render.kit.seats import seat_colour
from render.kit.sprites import Sprite, bearing, stamp
from render.kit.text import LEGIBLE, number_label
from rules.kingdom.model.world import World

_NODE = 27
_WIDTH = 18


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


@lru_cache(maxsize=256)
def leg_piece(layout: Layout, leg: Leg, colour: Colour) -> Piece:
    """An arrow from door to door. A change of places is dotted, and goes the shorter way round."""
    start = layout.distance(leg.start)
    ahead = (layout.distance(leg.end) - start) % LAP
    step = leg.step or (1 if ahead <= LAP / 2 else -1)
    path = [along(start + step * gone) for gone in range(14, round(ahead * step % LAP) - 6, 2)]
    reach = 36
    left, top = (int(min(axis)) - reach for axis in zip(*path, strict=True))
    right, bottom = (int(max(axis)) + reach for axis in zip(*path, strict=True))
    pen, points = Pen((right - left, bottom - top)), [(x - left, y - top) for x, y in path]
    for swell, shade in ((6, INK), (3.5, WHITE), (0, colour)):
        if not leg.step:
            for dot in points[:-20:14]:
                pen.disc(dot, 7 + swell, shade)
            pen.polygon(arrowhead(points[-14], points[-1], 30), shade, swell)
        else:
            draw_arrow(pen, points, shade, _WIDTH, 30, swell)
    return pen.sprite(), ((left + right) / 2, (top + bottom) / 2)


def draw_trail(canvas: Image.Image, layout: Layout, world: World) -> None:
    if world.trail:
        colour = seat_colour(world.trail.seat)
        for leg in dict.fromkeys(legs(world)):
            stamp(canvas, *leg_piece(layout, leg, colour))


@lru_cache(maxsize=16)
def _node(tile: int) -> Sprite:
    number = number_label(tile + 1, PAPER, LEGIBLE, 38)
    return bearing(nested_discs(2 * _NODE + 2, (_NODE, PAPER), (_NODE - 3, INK)).sprite(), number)


def draw_numbers(canvas: Image.Image, layout: Layout) -> None:
    for tile in range(layout.tiles):
        stamp(canvas, _node(tile), layout.node(tile))
