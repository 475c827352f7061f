"""Where things go in a picture, and which squares a window on the dungeon shows."""

from typing import NamedTuple

from render.kit.grid import Cells
from render.kit.layout import WIDTH, Rect, side_by_side
from render.kit.sprites import Point, Size
from rules.core.geometry.grid import Square
from rules.dungeon.model.map.squares import SIDE, column_row
from rules.dungeon.model.world import World

HEIGHT = 1350
MARGIN = 24
RIM = 4
"""Of a slab."""
CELL = 70
TILE = SIDE * CELL
COLUMNS, ROWS = 14, SIDE
PANEL_ROWS = 14
"""Enough for a whole move up and down, where the dungeon is that tall."""

HEADING_BOTTOM = 164
MINIMAP: Rect = (604, 20, WIDTH - MARGIN, 156)
STRIP = 44
"""The height of a line of coordinates or of tile names."""
MAP_LEFT, MAP_TOP = WIDTH - MARGIN - 4 - COLUMNS * CELL, HEADING_BOTTOM + 2 * STRIP
PLATE_HEIGHT, PLATE_GAP = 184, 8


def grid_square(at: int) -> Square:
    return Square(*column_row(at))


class Window(NamedTuple):
    """A block of squares. Its points are those of a picture of that block alone."""

    column: int
    row: int
    columns: int
    rows: int

    @property
    def size(self) -> Size:
        return self.columns * CELL, self.rows * CELL

    @property
    def cells(self) -> Cells:
        return Cells((0, 0), (CELL, CELL), self.columns, self.rows, Square(self.column, self.row))

    def shows(self, at: int, slack: int = 0) -> bool:
        column, row = column_row(at)
        return (
            -slack <= column - self.column < self.columns + slack
            and -slack <= row - self.row < self.rows + slack
        )

    def centre(self, at: int, size: int = 1) -> Point:
        """Of a base with its anchor there."""
        column, row = column_row(at)
        return (column - self.column + size / 2) * CELL, (row - self.row + size / 2) * CELL


def extent(world: World) -> Size:
    """The dungeon's columns and rows of squares."""
    return (
        SIDE * (1 + max(laid.column for laid in world.laid)),
        SIDE * (1 + max(laid.row for laid in world.laid)),
    )


def plate_boxes(heroes: int, height: int = HEIGHT) -> list[Rect]:
    """At the foot of a picture of that height."""
    return side_by_side(heroes, height - MARGIN - PLATE_HEIGHT, PLATE_HEIGHT, MARGIN, PLATE_GAP)
