"""A trail as marks on the map. No mark covers a face."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from PIL.Image import Image
from PIL.ImageDraw import ImageDraw

from render.dungeon.board.figures import (
    Figure,
    Portrait,
    badge_size,
    dressed,
    faded,
    figure_of,
    portrait_of,
    remains,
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
from rules.dungeon.model.world import Model, index_of
from rules.dungeon.text.naming import GOALS

Arrow = tuple[str, Place, Place, Result]
"""Its user, its two ends, and what came of it."""
ARROWS = {
    Result.HIT: Stroke(DANGER, WHITE, 12, 28),
    Result.MISS: Stroke(WHITE, INK, 9, 24),
    Result.HELP: Stroke(HELP, WHITE, 12, 28),
}
_PROWL: Colour = (168, 136, 200)
_SHORTEST = 40
_TANGLE = 3
"""More arrows than this are hard to follow."""


def track(tag: str) -> Stroke:
    return Stroke(seat_colour(index_of(tag)) if in_party(tag) else _PROWL, INK, 12, 24, dots=28)


def corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


@lru_cache(maxsize=32)
def halo(side: int, colour: Colour) -> Sprite:
    return ring((side + 12, side + 12), colour, min(26, side // 3))


def tracks(trail: Trail, window: Window) -> Iterator[tuple[str, list[Point]]]:
    """The part of each walk that is in view. Of the monsters', only the foremost's is shown."""
    foremost = [] if trail.blows else trail.vanguard
    for tag, path in trail.walks.items():
        if in_party(tag) or tag in foremost:
            size = trail.places.get(tag, Place(0)).size
            if len(seen := [at for at in path if window.shows(Place(at, size))]) > 1:
                yield tag, [window.centre(Place(at, size)) for at in corners(seen)]


def _fewest(trail: Trail, pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Of a tangle, the longest are left out, as long as each attacker and target keeps one."""
    kept = sorted(pairs, key=lambda pair: -crow_flight(*(end.at for end in trail.ends(pair))))
    for user, target in list(kept):
        users, targets = zip(*kept, strict=True)
        if len(kept) > _TANGLE and users.count(user) > 1 and targets.count(target) > 1:
            kept.remove((user, target))
    return kept


def arrows(trail: Trail, window: Window) -> Iterator[Arrow]:
    for pair in _fewest(trail, [*trail.shown_blows]):
        one, other = trail.ends(pair)
        if one != other and window.shows(one) and window.shows(other):
            yield pair[0], one, other, trail.shown_blows[pair]


def clearance(window: Window, one: Place, other: Place) -> tuple[float, float]:
    """An arrow ends on its target's rim. Between neighbours it starts within its user."""
    ahead = (other.size / 2 - 0.08) * window.cell
    length = math.dist(window.centre(one), window.centre(other))
    return max(0, min(one.size * window.cell / 2, length - ahead - _SHORTEST)), ahead


def _in_the_way(window: Window, one: Place, other: Place, third: Place) -> bool:
    """Whether an arrow from one to the other crosses the third."""
    (x, y), (far_x, far_y), point = (window.centre(place) for place in (one, other, third))
    steps = 2 * max(1, crow_flight(one.at, other.at))
    along = ((x + (far_x - x) * n / steps, y + (far_y - y) * n / steps) for n in range(1, steps))
    return any(math.dist(at, point) < (third.size / 2 + 0.1) * window.cell for at in along)


def crossed(
    trail: Trail, window: Window, pairs: Sequence[tuple[str, str]], among: Iterable[Model]
) -> list[Model]:
    """Those who would seem the targets of these blows, but took no part."""
    lines, fighters = [*map(trail.ends, pairs)], {*trail.wounds}.union(*pairs)
    idle = (m for m in among if m.id not in fighters and window.shows(trail.places[m.id]))
    return [m for m in idle if any(_in_the_way(window, *ln, trail.places[m.id]) for ln in lines)]


def arrival(tag: str) -> Colour:
    return HELP if in_party(tag) else PORTAL


def _clear_corner(trail: Trail, window: Window, tag: str) -> Point:
    """Of the two that have no badge, the one farther from its neighbours and then its attackers."""
    place, goal = trail.places[tag], trail.position.pack.models[trail.kinds[tag]].rank in GOALS
    others = [other for other in trail.places.values() if 0 < crow_flight(other.at, place.at) < 3]
    foes = trail.group(user for user, target in trail.attacks if target == tag)

    def room(at: Point, places: Sequence[Place], enough: float) -> float:
        return min([enough, *(math.dist(at, window.centre(each)) for each in places)])

    # A goal's label takes the lower one.
    inset = (0 if goal else 0.14) + 0.2 * (place.size - 1)
    free = [window.corner(place, way, way, inset) for way in ((-1,) if goal else (1, -1))]
    return max(free, key=lambda at: (room(at, others, window.cell), room(at, foes, math.inf)))


