"""What has just happened: the villains' doings in bold orange, and the heroes' dotted and pale."""

import math
from collections import Counter
from collections.abc import Sequence

from PIL import Image

from render.gargoyles.board.signs import burst
from render.gargoyles.theme import BLOOD, DARK, DISK, FOE
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import WHITE, mix
from render.kit.grid import Cells
from render.kit.seats import seat_colour
from render.kit.sprites import stamp
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.world import Trace, World

_FOE_MOVE = Stroke(FOE, DARK, 12, 26)
_ITEM_MOVE = Stroke(DISK, DARK, 9, 22)
_FOE_BLOW = Stroke(BLOOD, WHITE, 7, 18)
_HERO_BLOW = Stroke(WHITE, DARK, 7, 18)
_SHORT_OF_TARGET = 28


def _seat(world: World, name: str) -> int | None:
    figure = world.figures.get(name)
    return figure.seat if figure else None


def _journeys(trail: Sequence[Trace]) -> list[tuple[str, list[Square]]]:
    """Moves that follow on from each other make one arrow."""
    journeys: list[tuple[str, list[Square]]] = []
    for trace in trail:
        if trace.damage is not None:
            continue
        if journeys and (journeys[-1][0], journeys[-1][1][-1]) == (trace.figure, trace.squares[0]):
            journeys[-1][1].extend(trace.squares[1:])
        else:
            journeys.append((trace.figure, list(trace.squares)))
    return journeys


def draw_moves(canvas: Image.Image, cells: Cells, world: World, trail: Sequence[Trace]) -> None:
    for name, squares in _journeys(trail):
        if (seat := _seat(world, name)) is not None:
            stroke = Stroke(mix(seat_colour(seat), WHITE, 0.4), DARK, 11, 20, dots=19)
        else:
            stroke = _ITEM_MOVE if name in world.items else _FOE_MOVE
        draw_route(canvas, [cells.centre(square) for square in squares], stroke, (0, 33))


def blows_in(world: World, trail: Sequence[Trace]) -> list[Trace]:
    """The trail's attacks, and the one under way, which has no damage yet."""
    blows = [trace for trace in trail if trace.damage is not None]
    if (attack := world.attack) and {attack.attacker, attack.target} <= world.figures.keys():
        squares = world.figures[attack.attacker].square, world.figures[attack.target].square
        blows.append(Trace(attack.attacker, squares))
    return blows


def _stroke(world: World, blow: Trace) -> Stroke:
    return _FOE_BLOW if _seat(world, blow.figure) is None else _HERO_BLOW


def draw_shots(canvas: Image.Image, cells: Cells, world: World, blows: Sequence[Trace]) -> None:
    """The whole of each arrow from afar, to go beneath the pieces that it passes."""
    for blow in blows:
        if distance(*blow.squares) > 1:
            line = [cells.centre(square) for square in blow.squares]
            draw_route(canvas, line, _stroke(world, blow), (0, _SHORT_OF_TARGET))


def draw_hits(canvas: Image.Image, cells: Cells, world: World, blows: Sequence[Trace]) -> None:
    """Each arrow's point, over the pieces; and on each square the damage done there in all."""
    damage: Counter[Square] = Counter()
    for blow in blows:
        (start, end), stroke = blow.squares, _stroke(world, blow)
        line, afar = (cells.centre(start), cells.centre(end)), distance(start, end) > 1
        skipped = math.dist(*line) - _SHORT_OF_TARGET - stroke.head if afar else 32
        draw_route(canvas, line, stroke, (skipped, _SHORT_OF_TARGET))
        if blow.damage is not None:
            damage[end] += blow.damage
    for square, total in damage.items():
        _, top, right, _ = cells.box(square)
        at = (right - 19, top + 12) if square in world.taken() else cells.centre(square)
        stamp(canvas, burst(total), at)
