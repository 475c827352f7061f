"""What is on the map already, so that each sign that is added can keep clear of it."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from render.gargoyles.board import figures
from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import Part, overlap
from render.kit.grid import Cells
from render.kit.sprites import Point, Rect, Sprite
from rules.core.geometry.grid import Square

T = TypeVar("T")
_FACE = 0.28
"""From the middle of a piece to the edge of its emblem, as a share of its size."""
_BODY = 0.45
"""Likewise to its rim."""
_WRITING = 3
"""How many times worse it is to hide a name or a number than a face."""


def around(middle: Point, half: float) -> Rect:
    x, y = middle
    return round(x - half), round(y - half), round(x + half), round(y + half)


def face(cells: Cells, square: Square) -> Rect:
    return around(figures.spot(cells, square), figures.piece_size(cells) * _FACE)


def on_map(cells: Cells, sprite: Sprite, at: Point) -> Part:
    left, top, right, bottom = cells.bounds
    across, down = sprite.width / 2, sprite.height / 2
    x = min(max(at[0], left + across), right - across)
    return Part(sprite, (x, min(max(at[1], top + down), bottom - down)))


def beside_face(cells: Cells, square: Square, sprite: Sprite) -> list[Part]:
    """Each touches the piece there and leaves its emblem bare. Those above it come first."""
    (left, top, right, bottom), (x, y) = face(cells, square), figures.spot(cells, square)
    across, down = sprite.width / 2, sprite.height / 2
    above = [(min(x, cells.box(square)[0] + across), top - down), (x - across, top - down)]
    sides = [(left - across, y), (x, bottom + down), (right + across, y)]
    corners = [(right + across, bottom), (left - across, bottom), (x + across, top - down)]
    return [on_map(cells, sprite, place) for place in (*above, *sides, *corners)]


def _hidden(boxes: Iterable[Rect], kept: Sequence[tuple[Rect, int]], enough: float) -> float:
    """The weighted area that they cover, counted no further than `enough`."""
    hidden = 0
    for left, top, right, bottom in boxes:
        for (west, north, east, south), weight in kept:
            if left < east and west < right and top < south and north < bottom:
                across = min(right, east) - max(left, west)
                hidden += across * (min(bottom, south) - max(top, north)) * weight
        if hidden >= enough:
            break
    return hidden


class Room:
    def __init__(self, cells: Cells, squares: Iterable[Square], writing: Iterable[Part]) -> None:
        """Pieces stand on these squares, and `writing` is their names and numbers."""
        self.cells = cells
        self.squares = {square for square in squares if in_view(cells, square)}
        self._kept = [(face(cells, square), 1) for square in self.squares]
        self.keep(part.box for part in writing)

    def keep(self, boxes: Iterable[Rect]) -> None:
        self._kept += ((box, _WRITING) for box in boxes)

    def keep_pieces_whole(self) -> None:
        """For signs that need not be near: they stay off the pieces' rims too."""
        half = figures.piece_size(self.cells) / 2
        self._kept += ((around(figures.spot(self.cells, at), half), 1) for at in self.squares)

    def is_clear(self, box: Rect) -> bool:
        return not _hidden([box], self._kept, 1)

    def near(self, area: Rect, owners: Collection[Square]) -> "Room":
        """That part of it, for a sign that would mislead on any piece but its owners'."""
        part, half = Room(self.cells, (), ()), figures.piece_size(self.cells) * _BODY
        others = (around(figures.spot(self.cells, at), half) for at in self.squares - {*owners})
        kept = (*self._kept, *((box, 1) for box in others))
        part._kept = [each for each in kept if overlap(each[0], area)]
        return part

    def clearest(
        self, options: Iterable[T], boxes: Callable[[T], Iterable[Rect]]
    ) -> tuple[T, float]:
        """The first that hides nothing, or else the one that hides least; and how much that is."""
        best: list[tuple[T, float]] = []
        least = math.inf
        for option in options:
            if (hidden := _hidden(boxes(option), self._kept, least)) < least:
                best, least = [(option, hidden)], hidden
            if not least:
                break
        return best[0]

    def place(self, parts: Iterable[Part]) -> Part:
        """The clearest of these, which later signs then keep clear of."""
        part, _ = self.clearest(parts, lambda each: [each.box])
        self.keep([part.box])
        return part
