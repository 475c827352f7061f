"""A window on the dungeon: a block of squares, at some size."""

from functools import cache
from typing import NamedTuple

from render.kit.grid import Cells
from render.kit.sprites import Point, Rect
from rules.core.geometry.grid import Square
from rules.dungeon.model.bound import Position
from rules.dungeon.model.map.squares import STRIDE, column_row, square
from rules.dungeon.model.world import Model


class Place(NamedTuple):
    """A base, by its anchor."""

    at: int
    size: int = 1


def place_of(position: Position, model: Model) -> Place:
    return Place(model.at, position.pack.models[model.kind].size)


def grid_square(at: int) -> Square:
    return Square(*column_row(at))


@cache
def _block(columns: int, rows: int) -> int:
    return sum((1 << columns) - 1 << STRIDE * row for row in range(rows))


class Window(NamedTuple):
    """Its points are those of the picture that it is on."""

    column: int
    row: int
    columns: int
    rows: int
    cell: int
    left: int = 0
    top: int = 0

    @property
    def cells(self) -> Cells:
        first, corner = Square(self.column, self.row), (self.left, self.top)
        return Cells(corner, (self.cell, self.cell), self.columns, self.rows, first)

    @property
    def box(self) -> Rect:
        return self.left, self.top, *self.point(self.column + self.columns, self.row + self.rows)

    @property
    def mask(self) -> int:
        return _block(self.columns, self.rows) << square(self.column, self.row)

    def point(self, column: int, row: int) -> tuple[int, int]:
        """Of a corner between squares."""
        x, y = (column - self.column) * self.cell, (row - self.row) * self.cell
        return self.left + x, self.top + y

    def _holds(self, at: int, before: int, after: int) -> bool:
        column, row = column_row(at)
        across = -before <= column - self.column < self.columns - after
        return across and -before <= row - self.row < self.rows - after

    def shows(self, place: Place) -> bool:
        """The whole of it."""
        return self._holds(place.at, 0, place.size - 1)

    def touches(self, place: Place) -> bool:
        return self._holds(place.at, place.size - 1, 0)

    def centre(self, place: Place) -> Point:
        (x, y), half = self.point(*column_row(place.at)), place.size * self.cell / 2
        return x + half, y + half

    def corner(self, place: Place, across: int, down: int, inset: float) -> Point:
        """Just inside a base's corner, which is at -1 or 1 each way."""
        (x, y), reach = self.centre(place), (place.size / 2 - inset) * self.cell
        return x + across * reach, y + down * reach
