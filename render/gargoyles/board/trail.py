"""What has just happened: who moved, who attacked whom, and what life was lost."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from render.gargoyles.board.camera import in_view, roomy
from render.gargoyles.board.figures import Part, piece_size, sign_size, spot
from render.gargoyles.board.room import Room, around, on_map
from render.gargoyles.board.signs import burst, gain, grave
from render.gargoyles.theme import ALLY, DARK, DISK, FOE, STEEL
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import WHITE, mix
from render.kit.grid import Cells
from render.kit.page import Canvas
from render.kit.sprites import Point, Rect
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.world import Trace, World

_MOST_ARROWS = 2
_INK = 0.36
"""From a burst's middle to the edge of its number, as a share of its size."""
_OVERLAP = 0.3
"""How much a burst may hide, as a share of its own area."""

Journey = tuple[str, Sequence[Square]]
LifeLost = tuple[Square, int]
"""By the figure there. Healing is below 0."""


def move_stroke(world: World, name: str) -> Stroke:
    figure = world.figures.get(name)
    colour = DISK if name in world.items else FOE
    if figure and figure.seat is not None:
        colour = WHITE  # A seat's gold would pass for an enemy's, and its green for a disk's.
    elif figure and figure.turned:
        colour = mix(ALLY, WHITE, 0.4)
    return Stroke(colour, DARK, 14, 26, dots=30)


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


def crossed(squares: Sequence[Square]) -> list[Square]:
    """Every square on the way. A glide records only its two ends."""
    way = [squares[0]]
    for start, end in pairwise(squares):
        steps = distance(start, end)
        for step in range(1, steps + 1):
            place = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            way.append(Square(*place))
    return way


def untangled(world: World, journeys: Sequence[Journey]) -> list[Journey]:
    """Of two that run along each other, one is drawn: an item's, or else the first."""
    kept: list[Journey] = []
    for name, squares in sorted(journeys, key=lambda journey: journey[0] not in world.items):
        if all(len({*crossed(squares)} & {*crossed(other)}) < 2 for _, other in kept):
            kept.append((name, squares))
    return kept


def _last_leg(squares: Sequence[Square]) -> Sequence[Square]:
    """From where it last turned back, as a disk does that is fought over."""
    for at in range(len(squares) - 2, 0, -1):
        before, here, end = squares[at - 1], squares[at], squares[-1]
        if math.dist(before, end) < math.dist(here, end):
            return squares[at:]
    return squares


def _mostly_clear(world: World, squares: Sequence[Square]) -> bool:
    way = crossed(squares)[:-1]
    return 2 * len(world.taken().intersection(way)) < len(way)


def moves_at_rest(world: World, trail: Sequence[Trace]) -> list[Journey]:
    """Not those of minions, who come in crowds, of fighters, who have arrows, or under figures."""
    fighting = {square for pair in attacks_at_rest(world, trail) for square in pair}
    named = {
        name for name, f in world.figures.items() if name == f.kind and f.square not in fighting
    }
    journeys = (
        (name, _last_leg(squares) if name in world.items else squares)
        for name, squares in journeys_in(trail)
        if name in named or name in world.items
    )
    return untangled(world, [each for each in journeys if _mostly_clear(world, each[1])])


def draw_moves(canvas: Canvas, cells: Cells, world: World, moves: Sequence[Journey]) -> None:
    for name, squares in moves:
        points = [spot(cells, square) for square in squares]
        draw_route(canvas, points, move_stroke(world, name), (0, piece_size(cells) / 2))


def _still_there(world: World, name: str, square: Square) -> bool:
    """One that has left the map counts, unless another now stands where it fell."""
    figure = world.figures.get(name)
    return figure.square == square if figure else square not in world.taken()


def attacks_in(world: World, trail: Sequence[Trace]) -> list[tuple[Square, Square]]:
    """Those that an arrow shows truly: aimed, by and at figures that have not moved since."""
    figures, pairs = world.figures, []
    for trace in trail:
        start, end = trace.squares[0], trace.squares[-1]
        won_over = trace.target in figures and figures[trace.target].turned
        unmoved = _still_there(world, trace.figure, start) and _still_there(
            world, trace.target, end
        )
        if trace.damage is not None and trace.aimed and unmoved and not won_over and start != end:
            pairs.append((start, end))
    if (attack := world.attack) and {attack.attacker, attack.target} <= figures.keys():
        pairs.append((figures[attack.attacker].square, figures[attack.target].square))
    return list(dict.fromkeys(pairs))


def harmless_in(world: World, trail: Sequence[Trace]) -> set[tuple[Square, Square]]:
    """The attacks that are over, and took no life by dice or by blast."""
    hurt = {(trace.figure, trace.target) for trace in trail if (trace.damage or 0) > 0}
    hurtful = attacks_in(world, [t for t in trail if (t.figure, t.target) in hurt])
    return set(attacks_in(world, trail)).difference(hurtful)


