"""Where the parts of the board go."""

from render.gargoyles.theme import GAP, MARGIN
from render.kit.grid import Cells
from render.kit.sprites import WIDTH, Rect, Size, side_by_side
from rules.gargoyles.model.city import City

HEADLINE = 42
"""The middle of the top line."""
GOALS_TOP, GOAL_HEIGHT = 76, 84
COORDINATES: Size = (58, 42)
PLATE_HEIGHT = 82

_MAP_TOP = GOALS_TOP + GOAL_HEIGHT + COORDINATES[1]
_MAP: Size = (1008, 960)
PLATES_TOP = _MAP_TOP + _MAP[1] + GAP


def cells_of(city: City) -> Cells:
    columns, rows = city.grid.width, city.grid.height
    return Cells((COORDINATES[0], _MAP_TOP), (_MAP[0] // columns, _MAP[1] // rows), columns, rows)


def shared_row(count: int, top: int, height: int) -> list[Rect]:
    return side_by_side(count, top, height, MARGIN, GAP)


def plate_boxes(seats: int) -> list[Rect]:
    """One row for up to three seats, and two for more."""
    rows = [seats] if seats <= 3 else [(seats + 1) // 2, seats // 2]
    return [
        box
        for row, count in enumerate(rows)
        for box in shared_row(count, PLATES_TOP + row * (PLATE_HEIGHT + 4), PLATE_HEIGHT)
    ]


def board_size(seats: int) -> Size:
    return WIDTH, plate_boxes(seats)[-1][3] + GAP
