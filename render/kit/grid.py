"""Where a grid's squares are in a picture, and their coordinates and rings."""

from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from render.kit.colours import INK, Colour
from render.kit.page import Canvas
from render.kit.pen import Pen
from render.kit.sprites import Point, Rect, Size, Sprite, stamp
from render.kit.text import label
from rules.core.geometry.grid import Square


class Cells(NamedTuple):
    """A block of squares. A map of several tiles has one for each, told apart by `first`."""

    corner: tuple[int, int]
    cell: Size
    columns: int
    rows: int
    first: Square = Square(0, 0)
    """The square at the top left."""

    @property
    def bounds(self) -> Rect:
        (left, top), (width, height) = self.corner, self.cell
        return left, top, left + width * self.columns, top + height * self.rows

    def box(self, square: Square) -> Rect:
        width, height = self.cell
        left = self.corner[0] + (square.column - self.first.column) * width
        top = self.corner[1] + (square.row - self.first.row) * height
        return left, top, left + width, top + height

    def centre(self, square: Square) -> Point:
        left, top, right, bottom = self.box(square)
        return (left + right) / 2, (top + bottom) / 2

    def edge(self, one: Square, other: Square) -> Rect:
        """The side that two neighbours share, as a box of no thickness: where a wall goes."""
        a, b = self.box(one), self.box(other)
        return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def draw_coordinates(canvas: Canvas, cells: Cells, colour: Colour, margin: Size) -> None:
    """Numbers in the margin to the left, and letters in the one above."""
    (left, top), first = cells.corner, cells.first
    for column in range(first.column, first.column + cells.columns):
        x, _ = cells.centre(Square(column, first.row))
        stamp(canvas, label(ascii_uppercase[column], colour), (x, top - margin[1] / 2))
    for row in range(first.row, first.row + cells.rows):
        _, y = cells.centre(Square(first.column, row))
        stamp(canvas, label(str(row + 1), colour), (left - margin[0] / 2, y))


@lru_cache(maxsize=20)
def ring(size: Size, colour: Colour, radius: int) -> Sprite:
    (width, height), pen = size, Pen(size)
    pen.frame((0, 0, width, height), INK, radius, 11)
    pen.frame((2, 2, width - 2, height - 2), colour, radius - 2, 7)
    return pen.sprite()
