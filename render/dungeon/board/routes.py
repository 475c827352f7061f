"""The line that a walk is drawn along."""

from collections.abc import Sequence
from itertools import pairwise

from render.dungeon.board.window import Place, Window
from render.kit.sprites import Point
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import DIAGONAL, STRAIGHT
from rules.dungeon.model.terms import Ground

_STEPS = {*STRAIGHT, *DIAGONAL}
_SWING = 0.7
"""From the corner that a diagonal step passes, as a share of the way to the square beside it."""


def _direct(path: Sequence[int]) -> list[int]:
    """Without its detours, since dots that double back cannot be followed."""
    kept: list[int] = []
    for at in path:
        kept = [*kept[: kept.index(at) if at in kept else None], at]
    return kept


def last_stretch(window: Window, path: Sequence[int], size: int) -> list[int]:
    """Unbroken and in view: a line across a jump, or across a part out of view, was not walked."""
    stretch: list[int] = []
    for at in reversed(_direct(path)):
        if window.shows(Place(at, size)) and (not stretch or at - stretch[-1] in _STEPS):
            stretch.append(at)
        elif stretch:
            break
    return stretch[::-1]


def burrows(board: Board, path: Sequence[int], size: int) -> bool:
    """Whether it really does go through a wall."""
    ends = board.steps(Gait(size, flies=True))
    return any(b - a in ends and not ends[b - a] >> b & 1 for a, b in pairwise(path))


def way_round(board: Board, start: int, end: int) -> int | None:
    """The free square beside a diagonal step, if a wall or a structure bars its other side."""
    solid = board.ground[Ground.STRUCTURE]

    def is_free(first: int, second: int) -> bool:
        at = start + first
        walled = start in board.walls[first] or at in board.walls[second]
        return at in board.signs and not (walled or solid >> at & 1)

    if not (sides := DIAGONAL.get(end - start)):
        return None
    free = [start + first for first, second in (sides, sides[::-1]) if is_free(first, second)]
    return free[0] if len(free) == 1 else None


def line_of(board: Board, window: Window, path: Sequence[int], size: int = 1) -> list[Point]:
    """Through the squares' middles, but round the end of a wall, which a large base clears."""
    points, heading = [window.centre(Place(at, size)) for at in path[:1]], None
    for start, end in pairwise(path):
        (x, y), (far_x, far_y) = points[-1], window.centre(Place(end, size))
        beside = way_round(board, start, end) if size == 1 else None
        if beside is not None:
            (side_x, side_y), rest = window.centre(Place(beside)), (1 - _SWING) / 2
            points.append(
                (side_x * _SWING + (x + far_x) * rest, side_y * _SWING + (y + far_y) * rest)
            )
        elif end - start == heading:
            points.pop()
        points.append((far_x, far_y))
        heading = end - start if beside is None else None
    return points


def way_in(board: Board, window: Window, path: Sequence[int], first: int, size: int) -> list[Point]:
    """From the window's edge to the `first` square in view, if the walk came from outside."""
    direct = _direct(path)
    outside = direct[max(0, direct.index(first) - 1)]
    if first - outside not in _STEPS:
        return []
    beside = way_round(board, outside, first) if size == 1 else None
    steps = [outside, first] if beside is None else [outside, beside, first]
    if len(steps) > 2 and not window.shows(Place(steps[1])):
        del steps[0]
    (out_x, out_y), (x, y), *rest = (window.centre(Place(at, size)) for at in steps)
    edge = x + (out_x - x) * size / 2, y + (out_y - y) * size / 2
    return [edge, (x, y)] if rest else [edge]