def _missed_in_a_blast(world: World, trail: Sequence[Trace]) -> set[tuple[Square, Square]]:
    """Misses at one of a blast's several victims: a red arrow or a grey one would mislead."""
    hurts = [trace for trace in trail if (trace.damage or 0) > 0]
    blasted = {(trace.figure, trace.target) for trace in hurts if not trace.aimed}
    several = {(by, one) for by, one in blasted if any(b == by and t != one for b, t in blasted)}
    missed = several - {(trace.figure, trace.target) for trace in hurts if trace.aimed}
    attacks = attacks_in(world, [t for t in trail if (t.figure, t.target) in missed])
    under_way = attacks_in(world, [])
    return set(attacks).difference(under_way)


def attacks_at_rest(world: World, trail: Sequence[Trace]) -> list[tuple[Square, Square]]:
    """Where there are many, only those that hurt. One within a square has no room for an arrow."""
    attacks = [(start, end) for start, end in attacks_in(world, trail) if start != end]
    left_out = harmless_in(world, trail) if len(attacks) > _MOST_ARROWS else set()
    left_out |= _missed_in_a_blast(world, trail)
    return [attack for attack in attacks if attack not in left_out]


def dulled(stroke: Stroke) -> Stroke:
    """For an attack that took no life."""
    return stroke._replace(colour=STEEL, rim=DARK)


def friendly(stroke: Stroke) -> Stroke:
    """For an attack that won its target over."""
    return stroke._replace(colour=ALLY, rim=WHITE)


def fighters_in(world: World, trail: Sequence[Trace]) -> list[Square]:
    """Where they now stand. A blast strikes far and wide, so its victims do not count."""
    blows = (trace for trace in trail if trace.damage is not None and trace.aimed)
    names = (name for blow in blows for name in (blow.figure, blow.target))
    return [world.figures[name].square for name in names if name in world.figures]


def shown_change(changes: Sequence[int]) -> int:
    """The damage among these, or else the healing, below 0. Their balance is in no sentence."""
    return sum(change for change in changes if change > 0) or sum(changes)


def losses_in(world: World, trail: Sequence[Trace]) -> dict[Square, int]:
    """For the figure there."""
    lost: dict[Square, list[int]] = {}
    for trace in trail:
        target, end = world.figures.get(trace.target), trace.squares[-1]
        if trace.damage and (target or end not in world.taken()):
            lost.setdefault(target.square if target else end, []).append(trace.damage)
    return {square: shown_change(changes) for square, changes in lost.items()}


def recoveries_in(world: World, trail: Sequence[Trace]) -> dict[Square, int]:
    """The healing of those who were also hurt, without which their life would not add up."""
    healed = losses_in(world, [trace for trace in trail if (trace.damage or 0) < 0])
    losses = losses_in(world, trail)
    return {square: -change for square, change in healed.items() if losses[square] > 0}


def graves_in(world: World, trail: Sequence[Trace]) -> dict[Square, str]:
    """Who fell where, unless another now stands there."""
    blows = (trace for trace in trail if trace.damage and trace.target)
    fallen = {blow.target: blow.squares[1] for blow in blows if blow.target not in world.figures}
    return {square: name for name, square in fallen.items() if square not in world.taken()}


def grave_part(cells: Cells, square: Square) -> Part:
    return Part(grave(round(piece_size(cells) * 0.8)), spot(cells, square))


def _ink(part: Part) -> list[Rect]:
    return [around(part.at, part.sprite.width * _INK)]


def _change_spots(cells: Cells, square: Square, size: int) -> list[Point]:
    """For a figure's first sign and its second: on its own piece, away from a neighbour's life."""
    (x, y), across = spot(cells, square), piece_size(cells)
    if roomy(cells):
        return [(x - across * 0.34, y - across * 0.26), (x + across * 0.34, y - across * 0.4)]
    _, top, right, _ = cells.box(square)
    return [(right - size * 0.6, top + size * 1.36)]


def change_parts(room: Room, changes: Iterable[LifeLost]) -> dict[LifeLost, Part]:
    """Each on the same corner of its figure. One with no room there is left out."""
    cells, parts = room.cells, dict[LifeLost, Part]()
    size = sign_size(cells) + (8 if roomy(cells) else 0)
    for square, lost in changes:
        earlier = sum(at == square for at, _ in parts)
        spots = _change_spots(cells, square, size)[earlier:]
        if not (spots and in_view(cells, square)):
            continue
        sign = burst(lost, size) if lost > 0 else gain(-lost, size)
        part, hidden = room.clearest([on_map(cells, sign, spots[0])], _ink)
        if hidden <= size * size * _OVERLAP:
            room.keep(_ink(part))
            parts[square, lost] = part
    return parts
