"""Where an attack's arrow runs: through no wall, and over no badge or small face."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import NamedTuple

from render.dungeon.board.crowd import FACE, Crowd, around, crosses, overlap
from render.dungeon.board.window import Place, Window
from render.kit.arrows import arrowhead
from render.kit.pen import Box
from render.kit.sprites import Point
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import EAST, SOUTH, column_row, square

Segment = tuple[Point, Point]
_WALL, _BERTH = 0.16, 0.36
"""In squares: how far an arrow keeps from a wall's line, and from the end that it bends round."""
_LONGEST_DETOUR = 1.4
_STEM, _RIM = 6, 3
"""In pixels: behind a head, and round it."""
_CLEAR = 12
"""In pixels: between the middle of a shaft and what it must not cover."""
_TAIL = 0.36
"""In squares: behind the head of an arrow between neighbours."""
_SHIFTS = sorted(
    product((0, 0.2, -0.2, 0.36, -0.36, 0.5, -0.5), (0.46, 0.3, 0.7)),
    key=lambda shift: abs(shift[0]) + abs(shift[1] - 0.46),
)
"""In squares: to one side, and back from the target's middle. The plainest come first."""


class Flight(NamedTuple):
    points: Sequence[Point]
    """From tail to tip, to be drawn under the figures. Empty if a wall is in the way."""
    head: Segment | None = None
    """To be drawn over them, where they would hide it."""
    in_doubt: bool = True
    """The arrow alone does not show whose it is."""
    over: Sequence[Segment] = ()
    """Of a shaft that crosses a bystander, to be drawn over the figures."""

    def has_shaft(self, cell: int) -> bool:
        """Between neighbours, only the head would show."""
        length = sum(math.dist(*leg) for leg in pairwise(self.points))
        return length > (cell if self.head else 0)


def head_size(cell: int) -> int:
    return 10 + cell // 5


def _walls(board: Board, window: Window, one: Place, other: Place) -> list[Segment]:
    """Those in the box that holds both, or on its border."""
    (x, y), (far_x, far_y) = column_row(one.at), column_row(other.at)
    columns = range(min(x, far_x) - 1, max(x + one.size, far_x + other.size))
    rows = range(min(y, far_y) - 1, max(y + one.size, far_y + other.size))
    east, south, walls = board.walls[EAST], board.walls[SOUTH], list[Segment]()
    for column, row in product(columns, rows):
        if (at := square(column, row)) in east:
            walls.append((window.point(column + 1, row), window.point(column + 1, row + 1)))
        if at in south:
            walls.append((window.point(column, row + 1), window.point(column + 1, row + 1)))
    return walls


def _misses(points: Sequence[Point], boxes: Sequence[Box]) -> bool:
    return not any(crosses(*leg, box) for leg in pairwise(points) for box in boxes)


def _grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def _bent(window: Window, one: Place, other: Place, walls: Sequence[Segment]) -> list[list[Point]]:
    """Sight is from any part of a square, so it may pass a wall's end. The shortest come first."""
    start, end, berth = window.centre(one), window.centre(other), _BERTH * window.cell
    xs, ys = zip(*(window.corner(p, n, n, 0) for p in (one, other) for n in (-1, 1)), strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    beside = product(
        {corner for wall in walls for corner in wall}, (-berth, berth), (-berth, berth)
    )
    bends = ((x + across, y + down) for (x, y), across, down in beside)
    between = ((x, y) for x, y in bends if left < x < right and top < y < bottom)
    lengths = sorted((math.dist(start, at) + math.dist(at, end), at) for at in between)
    longest = _LONGEST_DETOUR * math.dist(start, end)
    return [[start, bend, end] for length, bend in lengths if length <= longest]


def _aims(
    way: Sequence[Point], one: Place, other: Place, window: Window
) -> Iterator[tuple[Segment, Segment]]:
    """Each last leg worth trying, with the stretch of it that the head takes.

    Between neighbours a bare head would not look like an arrow, so one with a tail comes first.
    """
    (x, y), (far_x, far_y), length = *way[-2:], math.dist(*way[-2:])
    dx, dy, cell = (far_x - x) / length, (far_y - y) / length, window.cell
    size = head_size(cell)
    close = len(way) == 2 and length < (one.size + other.size) * cell * 0.75
    stubs = (size + _TAIL * cell, size) if close else (size,)
    for stub, (aside, back) in product(stubs, _SHIFTS):
        reach = length - (back + (other.size - 1) / 2) * cell
        if reach > size:
            left, top = x - dy * aside * cell, y + dx * aside * cell
            tip = left + dx * reach, top + dy * reach
            yield ((left, top), tip), ((tip[0] - dx * stub, tip[1] - dy * stub), tip)


def _overpass(points: Sequence[Point], window: Window, crowd: Crowd) -> Iterator[Segment]:
    """The shaft, with gaps for badges and small faces. A bystander would seem to be its source."""
    small = (place for place in crowd.bodies if place.size == 1)
    faces = [around(window.centre(place), FACE * window.cell) for place in small]
    boxes = [_grown(box, _CLEAR) for box in (*crowd.badges, *faces)]
    for start, end in pairwise(points):
        (x, y), (far_x, far_y), length = start, end, math.dist(start, end)
        first = window.cell // 2 if start == points[0] else 0
        last = length - (head_size(window.cell) if end == points[-1] else 0)
        shares = (along / length for along in range(first, round(last), _STEM))
        steps = [(x + (far_x - x) * share, y + (far_y - y) * share) for share in shares]
        met = [box for box in boxes if crosses(start, end, box)]
        covers = {at: not _misses((at, at), met) for at in steps}
        for covering, group in groupby(steps, covers.get):
            if not covering and len(stretch := [*group]) > 2:
                yield stretch[0], stretch[-1]


def sightline(board: Board, window: Window, one: Place, other: Place, crowd: Crowd) -> Flight:
    ends, cell = (window.centre(one), window.centre(other)), window.cell
    lines, half = _walls(board, window, one, other), _WALL * cell
    walls = [(x - half, y - half, right + half, foot + half) for (x, y), (right, foot) in lines]
    ways = [[*ends]] if _misses(ends, walls) else _bent(window, one, other, lines)
    if ends[0] == ends[1] or not (way := next((w for w in ways if _misses(w, walls)), None)):
        return Flight(())
    near = around(ends[1], (other.size / 2 + 1) * cell)
    kept = [_grown(box, _RIM) for box in (*crowd.badges, *crowd.faces) if overlap(box, near)]
    off_stem = [_grown(box, _STEM) for box in kept]
    others = [box for place, box in crowd.bodies.items() if place not in (one, other)]
    for leg, head in _aims(way, one, other, window):
        points, barbs = [*way[:-2], *leg], arrowhead(*head, head_size(cell))
        (left_x, left_y), _, (right_x, right_y) = barbs
        stem = head[0], ((left_x + right_x) / 2, (left_y + right_y) / 2)
        if not (_misses(stem, off_stem) and _misses([*barbs, barbs[0]], kept)):
            continue
        inside = all(crosses(at, at, window.box) for at in (*barbs, head[0]))
        if inside and _misses(points, walls) and _misses(head, walls):
            hidden = not _misses([barbs[0], barbs[2], head[0]], [*crowd.bodies.values()])
            slim = [_grown(box, -half) for box in others]
            if _misses(points, slim):
                return Flight(points, head if hidden else None, in_doubt=False)
            return Flight(points, head, over=[*_overpass(points, window, crowd)])
    return Flight(way)
