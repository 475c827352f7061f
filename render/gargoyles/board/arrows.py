"""Arrows between squares. The point lies over the pieces where it hides least; the rest, under."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from render.gargoyles.board.camera import CLOSE
from render.gargoyles.board.figures import piece_size, spot
from render.gargoyles.board.room import Room, around
from render.kit.arrows import Line, Stroke
from render.kit.grid import Cells
from render.kit.sprites import Point, Rect
from rules.core.geometry.grid import Square, distance

_THIN = 6
"""The width of a long one, which crosses whatever stands in between."""
_JABS = (72, 24), (50, 24)
"""The lengths of an arrow between neighbours and of its head, in the order they are tried."""
_ASIDE = 0, -1, 1, -2, 2, -3, 3
_ALONG = 0, -1, 1, -2, 2
_STEP = 0.13
"""Of a square: the unit of those two."""
_BENDS = 0, -20, 20, -40, 40, -60, 60, -80, 80
"""In degrees: how far round its target a long one may come in."""
_DETOURS = -0.5, 0.5, -1, 1, -1.5, 1.5
"""In squares: how far to the side the middle of a long one may go."""
_GAPS = 0.5, 0.7, 0.9
"""From its tip to the middle of the target, as a share of the piece's size."""
_OWN_REACH = 0.7
"""In squares: how far a figure's own name and life reach from its middle."""
_PROBE = 6
"""Half the side of the boxes in which a shaft's way is tested."""


class Arrow(NamedTuple):
    tail: Point
    tip: Point
    stroke: Stroke
    way: Sequence[Point] = ()
    """If it comes from afar: the points that lead to its tail."""

    @property
    def shaft(self) -> list[Line]:
        bare = self.stroke._replace(head=0)
        return [Line(start, end, bare) for start, end in pairwise([*self.way, self.tail])]

    @property
    def bounds(self) -> Rect:
        (x, y), (far_x, far_y), edge = self.tail, self.tip, self.stroke.head
        west, north = min(x, far_x) - edge, min(y, far_y) - edge
        return int(west), int(north), int(max(x, far_x) + edge), int(max(y, far_y) + edge)

    @property
    def boxes(self) -> Iterator[Rect]:
        """Round its head, and the two halves of the rest."""
        (x, y), (back_x, back_y), head = self.tip, self.tail, self.stroke.head
        length = math.dist(self.tail, self.tip)
        dx, dy = (back_x - x) / length, (back_y - y) / length
        for back, half in (head * 0.6, head * 0.62), ((length + head) / 2, 8), (length - 6, 8):
            yield around((x + dx * back, y + dy * back), half)


def _jabs(room: Room, start: Square, end: Square, stroke: Stroke) -> Iterator[Arrow]:
    cells = room.cells
    (x, y), (far_x, far_y) = line = spot(cells, start), spot(cells, end)
    dx, dy = (far_x - x) / math.dist(*line), (far_y - y) / math.dist(*line)
    step, side = min(cells.cell) * _STEP, 1 if dx > 0 else -1
    for length, head in _JABS:
        sized = stroke._replace(width=head * 0.42, head=head)
        for along, aside in product(_ALONG, _ASIDE):
            middle_x = (x + far_x) / 2 + (dx * along - dy * aside * side) * step
            middle_y = (y + far_y) / 2 + (dy * along + dx * aside * side) * step
            tail = middle_x - dx * length / 2, middle_y - dy * length / 2
            yield Arrow(tail, (middle_x + dx * length / 2, middle_y + dy * length / 2), sized)


def passes(start: Point, end: Point, at: Point, within: float) -> bool:
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], at[0] - start[0], at[1] - start[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1)
    return math.hypot(x - dx * along, y - dy * along) < within


