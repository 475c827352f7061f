"""What has just happened: moves, attacks, wounds, arrivals and the fallen."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.dungeon.board.figures import base_ring, centre_of
from render.dungeon.board.layout import CELL, TILE, Window, grid_square
from render.dungeon.cards.signs import burst
from render.dungeon.theme import DANGER, PORTAL, WRATH
from render.kit.colours import INK, PAPER, WHITE, Colour
from render.kit.grid import tint_squares
from render.kit.icons import icon
from render.kit.pen import Pen, star
from render.kit.routes import Stroke, draw_route
from render.kit.seats import seat_colour
from render.kit.signs import shape
from render.kit.sprites import Sprite, stamp
from rules.core.engine.events import Event
from rules.dungeon.model.events import Destroyed, Moved, Spawned, Used, Wounded
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.world import Table, number

_BLOW = Stroke(DANGER, WHITE, 8, 22)
_SHORTEST = 32
_PROWL: Colour = (112, 72, 132)


def _track(tag: str) -> Stroke:
    """A monster's is faint, since a dozen may move at once."""
    if tag[0] in "HP":
        return Stroke(seat_colour(number(tag) - 1), INK, 12, 22, dots=22)
    return Stroke(_PROWL, _PROWL, 2, 12, dots=16)


def places(table: Table, events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    """By tag, the anchor and size of each model, or where it fell."""
    kinds = table.pack.models
    fallen = (event for event in events if isinstance(event, Destroyed))
    found = {event.model: (event.at, kinds[event.kind].size) for event in fallen}
    return found | {tag: (m.at, kinds[m.kind].size) for tag, m in table.world.models.items()}


@lru_cache(maxsize=32)
def _remains(emblem: str) -> Sprite:
    sprite, pen = shape(star(7, 0.78), CELL, PAPER).copy(), Pen((CELL, CELL))
    stamp(sprite, icon(emblem, 38, (124, 112, 132)), (CELL / 2, CELL / 2))
    for start, end in ((20, 50), (50, 20)):
        pen.line([(start, 20), (end, 50)], DANGER, 7)
    sprite.alpha_composite(pen.sprite())
    return sprite


def _corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


def draw_tracks(canvas: Image.Image, table: Table, window: Window, events: Sequence[Event]) -> None:
    """The part that goes under the models and the things on the floor."""
    where = places(table, events)
    areas = {at for event in events if isinstance(event, Used) for at in event.area}
    tint_squares(canvas, window.cells, map(grid_square, areas), WRATH, 0.4)
    for event in events:
        match event:
            case Moved(model=tag, path=path) if any(map(window.shows, path)):
                size = where.get(tag, (0, 1))[1]
                points = [window.centre(at, size) for at in _corners(path)]
                draw_route(canvas, points, _track(tag), (0, CELL * 0.42))
            case Destroyed(at=at, kind=kind):
                card = table.pack.models[kind]
                stamp(canvas, _remains(card.icon), window.centre(at, card.size))
            case Spawned(models=tags):
                for model in filter(None, map(table.world.models.get, tags)):
                    halo = base_ring(profile(table, model).size, PORTAL)
                    stamp(canvas, halo, centre_of(table, window, model))


def _blows(table: Table, events: Sequence[Event]) -> list[tuple[str, str]]:
    """An area attack has its tint instead."""
    used = (event for event in events if isinstance(event, Used) and not event.area)
    attacks = (event for event in used if table.pack.actions[event.action].offensive)
    return [*dict.fromkeys((event.model, target) for event in attacks for target in event.targets)]


def draw_blows(
    canvas: Image.Image, table: Table, window: Window, events: Sequence[Event], *, close: bool
) -> None:
    """The `close` ones cross two rims, so go over the models; the rest pass under any between."""
    where = places(table, events)
    for user, target in _blows(table, events):
        one, other = where.get(user), where.get(target)
        if not (one and other and (window.shows(one[0]) or window.shows(other[0]))):
            continue
        start, end = window.centre(*one), window.centre(*other)
        length, behind, ahead = math.dist(start, end), one[1] * CELL / 2, other[1] * CELL / 2
        overlap = max(0, _SHORTEST - (length - behind - ahead)) / 2
        if 0 < length < TILE and bool(overlap) == close:
            draw_route(canvas, [start, end], _BLOW, (behind - overlap, ahead - overlap))


def draw_wounds(canvas: Image.Image, table: Table, window: Window, events: Sequence[Event]) -> None:
    wounds = Counter[str]()
    for event in events:
        if isinstance(event, Wounded) and event.model in table.world.models:
            wounds[event.model] += event.wounds
    for tag, taken in wounds.items():
        model = table.world.models[tag]
        (x, y), half = centre_of(table, window, model), profile(table, model).size * CELL / 2
        # Clear of a monster's heart and tag, and of a Hero's crown.
        reach = (half - 12) * (1 if tag[0] == "H" else -1)
        if window.shows(model.at):
            stamp(canvas, burst(f"−{taken}"), (x + reach, y + reach))
