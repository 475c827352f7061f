"""What has just happened: dotted arrows for moves, and solid ones from attacker to target."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from render.gargoyles.board.camera import roomy
from render.gargoyles.board.figures import Part, piece_size, sign_size, sign_spot, spot
from render.gargoyles.board.signs import burst, grave
from render.gargoyles.theme import DARK, DISK, FOE
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import WHITE, mix
from render.kit.grid import Cells
from render.kit.scene import BLOW
from render.kit.seats import seat_colour
from render.kit.sprites import Point
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.world import Trace, World

_SHOT = BLOW._replace(width=6)
"""Thin, since it crosses whatever stands in between."""
_SHORTEST = 46
_APART = 19
"""How far each of two arrows between the same figures keeps to its own side."""


class Hit(NamedTuple):
    """From where the attacker now stands to where the target does, or where it fell."""

    start: Square
    end: Square
    damage: int | None
    """None while it is under way."""
    aimed: bool = True

    @property
    def has_arrow(self) -> bool:
        """A blast's arrows to everyone far and wide would bury the figures in between."""
        gap = distance(self.start, self.end)
        return gap == 1 or (gap > 1 and self.aimed)


def move_stroke(world: World, name: str) -> Stroke:
    figure = world.figures.get(name)
    colour = DISK if name in world.items else FOE
    if figure and figure.seat is not None:
        colour = mix(seat_colour(figure.seat), WHITE, 0.4)
    return Stroke(colour, DARK, 12, 24, dots=22)


def journeys_in(trail: Sequence[Trace]) -> list[tuple[str, list[Square]]]:
    """Moves that follow on from each other make one arrow."""
    journeys: list[tuple[str, list[Square]]] = []
    latest: dict[str, list[Square]] = {}
    for trace in trail:
        if trace.damage is not None:
            continue
        if (squares := latest.get(trace.figure)) and squares[-1] == trace.squares[0]:
            squares.extend(trace.squares[1:])
        else:
            latest[trace.figure] = list(trace.squares)
            journeys.append((trace.figure, latest[trace.figure]))
    return journeys


def draw_moves(canvas: Image.Image, cells: Cells, world: World, trail: Sequence[Trace]) -> None:
    for name, squares in journeys_in(trail):
        if name in world.figures or name in world.items:
            points = [spot(cells, square) for square in squares]
            draw_route(canvas, points, move_stroke(world, name), (0, piece_size(cells) / 2))


def hits_in(world: World, trail: Sequence[Trace]) -> list[Hit]:
    """The trail's attacks, and the one under way."""
    hits, figures = [], world.figures
    for trace in trail:
        if trace.damage is None:
            continue
        attacker, target = figures.get(trace.figure), figures.get(trace.target)
        start, end = trace.squares
        # It would seem to have struck whoever now stands where its target fell.
        if target or not trace.target or end not in world.taken():
            start, end = attacker.square if attacker else start, target.square if target else end
            hits.append(Hit(start, end, trace.damage, trace.aimed))
    if (attack := world.attack) and {attack.attacker, attack.target} <= figures.keys():
        hits.append(Hit(figures[attack.attacker].square, figures[attack.target].square, None))
    return hits


def graves_in(world: World, trail: Sequence[Trace]) -> dict[Square, str]:
    """Who fell where, unless another now stands there."""
    blows = (trace for trace in trail if trace.damage and trace.target)
    fallen = {blow.target: blow.squares[1] for blow in blows if blow.target not in world.figures}
    return {square: name for name, square in fallen.items() if square not in world.taken()}


def _between_neighbours(cells: Cells, start: Square, end: Square) -> tuple[Point, Point]:
    """In the top of the lower square, where it hides no name and no number."""
    lower, upper = (start, end) if start.row > end.row else (end, start)
    (x, _), top, (width, height) = cells.centre(lower), cells.box(lower)[1], cells.cell
    way, length = upper.column - lower.column, max(_SHORTEST, height * 0.34)
    if lower.row == upper.row:
        edge, y = x + way * width / 2, top + height * 0.22
        near, far = (edge - way * length * 0.7, y), (edge + way * length * 0.7, y)
    elif way:
        far = x + way * (width / 2 + 10), top - 12
        near = far[0] - way * length * 0.95, far[1] + length * 0.85
    else:
        near, far = (x, top - 10 + length), (x, top - 10)
    return (near, far) if lower == start else (far, near)


def draw_hits(canvas: Image.Image, cells: Cells, hits: Sequence[Hit]) -> None:
    pairs = dict.fromkeys((hit.start, hit.end) for hit in hits if hit.has_arrow)
    for start, end in pairs:
        line, stroke, clear = (spot(cells, start), spot(cells, end)), BLOW, 0.0
        if distance(start, end) > 1:
            stroke, clear = _SHOT, piece_size(cells) * 0.48
        elif roomy(cells):
            line = _between_neighbours(cells, start, end)
        else:
            clear = (math.dist(*line) - _SHORTEST) / 2
        (x, y), (far_x, far_y) = line
        aside = _APART / math.dist(*line) if (end, start) in pairs else 0
        dx, dy = (y - far_y) * aside, (far_x - x) * aside
        draw_route(canvas, [(x + dx, y + dy), (far_x + dx, far_y + dy)], stroke, (clear, clear))


def grave_part(cells: Cells, square: Square) -> Part:
    return Part(grave(round(piece_size(cells) * 0.8)), spot(cells, square))


def burst_part(cells: Cells, square: Square, damage: int) -> Part:
    return Part(burst(damage, sign_size(cells) + 8), sign_spot(cells, square, -1))


def bursts(cells: Cells, hits: Sequence[Hit]) -> Iterator[Part]:
    """The damage done to each target in all."""
    damage: Counter[Square] = Counter()
    for hit in hits:
        if hit.damage is not None:
            damage[hit.end] += hit.damage
    return (burst_part(cells, square, total) for square, total in damage.items())
