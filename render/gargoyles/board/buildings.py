"""Roofs seen from above. A higher one is paler, and shows more storeys."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby
from random import Random

from PIL import Image, ImageDraw

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import Part
from render.gargoyles.board.signs import height_sign
from render.gargoyles.theme import BUILDINGS, DARK, LAMP, OTHER_BUILDING, SKY
from render.kit.arrows import arrowhead
from render.kit.colours import WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.grid import Cells
from render.kit.page import Canvas
from render.kit.sprites import Rect, Size, Sprite, bearing, narrowed, stamp
from render.kit.text import Style, label
from rules.core.geometry.grid import Square
from rules.gargoyles.model.city import City

_STOREY = 14
_SIGN = Style(Face.TITLE, 36)
_SIGN_OFFSET, _PLATE, _WIDEST = 28, 42, 260
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)


def _colour(building: str) -> Colour:
    return BUILDINGS.get(building, OTHER_BUILDING)


def _roof(city: City, square: Square) -> Colour:
    colour, height = _colour(city.building[square]), city.height[square]
    return mix(colour, SKY, 0.3) if height == 1 else mix(colour, WHITE, 0.34 * (height - 2) ** 0.5)


def _drop(city: City, square: Square, side: tuple[int, int]) -> int:
    """How far down it is on that side."""
    beyond = Square(square.column + side[0], square.row + side[1])
    return max(city.height.get(square, 0) - city.height.get(beyond, 0), 0)


@lru_cache(maxsize=1024)
def blocks(city: City, square: Square, cell: Size) -> list[tuple[Colour, Rect]]:
    """A roof as flat boxes from its square's corner, which cost less to paint than to keep."""
    (width, height), roof, colour = cell, _roof(city, square), _colour(city.building[square])
    storeys = min(_drop(city, square, (0, 1)), 3)
    eaves, seam = height - storeys * _STOREY, mix(roof, DARK, 0.3)
    boxes = [(roof, (0, 0, width, eaves)), (seam, (0, 0, width, 2)), (seam, (0, 0, 2, eaves))]
    if storeys:
        boxes.append((mix(colour, DARK, 0.72), (0, eaves, width, height)))
    random = Random(square.name)
    for y in range(eaves, height, _STOREY):
        lit = (x for x in range(6, width - 12, 22) if random.random() < 0.6)
        boxes += [(LAMP, (x, y + 4, x + 10, y + 12)) for x in lit]
    rims = (
        (0, 0, width, 5),
        (0, 0, 5, eaves),
        (width - 5, 0, width, eaves),
        (0, eaves - 5, width, eaves),
    )
    edges = (rim for side, rim in zip(_SIDES, rims, strict=True) if _drop(city, square, side))
    return boxes + [(mix(roof, WHITE, 0.42), rim) for rim in edges]


def draw_heights(canvas: Canvas, city: City, cells: Cells, squares: Iterable[Square]) -> None:
    for square in squares:
        if height := city.height[square]:
            left, top, *_ = cells.box(square)
            roof = _roof(city, square)
            ink = mix(roof, WHITE, 0.8) if height == 1 else mix(roof, DARK, 0.85)
            stamp(canvas, height_sign(height, ink), (left + 8, top + 2), "lt")


def _frontage(city: City, building: str) -> tuple[list[Square], int]:
    """Its longest run of squares along a street, and whether that street is below (1) or above."""
    runs = []
    for way in (1, -1):
        front = sorted(
            (square.row, square.column)
            for square in city.squares_of(building)
            if city.height.get(Square(square.column, square.row + way)) == 0
        )
        for _, run in groupby(enumerate(front), lambda pair: (pair[1][0], pair[1][1] - pair[0])):
            runs.append(([Square(column, row) for _, (row, column) in run], way))
    # Pieces crowd the middle of the map, and would hide a sign there.
    return max(
        runs,
        key=lambda run: (len(run[0]), abs(run[0][0].row + run[1] - city.grid.height / 2)),
        default=(city.squares_of(building)[:1], 1),
    )


