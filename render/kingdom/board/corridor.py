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
from render.kit.sprites import Point, Sprite, bearing, stamp
from render.kit.text import LEGIBLE, number_label
from rules.kingdom.model.world import World

_NODE = 27
_WIDTH = 18
_TAIL_GAP = 18


class Leg(NamedTuple):
    start: int
    end: int
    step: int
    """1 for a walk clockwise, -1 counterclockwise, and 0 for a change of places."""


def legs(world: World) -> list[Leg]:
    """One for each step, however many tiles it jumps.

    The trail lists only tiles walked onto: any break in it is a Tumble or a Switcheroo.
    """
    trail, found = world.trail, list[Leg]()
    if trail is None:
        return []
    if trail.way:
        rivals = (world.heroes[seat].tile for seat in world.rivals_of(trail.seat))
        jumped = {trail.tiles[0], *rivals}
        for before, tile in pairwise(trail.tiles):
            start = (tile - trail.way.step) % len(world.ring)
            if start != before:
                found.append(Leg(before, start, 0))
            elif found and before in jumped:
                start = found.pop().start
            found.append(Leg(start, tile, trail.way.step))
    stands = world.heroes[trail.seat].tile
    under_way = world.turn.action is not None and stands in trail.tiles
    if stands is not None and stands != trail.tiles[-1] and not under_way:
        found.append(Leg(trail.tiles[-1], stands, 0))
    return found


def route(layout: Layout, leg: Leg) -> list[Point]:
    """From door to door. A change of places goes the shorter way round."""
    start = layout.distance(leg.start)
    ahead = (layout.distance(leg.end) - start) % LAP
    step = leg.step or (1 if ahead <= LAP / 2 else -1)
    return [along(start + step * gone) for gone in range(0, round(ahead * step % LAP or LAP), 2)]


@lru_cache(maxsize=32)
def leg_piece(layout: Layout, leg: Leg, colour: Colour) -> Piece:
    """An arrow. A change of places is dotted, and points both ways."""
    path = route(layout, leg)
    # A step's tail keeps clear of the head before it, as far as a short step leaves room.
    path = path[min(_TAIL_GAP, len(path) // 3) if leg.step else 7 : -3]
    reach = 36
    left, top = (int(min(axis)) - reach for axis in zip(*path, strict=True))
    right, bottom = (int(max(axis)) + reach for axis in zip(*path, strict=True))
    pen, points = Pen((right - left, bottom - top)), [(x - left, y - top) for x, y in path]
    for swell, shade in ((6, INK), (3.5, WHITE), (0, colour)):
        if not leg.step:
            for dot in points[20:-20:14]:
                pen.disc(dot, 7 + swell, shade)
            for base, tip in ((points[13], points[0]), (points[-14], points[-1])):
                pen.polygon(arrowhead(base, tip, 30), shade, swell)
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
