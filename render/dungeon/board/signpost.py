"""The way to the nearest goal, while none is in view."""

import math
from itertools import takewhile
from typing import NamedTuple

from render.dungeon.board import legend
from render.dungeon.board.routes import line_of, way_round
from render.dungeon.board.window import Place, Window
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import GOLD, INK
from render.kit.page import Canvas
from render.kit.sprites import Point
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, ranked, squares, under
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import column_row, each, stepper
from rules.dungeon.model.world import Model
from rules.dungeon.text.naming import GOALS

_WAY = Stroke(GOLD, INK, 14, 40, dots=30)


class Signpost(NamedTuple):
    goal: Model
    way: list[int]
    """From the model that is to go there, to the first square out of view."""


def _way(position: Position, start: int, goal: Model) -> list[int]:
    """Round walls, structures and chasms, and as straight as can be. Empty if there is none."""
    board = board_of(position)
    step, rings = stepper(board.steps(Gait())), [squares(position, goal)]
    unseen = (board.footing(Gait()) | 1 << start) & ~rings[0]
    while unseen >> start & 1:
        if not (ring := step(rings[-1]) & unseen):
            return []
        rings.append(ring)
        unseen ^= ring
    way = [start]
    for ring in reversed(rings[:-1]):
        steps = each(step(1 << way[-1]) & ring)
        way.append(min(steps, key=lambda at: math.dist(column_row(at), column_row(goal.at))))
    return way


def signpost(position: Position, window: Window, lead: Model | None) -> Signpost | None:
    goals = ranked(position, *GOALS)
    if not (lead and goals) or under(position, goals) & window.mask:
        return None
    board, here = board_of(position), squares(position, lead)
    goal = min(goals, key=lambda goal: board.distance(here, squares(position, goal)))
    way = _way(position, lead.at, goal)
    seen = len([*takewhile(lambda at: window.shows(Place(at)), way)])
    return Signpost(goal, way[: seen + 1]) if seen else None


def way_line(board: Board, window: Window, post: Signpost) -> list[Point]:
    """It ends at the window's edge, or before that if its last step is round a corner."""
    *way, beyond = post.way
    if not way or way_round(board, way[-1], beyond) is not None:
        return line_of(board, window, way)
    (x, y), (far_x, far_y) = window.centre(Place(way[-1])), window.centre(Place(beyond))
    return [
        *line_of(board, window, post.way)[:-1],
        (x + (far_x - x) * 0.45, y + (far_y - y) * 0.45),
    ]


def draw_way(canvas: Canvas, board: Board, window: Window, post: Signpost) -> None:
    if points := way_line(board, window, post):
        draw_route(canvas, points, _WAY, (0, 0))


def entry(position: Position, post: Signpost, *, named: bool) -> legend.Entries:
    words = "way to the goal" + (f", {position.pack.name(post.goal.kind)}" if named else "")
    return {words: legend.Entry(legend.arrow_sign(_WAY), words, GOLD, legend.BOLD)}
