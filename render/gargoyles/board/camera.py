"""Which squares a picture shows: as few as hold what matters, so that they can be large."""

from collections.abc import Collection, Iterable

from render.gargoyles.board.layout import MAP, MAP_CORNER
from render.kit.grid import Cells
from rules.core.geometry.grid import Square
from rules.gargoyles.model.city import City

CLOSE, MIDDLING, WIDE = (6, 5), (8, 7), (10, 9)
"""Columns and rows, short of the whole city."""
_WINDOWS = CLOSE, MIDDLING, WIDE
_ROOMY = 8
"""With so many columns or fewer, a square has room for its figure's name."""


def _cells(columns: int, rows: int, first: Square) -> Cells:
    return Cells(MAP_CORNER, (MAP[0] // columns, MAP[1] // rows), columns, rows, first)


def whole(city: City) -> Cells:
    return _cells(city.grid.width, city.grid.height, Square(0, 0))


def roomy(cells: Cells) -> bool:
    return cells.columns <= _ROOMY and cells.rows <= _ROOMY


def in_view(cells: Cells, square: Square) -> bool:
    column, row = square.column - cells.first.column, square.row - cells.first.row
    return 0 <= column < cells.columns and 0 <= row < cells.rows


def _fit(squares: Collection[Square], window: tuple[int, int]) -> bool:
    spans = (max(axis) - min(axis) for axis in zip(*squares, strict=True))
    return all(span < room for span, room in zip(spans, window, strict=True))


def widened(
    needed: Collection[Square], squares: Iterable[Square], window: tuple[int, int]
) -> list[Square]:
    """With each of these squares that fits in the window too, the first first."""
    shown = list(needed)
    for square in squares:
        if _fit([*shown, square], window):
            shown.append(square)
    return shown


def _centred(places: Collection[int], room: int, length: int) -> int:
    return max(0, min((min(places) + max(places) + 1 - room) // 2, length - room))


def framing(city: City, needed: Collection[Square], wanted: Iterable[Square] = ()) -> Cells:
    """All that is needed, and as much of what is wanted as fits with it, the first first."""
    width, height = city.grid.width, city.grid.height
    windows = (each for each in _WINDOWS if each[0] <= width and each[1] <= height)
    window = next((each for each in windows if needed and _fit(needed, each)), None)
    if window is None:
        return whole(city)
    columns, rows = zip(*widened(needed, wanted, window), strict=True)
    first = Square(_centred(columns, window[0], width), _centred(rows, window[1], height))
    return _cells(*window, first)
