"""Where an attack's arrow runs. Sight is from any part of a square, so it may skirt a wall."""

import math
from collections.abc import Iterator
from itertools import product

from render.dungeon.board.window import Place, Window
from render.kit.sprites import Point
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import EAST, SOUTH, column_row, square

Segment = tuple[Point, Point]
_SHORTEST = 40
_INSET = 0.04
"""Of a corner from which an arrow leaves, in squares."""


def _walls(board: Board, window: Window, one: Place, other: Place) -> Iterator[Segment]:
    """Those in the box that holds both."""
    (x, y), (far_x, far_y) = column_row(one.at), column_row(other.at)
    size = max(one.size, other.size)
    columns = range(min(x, far_x), max(x, far_x) + size)
    for column, row in product(columns, range(min(y, far_y), max(y, far_y) + size)):
        if square(column, row) in board.walls[EAST]:
            yield window.point(column + 1, row), window.point(column + 1, row + 1)
        if square(column, row) in board.walls[SOUTH]:
            yield window.point(column, row + 1), window.point(column + 1, row + 1)


def _parts(line: Segment, points: Segment) -> bool:
    """Whether the points are not on one side of the line."""
    (x, y), (far_x, far_y) = line
    one, other = ((far_x - x) * (b - y) - (far_y - y) * (a - x) for a, b in points)
    return one * other <= 0


def _spots(window: Window, place: Place) -> list[Point]:
    corners = (window.corner(place, x, y, _INSET) for x, y in product((-1, 1), repeat=2))
    return [window.centre(place), *corners]


def sightline(board: Board, window: Window, one: Place, other: Place) -> tuple[Segment, Point]:
    """An arrow's ends, and how far it keeps clear of each.

    It joins the centres unless a wall is between them. It stops on its target's rim, and between
    neighbours it starts within its user.
    """
    centres = window.centre(one), window.centre(other)
    ends, walls = centres, [*_walls(board, window, one, other)]

    def is_open(way: Segment) -> bool:
        return not any(_parts(way, wall) and _parts(wall, way) for wall in walls)

    def oddness(way: Segment) -> tuple[int, float]:
        return sum(end not in centres for end in way), math.dist(*way)

    if not is_open(centres):
        ways = product(_spots(window, one), _spots(window, other))
        long = (way for way in ways if math.dist(*way) > window.cell)
        ends = min(filter(is_open, long), key=oddness, default=centres)
    ahead = (other.size / 2 - 0.08) * window.cell if ends[1] == centres[1] else 0
    behind = one.size * window.cell / 2 if ends[0] == centres[0] else 0
    return ends, (max(0, min(behind, math.dist(*ends) - ahead - _SHORTEST)), ahead)
