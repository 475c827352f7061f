"""What has just happened: moves, attacks, wounds, arrivals and the fallen."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board.figures import base_ring, centre_of
from render.dungeon.board.window import Window, grid_square, places
from render.dungeon.cards.signs import burst
from render.dungeon.theme import CELL, DANGER, PORTAL, TILE, WRATH
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import INK, PAPER, WHITE, Colour
from render.kit.grid import tint_squares
from render.kit.icons import icon
from render.kit.pen import Pen, star
from render.kit.seats import seat_colour
from render.kit.signs import shape
from render.kit.sprites import Sprite, bearing, stamp
from rules.core.engine.events import Event
from rules.dungeon.model.bound import Position
from rules.dungeon.model.events import Destroyed, Moved, Spawned, Used, Wounded
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.world import PARTY, Piece, index_of, piece_of

_BLOW = Stroke(DANGER, WHITE, 8, 22)
_SHORTEST = 32
_PROWL: Colour = (112, 72, 132)


def _track(tag: str) -> Stroke:
    """A monster's is faint, since a dozen may move at once."""
    if piece_of(tag) in PARTY:
        return Stroke(seat_colour(index_of(tag)), INK, 12, 22, dots=22)
    return Stroke(_PROWL, _PROWL, 2, 12, dots=16)


@lru_cache(maxsize=32)
def _remains(emblem: str) -> Sprite:
    fallen = bearing(shape(star(7, 0.78), CELL, PAPER), icon(emblem, 38, (124, 112, 132)))
    cross = Pen((CELL, CELL))
    for start, end in ((20, 50), (50, 20)):
        cross.line([(start, 20), (end, 50)], DANGER, 7)
    return bearing(fallen, cross.sprite())


def _corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


def draw_tracks(canvas: Image, position: Position, window: Window, events: Sequence[Event]) -> None:
    """The part that goes under the models and the things on the floor."""
    where = places(position, events)
    areas = {at for event in events if isinstance(event, Used) for at in event.area}
    tint_squares(canvas, window.cells, map(grid_square, areas), WRATH, 0.4)
    for event in events:
        match event:
            case Moved(model=tag, path=path) if any(map(window.shows, path)):
                size = where.get(tag, (0, 1))[1]
                points = [window.centre(at, size) for at in _corners(path)]
                draw_route(canvas, points, _track(tag), (0, CELL * 0.42))
            case Destroyed(at=at, kind=kind):
                card = position.pack.models[kind]
                stamp(canvas, _remains(card.icon), window.centre(at, card.size))
            case Spawned(models=tags):
                for model in filter(None, map(position.world.models.get, tags)):
                    halo = base_ring(profile(position, model).size, PORTAL)
                    stamp(canvas, halo, centre_of(position, window, model))


def _blows(position: Position, events: Sequence[Event]) -> list[tuple[str, str]]:
    """An area attack has its tint instead."""
    used = (event for event in events if isinstance(event, Used) and not event.area)
    attacks = (event for event in used if position.pack.actions[event.action].offensive)
    return [*dict.fromkeys((event.model, target) for event in attacks for target in event.targets)]


def draw_blows(
    canvas: Image, position: Position, window: Window, events: Sequence[Event], *, close: bool
) -> None:
    """The `close` ones cross two rims, so go over the models; the rest pass under any between."""
    where = places(position, events)
    for user, target in _blows(position, events):
        one, other = where.get(user), where.get(target)
        if not (one and other and (window.shows(one[0]) or window.shows(other[0]))):
            continue
        start, end = window.centre(*one), window.centre(*other)
        length, behind, ahead = math.dist(start, end), one[1] * CELL / 2, other[1] * CELL / 2
        overlap = max(0, _SHORTEST - (length - behind - ahead)) / 2
        if 0 < length < TILE and bool(overlap) == close:
            draw_route(canvas, [start, end], _BLOW, (behind - overlap, ahead - overlap))


def draw_wounds(canvas: Image, position: Position, window: Window, events: Sequence[Event]) -> None:
    wounds = Counter[str]()
    for event in events:
        if isinstance(event, Wounded) and event.model in position.world.models:
            wounds[event.model] += event.wounds
    for tag, taken in wounds.items():
        model = position.world.models[tag]
        (x, y), half = centre_of(position, window, model), profile(position, model).size * CELL / 2
        # Clear of a monster's heart and tag, and of a Hero's crown.
        reach = half - 12 if model.piece is Piece.HERO else 12 - half
        if window.shows(model.at):
            stamp(canvas, burst(f"−{taken}"), (x + reach, y + reach))
