"""What has just happened: the villains' doings in bold orange, and the heroes' dotted and pale."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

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


class Blow(NamedTuple):
    start: Square
    end: Square
    stroke: Stroke
    damage: int | None
    """None while the attack is under way."""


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


def blows_in(world: World, trail: Sequence[Trace]) -> list[Blow]:
    """The trail's attacks, and the one under way."""

    def stroke(attacker: str) -> Stroke:
        return _FOE_BLOW if _seat(world, attacker) is None else _HERO_BLOW

    blows = [
        Blow(trace.squares[0], trace.squares[-1], stroke(trace.figure), trace.damage)
        for trace in trail
        if trace.damage is not None
    ]
    if (attack := world.attack) and {attack.attacker, attack.target} <= world.figures.keys():
        start, end = (world.figures[name].square for name in (attack.attacker, attack.target))
        blows.append(Blow(start, end, stroke(attack.attacker), None))
    return blows


def draw_shots(canvas: Image.Image, cells: Cells, blows: Sequence[Blow]) -> None:
    """The whole of each arrow from afar, to go beneath the pieces that it passes."""
    for blow in blows:
        if distance(blow.start, blow.end) > 1:
            line = cells.centre(blow.start), cells.centre(blow.end)
            draw_route(canvas, line, blow.stroke, (0, _SHORT_OF_TARGET))


def draw_hits(canvas: Image.Image, cells: Cells, blows: Sequence[Blow], taken: set[Square]) -> None:
    """Each arrow's point, over the pieces; and on each square the damage done there in all."""
    damage: Counter[Square] = Counter()
    for blow in blows:
        line = cells.centre(blow.start), cells.centre(blow.end)
        afar = distance(blow.start, blow.end) > 1
        skipped = math.dist(*line) - _SHORT_OF_TARGET - blow.stroke.head if afar else 32
        draw_route(canvas, line, blow.stroke, (skipped, _SHORT_OF_TARGET))
        if blow.damage is not None:
            damage[blow.end] += blow.damage
    for square, total in damage.items():
        _, top, right, _ = cells.box(square)
        at = (right - 19, top + 12) if square in taken else cells.centre(square)
        stamp(canvas, burst(total), at)
