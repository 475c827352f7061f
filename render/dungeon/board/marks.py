"""A trail as marks on the map. No mark covers a face."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board.figures import (
    Figure,
    badge_size,
    dressed,
    faded,
    figure_of,
    portrait_of,
    remains,
    worn_number,
)
from render.dungeon.board.things import models_in
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import burst
from render.dungeon.theme import DANGER, HELP, PORTAL
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import INK, WHITE, Colour
from render.kit.grid import ring
from render.kit.seats import seat_colour
from render.kit.sprites import Point, Sprite, stamp
from rules.dungeon.model.lookups import occupied, rank
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.world import index_of
from rules.dungeon.text.naming import GOALS

ARROWS = {
    Result.HIT: Stroke(DANGER, WHITE, 12, 28),
    Result.MISS: Stroke(WHITE, INK, 9, 24),
    Result.HELP: Stroke(HELP, WHITE, 12, 28),
}
_PROWL: Colour = (132, 104, 148)
_SHORTEST = 44
_MOST_ARROWS = 4


def track(tag: str) -> Stroke:
    """A monster's is faint, since a dozen may move at once."""
    if in_party(tag):
        return Stroke(seat_colour(index_of(tag)), INK, 12, 24, dots=28)
    return Stroke(_PROWL, _PROWL, 4, 14, dots=24)


def corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


@lru_cache(maxsize=32)
def halo(side: int, colour: Colour) -> Sprite:
    return ring((side + 12, side + 12), colour, min(26, side // 3))


def tracks(trail: Trail, window: Window) -> Iterator[tuple[str, list[Point]]]:
    """The part of each walk that is in view. A fight is clearer without them."""
    for tag, path in trail.walks.items():
        size = trail.places.get(tag, Place(0)).size
        seen = [at for at in path if window.touches(Place(at, size))]
        if len(seen) > 1 and not trail.blows:
            yield tag, [window.centre(Place(at, size)) for at in corners(seen)]


def arrows(trail: Trail, window: Window) -> list[tuple[Place, Place, Result]]:
    """In a busy fight, only the hits."""
    found = []
    for pair, result in trail.blows.items():
        one, other = trail.group(pair)
        if any(map(in_party, pair)) and window.shows(one) and window.shows(other):
            found.append((one, other, result))
    hits = [arrow for arrow in found if arrow[2] is Result.HIT]
    return hits if hits and len(found) > _MOST_ARROWS else found


def tallies(trail: Trail, window: Window) -> Iterator[tuple[Sprite, Point]]:
    """Hearts lost, or else regained, at each survivor's free corner."""
    position, size = trail.position, round(badge_size(window.cell) * 1.15)
    for tag in trail.wounds | trail.healed:
        if (model := position.world.models.get(tag)) and window.shows(place := trail.places[tag]):
            lost, side = trail.wounds[tag], -1 if rank(position, model) in GOALS else 1
            sign = burst(f"−{lost}", size) if lost else burst(f"+{trail.healed[tag]}", size, HELP)
            yield sign, window.corner(place, side, side, 0.25 * place.size - 0.1)


def fallen(trail: Trail, window: Window) -> Iterator[tuple[Figure, Place]]:
    pack = trail.position.pack
    for each in trail.fallen:
        place = Place(each.at, pack.models[each.kind].size)
        if window.touches(place):
            portrait = portrait_of(pack, each.model, each.kind)
            yield Figure(portrait, place.size, worn_number(trail.position, each.model)), place


def _draw_arrows(canvas: Image, trail: Trail, window: Window, *, close: bool) -> None:
    """The `close` ones cross two rims, so go over the models; the rest pass under any between."""
    for one, other, result in arrows(trail, window):
        start, end = window.centre(one), window.centre(other)
        length = math.dist(start, end)
        behind, ahead = one.size * window.cell / 2, other.size * window.cell / 2
        overlap = max(0, _SHORTEST - (length - behind - ahead)) / 2
        if length >= window.cell and bool(overlap) == close:
            draw_route(canvas, [start, end], ARROWS[result], (behind - overlap, ahead - overlap))


def _bystanders(trail: Trail, window: Window) -> set[str]:
    """The monsters that no mark of a fight is about. They are faded, so that it stands out."""
    ends = {place for arrow in arrows(trail, window) for place in arrow[:2]}
    ends.update(trail.group([*trail.wounds, *trail.arrived]))
    monsters = trail.position.world.monsters if trail.blows else ()
    return {model.id for model in monsters if trail.places[model.id] not in ends}


def draw_action(canvas: Image, trail: Trail, window: Window) -> None:
    """The models, with the marks under and over them."""
    position, cell, idle = trail.position, window.cell, _bystanders(trail, window)
    models = models_in(position, window)
    for tag, points in tracks(trail, window):
        draw_route(canvas, points, track(tag), (0, cell * 0.45))
    for model, place in (each for each in models if each[0].id in idle):
        stamp(canvas, faded(figure_of(position, model), cell), window.centre(place))
    for place in trail.group(trail.arrived):
        stamp(canvas, halo(place.size * cell, PORTAL), window.centre(place))
    _draw_arrows(canvas, trail, window, close=False)
    taken, covered = occupied(position), []
    for figure, place in fallen(trail, window):
        if base(*place) & taken:
            covered.append((figure._replace(size=1, number=None), place))
        else:
            stamp(canvas, remains(figure, cell), window.centre(place))
        taken |= base(*place)
    for model, place in (each for each in models if each[0].id not in idle):
        stamp(canvas, dressed(figure_of(position, model), cell), window.centre(place))
    for figure, place in covered:
        stamp(canvas, remains(figure, cell * 3 // 5), window.corner(place, 0, 1, 0.15))
    _draw_arrows(canvas, trail, window, close=True)
    for sign, at in tallies(trail, window):
        stamp(canvas, sign, at)
