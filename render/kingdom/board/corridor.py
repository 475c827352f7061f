"""What is drawn in the corridor: the path just taken, and the tiles' numbers."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from render.kingdom.board.layout import LAP, Layout, Piece, along, stretch
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import INK, PAPER, WHITE, Colour
from render.kit.page import Canvas
from render.kit.pen import nested_discs
from render.kit.seats import seat_colour
from render.kit.sprites import Point, Sprite, bearing, blank, stamp
from render.kit.text import LEGIBLE, number_label
from rules.kingdom.model.world import World

_NODE = 27
_WIDTH, _HEAD, _DOT_PITCH = 14, 34, 26
_STEP_DOT, _TIP_GAP = 18, 6
_SHORTEST_SWAP = 210
"""Two doors at a corner are too close for two heads and a shaft."""
_HIDDEN_HEAD = 11
"""Small enough to lie under the dot that ends a step."""


class Leg(NamedTuple):
    start: int
    end: int
    step: int
    """1 for a walk clockwise, -1 counterclockwise, and 0 for a change of places."""


def legs(world: World) -> list[Leg]:
    """One for each step, however many tiles it jumps.

    The trail lists only tiles walked onto: any break in it is a change of places.
    """
    trail, found = world.trail, list[Leg]()
    if trail is None:
        return []
    if trail.way:
        rivals = (world.heroes[seat].tile for seat in world.rivals_of(trail.seat))
        jumped = {trail.tiles[0], *rivals, trail.shift.start if trail.shift else None}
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


def _course(layout: Layout, leg: Leg) -> tuple[float, float, int]:
    """Its start, length and way round. A change of places goes the shorter way."""
    start = layout.distance(leg.start)
    ahead = (layout.distance(leg.end) - start) % LAP
    step = leg.step or (1 if ahead <= LAP / 2 else -1)
    length = ahead * step % LAP or LAP
    lacking = 0 if leg.step else max(_SHORTEST_SWAP - length, 0)
    return start - step * lacking / 2, length + lacking, step


def route(layout: Layout, leg: Leg) -> list[Point]:
    """From door to door."""
    return stretch(*_course(layout, leg))


def _arrow(start: float, length: float, step: int) -> list[Point]:
    """Its last part is straight, for the head."""
    shaft = stretch(start, max(length - _HEAD, 1), step)
    return [*shaft, along(start + step * length)]


@lru_cache(maxsize=1)
def _step_dot() -> Sprite:
    return nested_discs(2 * _STEP_DOT + 2, (_STEP_DOT, INK), (_STEP_DOT - 3, WHITE)).sprite()


def _draw_leg(
    canvas: Canvas, layout: Layout, leg: Leg, colour: Colour, corner: Point = (0, 0)
) -> None:
    """A step ends in a dot, and a change of places points both ways.

    `corner` is the canvas's on the board.
    """
    start, length, step = _course(layout, leg)
    if leg.step:
        lines = [stretch(start + step * _STEP_DOT, length - _STEP_DOT, step)]
        stroke = Stroke(colour, WHITE, _WIDTH, _HIDDEN_HEAD)
    else:
        lines = [_arrow(start + step * length / 2, length / 2 - _TIP_GAP, way) for way in (1, -1)]
        stroke = Stroke(
            colour, WHITE, _WIDTH, _HEAD, _DOT_PITCH if length > _SHORTEST_SWAP + 1 else 0
        )
    for line in lines:
        draw_route(canvas, [(x - corner[0], y - corner[1]) for x, y in line], stroke, (0, 0))
    if leg.step:
        x, y = layout.node(leg.end)
        stamp(canvas, _step_dot(), (x - corner[0], y - corner[1]))


@lru_cache(maxsize=48)
def head_piece(layout: Layout, tile: int, colour: Colour) -> Piece:
    """A walk's one arrowhead points into its room, which the way of the corridor may not."""
    door, room, middle = layout.node(tile), layout.rooms[tile], _HEAD + _TIP_GAP + 4
    share = (_HEAD + _TIP_GAP) / math.dist(door, room)
    tip = middle + (room[0] - door[0]) * share, middle + (room[1] - door[1]) * share
    sprite = blank((2 * middle, 2 * middle))
    draw_route(sprite, [(middle, middle), tip], Stroke(colour, WHITE, _WIDTH, _HEAD), (0, 0))
    return sprite, door


@lru_cache(maxsize=16)
def leg_piece(layout: Layout, leg: Leg, colour: Colour) -> Piece:
    xs, ys = zip(*route(layout, leg), strict=True)
    left, top = int(min(xs)) - _HEAD, int(min(ys)) - _HEAD
    sprite = blank((int(max(xs)) + _HEAD - left, int(max(ys)) + _HEAD - top))
    _draw_leg(sprite, layout, leg, colour, (left, top))
    return sprite, (left + sprite.width / 2, top + sprite.height / 2)


def _draw_path(canvas: Canvas, layout: Layout, path: list[Leg], seat: int) -> None:
    for leg in dict.fromkeys(path):
        _draw_leg(canvas, layout, leg, seat_colour(seat))
    if path and path[-1].step:
        stamp(canvas, *head_piece(layout, path[-1].end, seat_colour(seat)))


def draw_trail(canvas: Canvas, layout: Layout, world: World) -> None:
    if world.trail:
        if shift := world.trail.shift:
            _draw_path(canvas, layout, [Leg(shift.start, shift.end, shift.way.step)], shift.seat)
        _draw_path(canvas, layout, legs(world), world.trail.seat)


@lru_cache(maxsize=16)
def _node(tile: int) -> Sprite:
    number = number_label(tile + 1, PAPER, LEGIBLE, 38)
    return bearing(nested_discs(2 * _NODE + 2, (_NODE, PAPER), (_NODE - 3, INK)).sprite(), number)


def draw_numbers(canvas: Canvas, layout: Layout) -> None:
    for tile in range(layout.tiles):
        stamp(canvas, _node(tile), layout.node(tile))