def tallies(trail: Trail, window: Window) -> Iterator[tuple[Sprite, Point]]:
    """Wounds taken, or else healed, on each survivor's corner and within the window."""
    size, (left, top, right, bottom) = round(badge_size(window.cell) * 1.15), window.box
    for tag in trail.wounds | trail.healed:
        if tag in trail.position.world.models and window.shows(trail.places[tag]):
            lost, (x, y), half = trail.wounds[tag], _clear_corner(trail, window, tag), size / 2
            sign = burst(f"−{lost}", size) if lost else burst(f"+{trail.healed[tag]}", size, HELP)
            x, y = min(max(x, left + half), right - half), min(max(y, top + half), bottom - half)
            yield sign, (x, y)


def fallen(trail: Trail, window: Window) -> Iterator[tuple[Figure, Place]]:
    pack = trail.position.pack
    for each in trail.fallen:
        place = Place(each.at, pack.models[each.kind].size)
        if window.shows(place):
            portrait = portrait_of(pack, each.model, each.kind)
            yield Figure(portrait, place.size, None), place


def _draw_blow(canvas: Image, ends: tuple[Point, Point], stroke: Stroke, clear: Point) -> None:
    """Unsmoothed, since a fight has many and the board is halved anyway."""
    ((x, y), (far_x, far_y)), length, draw = ends, math.dist(*ends), ImageDraw(canvas)
    if not length:
        return
    dx, dy = (far_x - x) / length, (far_y - y) / length
    for colour, swell in ((stroke.rim, 3), (stroke.colour, 0)):
        tail, tip = clear[0] - swell, length - clear[1] + 1.7 * swell
        neck, half = length - clear[1] - stroke.head - swell, stroke.width / 2 + swell
        side = [(min(tail, neck), half), (neck, half), (neck, (tip - neck) * 0.7)]
        outline = [*side, (tip, 0), *((along, -out) for along, out in reversed(side))]
        draw.polygon([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in outline], colour)


def _draw_arrows(canvas: Image, shown: Sequence[Arrow], window: Window, *, close: bool) -> None:
    """The `close` ones start within their users, so go over the models; the rest pass under."""
    for _, one, other, result in shown:
        clear = clearance(window, one, other)
        if (clear[0] < one.size * window.cell / 2) == close:
            _draw_blow(canvas, (window.centre(one), window.centre(other)), ARROWS[result], clear)


def origins(trail: Trail, shown: Sequence[Arrow]) -> list[tuple[Portrait, Place]]:
    """Whoever struck from a square and then left it, with that square."""
    return [
        (portrait_of(trail.position.pack, tag, trail.kinds[tag]), origin)
        for tag, origin in dict.fromkeys(arrow[:2] for arrow in shown)
        if origin != trail.places[tag]
    ]


def draw_action(canvas: Image, trail: Trail, window: Window, idle: Collection[str]) -> None:
    """The models, with the marks under and over them. The idle are faded."""
    position, cell, models = trail.position, window.cell, models_in(trail.position, window)
    shown = [*arrows(trail, window)]
    passed = crossed(trail, window, [*trail.shown_blows], position.world.party)
    idle = {*idle, *(model.id for model in passed)}
    for model, place in (each for each in models if each[0].id in idle):
        look = portrait_of(position.pack, model.id, model.kind)
        stamp(canvas, faded(look, place.size, cell), window.centre(place))
    for tag, points in tracks(trail, window):
        draw_route(canvas, points, track(tag), (0, cell * 0.45))
    for model, place in (each for each in models if each[0].id in trail.arrived):
        stamp(canvas, halo(place.size * cell, arrival(model.id)), window.centre(place))
    for look, place in origins(trail, shown):
        stamp(canvas, faded(look, 1, cell), window.centre(place))
    _draw_arrows(canvas, shown, window, close=False)
    taken, covered = occupied(position), []
    for figure, place in fallen(trail, window):
        if base(*place) & taken:
            covered.append((figure._replace(size=1), place))
        else:
            stamp(canvas, remains(figure, cell), window.centre(place))
        taken |= base(*place)
    for model, place in (each for each in models if each[0].id not in idle):
        stamp(canvas, dressed(figure_of(position, model), cell), window.centre(place))
    for figure, place in covered:
        stamp(canvas, remains(figure, cell * 3 // 5), window.corner(place, 0, 1, 0.15))
    _draw_arrows(canvas, shown, window, close=True)
    for sign, at in tallies(trail, window):
        stamp(canvas, sign, at)
