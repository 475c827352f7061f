"""The ground between the buildings. Nothing on it may look like a piece or an obstacle."""

from itertools import product
from random import Random

from render.gargoyles.theme import DARK, LAMP, MIST
from render.kit.colours import Colour, mix
from render.kit.grid import Cells
from render.kit.pen import Pen
from rules.core.geometry.grid import Square
from rules.gargoyles.model.city import City

_ASPHALT: tuple[Colour, Colour] = (38, 44, 70), (46, 54, 84)
_SEAM: Colour = (24, 28, 50)
_PAVEMENT: Colour = (72, 80, 112)
_KERB = 9
_PAINT = mix(_ASPHALT[0], MIST, 0.3)
_LANE = mix(_ASPHALT[0], LAMP, 0.36)


def draw_streets(pen: Pen, city: City, cells: Cells) -> None:
    pen.box(cells.bounds, _SEAM)
    random = Random(5)
    for square in city.grid:
        left, top, right, bottom = cells.box(square)
        pen.box((left + 1, top + 1, right - 1, bottom - 1), _ASPHALT[sum(square) % 2], 4)
        for _ in range(7):
            x, y = random.randrange(left + 6, right - 14), random.randrange(top + 6, bottom - 6)
            pen.box((x, y, x + random.randrange(3, 9), y + 2), mix(_ASPHALT[1], MIST, 0.1))
    _avenues(pen, city, cells)
    for square in city.building:
        left, top, right, bottom = cells.box(square)
        pen.box((left - _KERB, top - _KERB, right + _KERB, bottom + _KERB), _PAVEMENT, _KERB)
    _lamps(pen, city, cells)


def _avenues(pen: Pen, city: City, cells: Cells) -> None:
    """Markings along each row and column that runs clear across the map."""
    rows = set(range(cells.rows)) - {square.row for square in city.building}
    columns = set(range(cells.columns - 1)) - {square.column for square in city.building}
    for square in city.grid:
        (x, y), (column, row) = cells.centre(square), square
        if row in rows and column in columns:
            continue
        if row in rows and columns & {column - 1, column + 1}:
            for step in range(-2, 3):
                pen.box((x - 20, y + step * 14 - 4, x + 20, y + step * 14 + 4), _PAINT)
        elif column in columns and rows & {row - 1, row + 1}:
            for step in range(-2, 3):
                pen.box((x + step * 14 - 4, y - 20, x + step * 14 + 4, y + 20), _PAINT)
        elif row in rows:
            pen.box((x - 20, y - 2, x + 20, y + 2), _LANE)
        elif column in columns:
            pen.box((x - 2, y - 20, x + 2, y + 20), _LANE)


def _lamps(pen: Pen, city: City, cells: Cells) -> None:
    """Where four street squares meet, so that no piece ever stands on one."""
    for column, row in product(range(1, cells.columns), range(1, cells.rows)):
        around = (Square(column - dx, row - dy) for dx, dy in product((0, 1), repeat=2))
        if (column + 2 * row) % 7 == 5 and not any(square in city.building for square in around):
            at = cells.box(Square(column, row))[:2]
            for radius, share in ((26, 0.12), (16, 0.26)):
                pen.disc(at, radius, mix(_ASPHALT[0], LAMP, share))
            pen.disc(at, 7, DARK)
            pen.disc(at, 5, LAMP)
