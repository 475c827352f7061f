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
from rules.dungeon.model.lookups import occupied
from rules.dungeon.model.map.squares import base, crow_flight
from rules.dungeon.model.world import index_of

ARROWS = {
    Result.HIT: Stroke(DANGER, WHITE, 12, 28),
    Result.MISS: Stroke(WHITE, INK, 9, 24),
    Result.HELP: Stroke(HELP, WHITE, 12, 28),
}
_PROWL: Colour = (104, 72, 128)
_SHORTEST = 40
_TANGLE = 3
"""More arrows than this are hard to follow."""


def track(tag: str) -> Stroke:
    """A monster's is faint, since a dozen may move at once."""
    if in_party(tag):
        return Stroke(seat_colour(index_of(tag)), INK, 12, 24, dots=28)
    return Stroke(_PROWL, _PROWL, 6, 18, dots=24)


def corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


@lru_cache(maxsize=32)
def halo(side: int, colour: Colour) -> Sprite:
    return ring((side + 12, side + 12), colour, min(26, side // 3))


def tracks(trail: Trail, window: Window) -> Iterator[tuple[str, list[Point]]]:
    """The part of each walk that is in view. A fight is clearer without the monsters'."""
    for tag, path in trail.walks.items():
        size = trail.places.get(tag, Place(0)).size
        seen = [at for at in path if window.touches(Place(at, size))]
        if len(seen) > 1 and (in_party(tag) or not trail.blows):
            yield tag, [window.centre(Place(at, size)) for at in corners(seen)]


def _fewest(trail: Trail, pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Of a tangle, the longest are left out, as long as each attacker and target keeps one."""
    kept = sorted(pairs, key=lambda pair: -crow_flight(*(end.at for end in trail.ends(pair))))
    for user, target in list(kept):
        users, targets = zip(*kept, strict=True)
        if len(kept) > _TANGLE and users.count(user) > 1 and targets.count(target) > 1:
            kept.remove((user, target))
    return kept


def arrows(trail: Trail, window: Window) -> Iterator[tuple[str, Place, Place, Result]]:
    """Each with its user. Help has none, since it would seem the cause of any healing there."""
    blows = {pair: how for pair, how in trail.shown_blows().items() if how is not Result.HELP}
    for pair in _fewest(trail, [*blows]):
        one, other = trail.ends(pair)
        if one != other and window.shows(one) and window.shows(other):
            yield pair[0], one, other, blows[pair]


def clearance(window: Window, one: Place, other: Place) -> tuple[float, float]:
    """An arrow ends on its target's rim. Between neighbours it starts within its user."""
    ahead = (other.size / 2 - 0.08) * window.cell
    length = math.dist(window.centre(one), window.centre(other))
    return max(0, min(one.size * window.cell / 2, length - ahead - _SHORTEST)), ahead


def in_the_way(window: Window, one: Place, other: Place, third: Place) -> bool:
    """Whether an arrow from one to the other crosses the third."""
    (x, y), (far_x, far_y), point = (window.centre(place) for place in (one, other, third))
    steps = 2 * max(1, crow_flight(one.at, other.at))
    along = ((x + (far_x - x) * n / steps, y + (far_y - y) * n / steps) for n in range(1, steps))
    return any(math.dist(at, point) < (third.size / 2 + 0.1) * window.cell for at in along)


def arrival(tag: str) -> Colour:
    return HELP if in_party(tag) else PORTAL


def tallies(trail: Trail, window: Window) -> Iterator[tuple[Sprite, Point]]:
    """Wounds taken, or else healed, off each survivor's corner and within the window."""
    size, (width, height) = round(badge_size(window.cell) * 1.3), window.size
    for tag in trail.wounds | trail.healed:
        if tag in trail.position.world.models and window.shows(place := trail.places[tag]):
            lost = trail.wounds[tag]
            sign = burst(f"−{lost}", size) if lost else burst(f"+{trail.healed[tag]}", size, HELP)
            x, y = window.corner(place, 1, 1, 0.25 * (place.size - 1))
            yield sign, (min(x, width - sign.width / 2), min(y, height - sign.height / 2))


def fallen(trail: Trail, window: Window) -> Iterator[tuple[Figure, Place]]:
    pack = trail.position.pack
    for each in trail.fallen:
        place = Place(each.at, pack.models[each.kind].size)
        if window.shows(place):
            portrait = portrait_of(pack, each.model, each.kind)
            yield Figure(portrait, place.size, worn_number(trail.position, each.model)), place


def _draw_arrows(canvas: Image, trail: Trail, window: Window, *, close: bool) -> None:
    """The `close` ones start within their users, so go over the models; the rest pass under."""
    for _, one, other, result in arrows(trail, window):
        clear = clearance(window, one, other)
        if (clear[0] < one.size * window.cell / 2) == close:
            draw_route(canvas, [window.centre(one), window.centre(other)], ARROWS[result], clear)


def _draw_origins(canvas: Image, trail: Trail, window: Window) -> None:
    """A small likeness of whoever struck from a square and then left it."""
    for tag, origin in dict.fromkeys(arrow[:2] for arrow in arrows(trail, window)):
        if origin != trail.places[tag]:
            look = portrait_of(trail.position.pack, tag, trail.kinds[tag])
            likeness = faded(Figure(look, origin.size, None), window.cell * 3 // 4, 0.5)
            stamp(canvas, likeness, window.centre(origin))


def _bystanders(trail: Trail, window: Window) -> set[str]:
    """The idle monsters, and any idle Hero that an arrow crosses. They are faded."""
    world, lines = trail.position.world, [arrow[1:3] for arrow in arrows(trail, window)]
    idle = {model.id for model in world.monsters} if trail.blows else set[str]()
    for model in world.party:
        if any(in_the_way(window, *line, trail.places[model.id]) for line in lines):
            idle.add(model.id)
    return idle - {*trail.actors()}


def draw_action(canvas: Image, trail: Trail, window: Window) -> None:
    """The models, with the marks under and over them."""
    position, cell, idle = trail.position, window.cell, _bystanders(trail, window)
    models = models_in(position, window)
    for tag, points in tracks(trail, window):
        draw_route(canvas, points, track(tag), (0, cell * 0.45))
    for model, place in (each for each in models if each[0].id in idle):
        stamp(canvas, faded(figure_of(position, model), cell), window.centre(place))
    for model, place in (each for each in models if each[0].id in trail.arrived):
        stamp(canvas, halo(place.size * cell, arrival(model.id)), window.centre(place))
    _draw_origins(canvas, trail, window)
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
