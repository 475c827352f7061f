"""Roofs seen from above. A higher one is paler, and shows more storeys."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from random import Random

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import Part
from render.gargoyles.board.signs import height_sign
from render.gargoyles.theme import BUILDINGS, DARK, LAMP, OTHER_BUILDING, SKY
from render.kit.boxes import box_sprite
from render.kit.colours import WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.grid import Cells
from render.kit.page import Canvas
from render.kit.sprites import Rect, Size, bearing, narrowed, stamp
from render.kit.text import Style, label
from rules.core.geometry.grid import Square
from rules.gargoyles.model.city import City

_STOREY = 14
_SIGN = Style(Face.TITLE, 36)
_SIGN_OFFSET, _PLATE = 28, 42
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)


def _colour(building: str) -> Colour:
    return BUILDINGS.get(building, OTHER_BUILDING)


def _roof(city: City, square: Square) -> Colour:
    colour, height = _colour(city.building[square]), city.height[square]
    return mix(colour, SKY, 0.46) if height == 1 else mix(colour, WHITE, 0.34 * (height - 2) ** 0.5)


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
            ink = mix(roof, WHITE, 0.55) if height == 1 else mix(roof, DARK, 0.6)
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
    across = west <= x - words.width / 2 + 8 and x + words.width / 2 - 8 <= east
    beside = any(in_view(cells, square) for square in squares)
    return sign if beside and across and north < y < south else None


@lru_cache(maxsize=64)
def roof_sign(city: City, cells: Cells, building: str, name: str) -> Part | None:
    """Along the top of as much of the roof as is in view."""
    squares = [square for square in city.squares_of(building) if in_view(cells, square)]
    if not squares:
        return None
    first = min(square.row for square in squares)
    edge = sorted(square for square in squares if square.row == first)
    (left, top, *_), right = cells.box(edge[0]), cells.box(edge[-1])[2]
    words = narrowed(label(name, mix(_colour(building), WHITE, 0.3), _SIGN), right - left - 12)
    plate = box_sprite((words.width + 12, _PLATE), DARK, DARK, radius=4)
    return Part(bearing(plate, words), ((left + right) / 2, top + _PLATE / 2))