@lru_cache(maxsize=1024)
def street_sign(city: City, cells: Cells, building: str, name: str) -> Part | None:
    """Painted on the street, where it covers no roof. None if the view cuts it off."""
    squares, way = _frontage(city, building)
    (left, top, _, bottom), right = cells.box(squares[0]), cells.box(squares[-1])[2]
    words = label(name, mix(_colour(building), WHITE, 0.3), _SIGN, right - left + 16)
    sign = Part(words, ((left + right) / 2, (bottom if way > 0 else top) + way * _SIGN_OFFSET))
    (west, north, east, south), (x, y) = cells.bounds, sign.at
    across = west <= x - words.width / 2 + 8 and x + words.width / 2 <= east
    beside = any(in_view(cells, square) for square in squares)
    return sign if beside and across and north < y < south else None


@lru_cache(maxsize=64)
def _plate(building: str, name: str, width: int, way: tuple[int, int] | None = None) -> Sprite:
    """Opaque, which is cheaper to paste. With a `way`, it points there."""
    ink, arrow = mix(_colour(building), WHITE, 0.3), _PLATE if way else 0
    words = narrowed(label(name, ink, _SIGN), width - 12 - arrow)
    plate = Image.new("RGB", (words.width + 12 + arrow, _PLATE), DARK)
    if way:
        x, y, draw = plate.width - _PLATE / 2 - 2, _PLATE / 2, ImageDraw.Draw(plate)
        dx, dy = (each * 18 / math.hypot(*way) for each in way)
        draw.line([(x - dx, y - dy), (x, y)], ink, 7)
        draw.polygon(arrowhead((x, y), (x + dx, y + dy), 20), ink)
    return bearing(plate, words, (words.width / 2 + 6, _PLATE / 2))


def roof_sign(
    city: City, cells: Cells, building: str, name: str, busy: Collection[Square] = ()
) -> Part | None:
    """On the longest free stretch of its roof that is in view."""
    free = (at for at in city.squares_of(building) if in_view(cells, at) and at not in busy)
    ordered = enumerate(sorted(free, key=lambda at: (at.row, at.column)))
    runs = groupby(ordered, lambda pair: (pair[1].row, pair[1].column - pair[0]))
    run = max(([at for _, at in pairs] for _, pairs in runs), key=len, default=None)
    if not run:
        return None
    (left, top, *_), right = cells.box(run[0]), cells.box(run[-1])[2]
    if right - left < _SIGN.width(name) * 0.7:
        return None
    plate = _plate(building, name, min(right - left, _WIDEST))
    return Part(plate, ((left + right) / 2, top + _PLATE / 2 + 6))


def signpost(
    city: City, cells: Cells, building: str, name: str, busy: Collection[Square]
) -> Part | None:
    """To a building out of view, from the nearest free square of street at the view's edge."""
    first, squares = cells.first, city.squares_of(building)
    columns = range(first.column, first.column + cells.columns)
    rows = range(first.row, first.row + cells.rows)
    edge = {Square(c, r) for c in columns for r in (rows[0], rows[-1])}
    edge |= {Square(c, r) for c in (columns[0], columns[-1]) for r in rows}
    goal = squares[len(squares) // 2]
    free = sorted(edge.difference(busy, city.building))
    if not free or any(in_view(cells, square) for square in squares):
        return None
    at = min(free, key=lambda square: math.dist(square, goal))
    across, down = (round(2 * (b - a) / math.dist(at, goal)) for a, b in zip(at, goal, strict=True))
    plate = _plate(building, name, max(cells.cell[0], 140), (across, down))
    (x, y), half = cells.centre(at), plate.width / 2
    return Part(plate, (min(max(x, cells.bounds[0] + half), cells.bounds[2] - half), y))