def _way(room: Room, start: Square, end: Square) -> list[Point]:
    """With a bend round any bystander, whose own arrow it would seem to be."""
    cells, (left, top, right, bottom) = room.cells, room.cells.bounds
    (x, y), (far_x, far_y) = origin, target = spot(cells, start), spot(cells, end)
    others, half = [spot(cells, at) for at in room.squares - {start, end}], piece_size(cells) / 2
    step = min(cells.cell) / math.dist(origin, target)
    bends = (
        ((x + far_x) / 2 - (far_y - y) * step * aside, (y + far_y) / 2 + (far_x - x) * step * aside)
        for aside in _DETOURS
    )
    ways = [
        [origin],
        *([origin, at] for at in bends if left < at[0] < right and top < at[1] < bottom),
    ]

    def crossed(way: list[Point]) -> int:
        return sum(passes(*leg, at, half) for leg in pairwise([*way, target]) for at in others)

    return min(ways, key=crossed) if crossed([origin]) else [origin]


def _shots(room: Room, start: Square, end: Square, stroke: Stroke) -> Iterator[Arrow]:
    """A disk's, which is dotted, goes straight as the disk did."""
    (x, y), size = spot(room.cells, end), piece_size(room.cells)
    way = [spot(room.cells, start)] if stroke.dots else _way(room, start, end)
    straight = math.atan2(way[-1][1] - y, way[-1][0] - x)
    thin = stroke._replace(head=26, width=stroke.width if stroke.dots else _THIN)
    for bend, gap in product(_BENDS, _GAPS):
        angle = straight + math.radians(bend)
        dx, dy, near = math.cos(angle), math.sin(angle), size * gap
        far = near + thin.head + 8
        yield Arrow((x + dx * far, y + dy * far), (x + dx * near, y + dy * near), thin, way)


def arrow_fits(cells: Cells, start: Square, end: Square) -> bool:
    """Only the closest view has room for one between neighbours."""
    return distance(start, end) > (0 if cells.columns <= CLOSE[0] else 1)


def _clearest(room: Room, start: Square, end: Square, stroke: Stroke) -> Arrow:
    ways = _jabs if distance(start, end) == 1 else _shots
    left, top, right, bottom = room.cells.bounds
    options = (
        each
        for each in ways(room, start, end, stroke)
        if top < each.tip[1] < bottom and left < each.tip[0] < right
    )
    near = around(spot(room.cells, end), max(room.cells.cell) * 1.3)
    arrow, _ = room.near(near, (start, end)).clearest(options, lambda each: each.boxes)
    return arrow


def _has_clear_way(room: Room, arrow: Arrow, ends: Sequence[Square]) -> bool:
    """Its head is whole on the map, and its shaft crosses nothing but at its two ends."""
    left, top, right, bottom = room.cells.bounds
    west, north, east, south = next(arrow.boxes)
    if west < left or north < top or east > right or south > bottom:
        return False
    owners, reach = [spot(room.cells, at) for at in ends], max(room.cells.cell) * _OWN_REACH
    for (x, y), (far_x, far_y) in pairwise([*arrow.way, arrow.tail]):
        steps = math.ceil(math.hypot(far_x - x, far_y - y) / (4 * _PROBE))
        for step in range(1, steps + 1):
            at = x + (far_x - x) * step / steps, y + (far_y - y) * step / steps
            own = any(math.dist(at, owner) < reach for owner in owners)
            if not own and not room.is_clear(around(at, _PROBE)):
                return False
    return True


def arrow_between(room: Room, start: Square, end: Square, stroke: Stroke) -> Arrow:
    """The squares differ. Later signs keep clear of its point."""
    arrow = _clearest(room, start, end, stroke)
    room.keep(arrow.boxes)
    return arrow


def arrow_if_clear(room: Room, start: Square, end: Square, stroke: Stroke) -> Arrow | None:
    """Likewise, but none for an attack that has no clear way."""
    arrow = _clearest(room, start, end, stroke)
    if not stroke.dots and not _has_clear_way(room, arrow, (start, end)):
        return None
    room.keep(arrow.boxes)
    return arrow
