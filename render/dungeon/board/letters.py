"""The letters of a panel's choices: on an empty square, or beside a piece and pointing at it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from render.dungeon.board.crowd import overlap
from render.dungeon.board.offers import everything
from render.dungeon.board.window import Place, Window
from render.kit.arrows import Stroke, draw_straight
from render.kit.colours import INK, WHITE
from render.kit.page import Canvas
from render.kit.pen import Box
from render.kit.signs import flag
from render.kit.sprites import Point, stamp
from rules.dungeon.model.bound import Position
from rules.dungeon.model.map.squares import EAST, SOUTH, base, union

_WIDE, _HIGH = _FLAG = 46, 52
_MOST_FLAGS = 3
"""In a line; more on one place are stacked."""
_SIDES = (0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)
"""Of a piece, in order of preference."""
_GAP, _TIP = 14, 10
"""How far outside a piece its letters stand, and how far into it they point."""
_POINTER = Stroke(WHITE, INK, 12, 24)


class Letters(NamedTuple):
    tags: Sequence[str]
    columns: int
    box: Box
    tip: Point | None = None
    """On the piece that they are about."""


def _box(middle: Point, tags: Sequence[str], columns: int, window: Window) -> Box:
    """Moved into the window, if need be."""
    width, height = columns * _WIDE, math.ceil(len(tags) / columns) * _HIGH
    left, top, right, bottom = window.box
    x = min(max(middle[0] - width / 2, left), right - width)
    y = min(max(middle[1] - height / 2, top), bottom - height)
    return x, y, x + width, y + height


def _beside(window: Window, place: Place, tags: Sequence[str]) -> Iterator[Letters]:
    (x, y), half = window.centre(place), place.size * window.cell / 2
    for across, down in _SIDES:
        columns = min(len(tags), _MOST_FLAGS) if down else math.ceil(len(tags) / _MOST_FLAGS)
        out = half + (_GAP / 3 if across and down else _GAP)
        middle = (
            x + across * (out + columns * _WIDE / 2),
            y + down * (out + math.ceil(len(tags) / columns) * _HIGH / 2),
        )
        tip = x + across * (half - _TIP), y + down * (half - _TIP)
        yield Letters(tags, columns, _box(middle, tags, columns, window), tip)


def lay_out(
    position: Position, window: Window, letters: Mapping[Place, Sequence[str]]
) -> dict[Place, Letters]:
    """Each piece's go on the side where they hide least of the pieces and the other letters."""
    pieces = set(filter(window.touches, everything(position).values()))
    taken = [(*window.corner(p, -1, -1, 0.05), *window.corner(p, 1, 1, 0.05)) for p in pieces]
    large = union(base(*piece) for piece in pieces if piece.size > 1)
    laid: dict[Place, Letters] = {}

    def hidden(option: Letters) -> float:
        others = sum(overlap(option.box, each.box) for each in laid.values())
        return 4 * others + sum(overlap(option.box, box) for box in taken)

    for place in sorted(filter(window.touches, letters), key=lambda place: place in pieces):
        tags = letters[place]
        if place in pieces:
            laid[place] = min(_beside(window, place, tags), key=hidden)
        else:
            columns = min(len(tags), _MOST_FLAGS)
            # A large figure's short step ends partly on its own squares, so take a new one.
            at = place.at + SOUTH + EAST if large >> place.at & 1 else place.at
            box = _box(window.centre(Place(at)), tags, columns, window)
            laid[place] = Letters(tags, columns, box)
    return laid


def draw_pointers(canvas: Canvas, laid: Mapping[Place, Letters]) -> None:
    """They go under the figures, so as to cover no badge."""
    for letters in laid.values():
        if letters.tip:
            left, top, right, bottom = letters.box
            middle = (left + right) / 2, (top + bottom) / 2
            draw_straight(canvas, (middle, letters.tip), _POINTER, (0, 0))


def draw_letters(canvas: Canvas, laid: Mapping[Place, Letters]) -> None:
    for tags, columns, (left, top, _, _), _ in laid.values():
        for n, tag in enumerate(tags):
            corner = left + n % columns * _WIDE, top + n // columns * _HIGH
            stamp(canvas, flag(tag, _FLAG), corner, "lt")
