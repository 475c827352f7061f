"""Where a grid's squares are in a picture, and their coordinates and tints."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image

from render.kit.colours import Colour
from render.kit.pen import Pen
from render.kit.sprites import Point, Size, Sprite, stamp
from render.kit.text import label
from rules.core.grid import Square

Rect = tuple[int, int, int, int]
_TINT_INSET = 3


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

    def edge(self, one: Square, other: Square) -> tuple[Point, Point]:
        """The side that two neighbours share: where a wall or a parapet goes."""
        a, b = self.box(one), self.box(other)
        return (max(a[0], b[0]), max(a[1], b[1])), (min(a[2], b[2]), min(a[3], b[3]))


def draw_coordinates(canvas: Image.Image, cells: Cells, colour: Colour, margin: Size) -> None:
    """Numbers in the margin to the left, and letters in the one above."""
    (left, top), first = cells.corner, cells.first
    for column in range(first.column, first.column + cells.columns):
        x, _ = cells.centre(Square(column, first.row))
        stamp(canvas, label(ascii_uppercase[column], colour), (x, top - margin[1] / 2))
    for row in range(first.row, first.row + cells.rows):
        _, y = cells.centre(Square(first.column, row))
        stamp(canvas, label(str(row + 1), colour), (left - margin[0] / 2, y))


@lru_cache(maxsize=16)
def _tint(size: Size, colour: Colour, strength: float) -> Sprite:
    box = (_TINT_INSET, _TINT_INSET, size[0] - _TINT_INSET, size[1] - _TINT_INSET)
    wash, rim = Pen(size), Pen(size)
    wash.box(box, colour, 9)
    rim.frame(box, colour, 9, 3)
    sprite = wash.sprite()
    sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * strength)))
    sprite.alpha_composite(rim.sprite())
    return sprite


def tint_squares(
    canvas: Image.Image, cells: Cells, squares: Iterable[Square], colour: Colour, strength: float
) -> None:
    """A wash that the terrain shows through, in a solid rim that shows on any terrain."""
    for square in squares:
        stamp(canvas, _tint(cells.cell, colour, strength), cells.centre(square))
