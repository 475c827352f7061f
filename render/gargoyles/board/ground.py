"""A panel's marks on the ground: which squares are too far, and which an enemy could attack."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.highlights import Highlights
from render.gargoyles.board.key import Key
from render.gargoyles.board.signs import danger_corner, tick
from render.gargoyles.theme import DARK, HEART, MIST
from render.kit.grid import Cells
from render.kit.page import Canvas
from render.kit.sprites import Size, Sprite, stamp
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.play.danger import threatened

_SHADE = 185
_BORDER = 10
_MOST_MARKED = 0.7
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)


class Ground(NamedTuple):
    """Of the squares in view."""

    reach: set[Square]
    too_far: set[Square]
    warning: Key | None = None
    warned: Collection[Square] = ()
    """The threatened squares; or the others, where a mark on nearly all would say nothing."""

    @property
    def keys(self) -> set[Key]:
        return {key for key in (self.warning, Key.TOO_FAR if self.too_far else None) if key}


def ground_of(position: Position, cells: Cells, marked: Highlights) -> Ground:
    if not marked.reach:
        return Ground(set(), set())
    shown = {square for square in position.pack.city.grid if in_view(cells, square)}
    reach = shown & marked.reach
    ground = Ground(reach, shown - reach if marked.energy != 0 else set())
    unsafe = shown & threatened(position) if marked.warns else set()
    if unsafe.isdisjoint(reach):
        return ground
    if len(unsafe) <= len(shown) * _MOST_MARKED:
        return ground._replace(warning=Key.DANGER, warned=reach & unsafe)
    cover = reach - unsafe
    return ground._replace(warning=Key.COVER if cover else Key.NO_COVER, warned=cover)


@lru_cache(maxsize=8)
def _shade(cell: Size) -> Sprite:
    return Image.new("RGBA", cell, (*DARK, _SHADE))


def _draw_red_border(canvas: Canvas, cells: Cells) -> None:
    left, top, right, bottom = cells.bounds
    for y in (top, bottom - _BORDER):
        canvas.paste(HEART, (left, y, right, y + _BORDER))
    for x in (left, right - _BORDER):
        canvas.paste(HEART, (x, top, x + _BORDER, bottom))


def draw_ground(canvas: Canvas, cells: Cells, ground: Ground) -> None:
    """The reach has a border only against shade, since a line by itself would seem a stray."""
    for square in ground.too_far:
        stamp(canvas, _shade(cells.cell), cells.box(square)[:2], "lt")
    for square in ground.too_far:
        beside = (Square(square.column + dx, square.row + dy) for dx, dy in _SIDES)
        for other in ground.reach.intersection(beside):
            left, top, right, bottom = cells.edge(square, other)
            canvas.paste(MIST, (left - 2, top - 2, right + 2, bottom + 2))
    if ground.warning is Key.NO_COVER:
        _draw_red_border(canvas, cells)
    size = max(cells.cell[1] // 4, 30)
    sign = danger_corner(size) if ground.warning is Key.DANGER else tick(size + 6)
    for square in ground.warned:
        _, top, right, _ = cells.box(square)
        stamp(canvas, sign, (right - 2, top + 2), "rt")
