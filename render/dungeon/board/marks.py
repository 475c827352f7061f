"""A trail as marks on the map. No mark covers a face."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from render.dungeon.board.figures import (
    Figure,
    badge_size,
    dressed,
    figure_of,
    portrait_of,
    remains,
)
from render.dungeon.board.sightlines import sightline
from render.dungeon.board.things import models_in
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import burst
from render.dungeon.theme import DANGER, HELP, PORTAL
from render.kit.arrows import Stroke, draw_route, draw_straight
from render.kit.colours import INK, WHITE, Colour
from render.kit.grid import ring
from render.kit.page import Canvas
from render.kit.seats import seat_colour
from render.kit.sprites import Point, Sprite, stamp
from rules.dungeon.model.lookups import board_of, occupied
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import base, crow_flight
from rules.dungeon.model.world import index_of
from rules.dungeon.text.naming import GOALS

Arrow = tuple[str, Place, Place, Result]
"""Its user, its two ends, and what came of it."""
ARROWS = {
    Result.HIT: Stroke(DANGER, WHITE, 12, 28),
    Result.MISS: Stroke(WHITE, INK, 9, 24),
    Result.HELP: Stroke(HELP, WHITE, 12, 28),
}
_PROWL: Colour = (72, 64, 80)
_TANGLE = 5
"""More arrows than this cannot be followed."""


def track(tag: str) -> Stroke:
    return Stroke(seat_colour(index_of(tag)) if in_party(tag) else _PROWL, INK, 12, 24, dots=28)


def corners(path: Sequence[int]) -> list[int]:
    """Without the squares in the middle of a straight run."""
    turns = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if b - a != c - b)
    return [path[0], *turns, path[-1]]


def direct(path: Sequence[int]) -> list[int]:
    """Without its detours, since dots that double back cannot be followed."""
    kept: list[int] = []
    for at in path:
        kept = [*kept[: kept.index(at) if at in kept else None], at]
    return kept


@lru_cache(maxsize=32)
def halo(side: int, colour: Colour) -> Sprite:
    return ring((side + 12, side + 12), colour, min(26, side // 3))


def tracks(trail: Trail, window: Window) -> Iterator[tuple[str, list[Point]]]:
    """The part of each walk that is in view. Of the monsters', only the foremost's is shown.

    A push has none, since it would lie under the blow's arrow.
    """
    foremost = [] if trail.blows else trail.vanguard
    pushed = {target for _, target in trail.shown_blows}
    for tag, path in trail.walks.items():
        if (in_party(tag) and tag in trail.kinds and tag not in pushed) or tag in foremost:
            size = trail.places.get(tag, Place(0)).size
            if len(seen := [at for at in direct(path) if window.shows(Place(at, size))]) > 1:
                yield tag, [window.centre(Place(at, size)) for at in corners(seen)]


def arrows(trail: Trail, window: Window) -> Iterator[Arrow]:
    """A lone attacker has none for the blows that it has walked away from: the key names it."""
    pairs = [p for p in trail.shown_blows if not (trail.striker and p in trail.left_behind)]
    # To leave out only some would credit their wounds to the rest.
    for pair in pairs if len(pairs) <= _TANGLE else ():
        one, other = trail.ends(pair)
        if one != other and window.shows(one) and window.shows(other):
            yield pair[0], one, other, trail.shown_blows[pair]


def arrival(tag: str) -> Colour:
    return HELP if in_party(tag) else PORTAL


def _tally_size(window: Window) -> int:
    return round(badge_size(window.cell) * 1.15)


def _within(window: Window, at: Point) -> Point:
    (left, top, right, bottom), half = window.box, _tally_size(window) / 2
    return min(max(at[0], left + half), right - half), min(max(at[1], top + half), bottom - half)


def _clear_corner(trail: Trail, window: Window, tag: str) -> Point:
    """Of the two that have no badge: clear of its own heart, others', neighbours and then foes."""
    place, goal = trail.places[tag], trail.position.pack.models[trail.kinds[tag]].rank in GOALS
    near = 2 + place.size
    others = [each for each in trail.places.values() if 0 < crow_flight(each.at, place.at) < near]
    foes = trail.group(user for user, target in trail.attacks if target == tag)
    hearts = [window.corner(other, 1, -1, other.size / 4) for other in others]

    def room(at: Point, places: Sequence[Place], enough: float) -> float:
        return min([enough, *(math.dist(at, window.centre(each)) for each in places)])

    def merits(way: int) -> tuple[bool, bool, bool, float, float]:
        at, on_label = corner(way), goal and way == 1 and place.size == 1
        apart = all(math.dist(at, heart) > badge_size(window.cell) * 1.25 for heart in hearts)
        # The window's edge may push it onto the model's own heart.
        own = window.corner(place, 1, -1, place.size / 4)
        enough = min(math.dist(at, own), _tally_size(window)) * 0.9
        legible = math.dist(_within(window, at), own) >= enough
        return legible, apart, not on_label, room(at, others, window.cell), room(at, foes, math.inf)

    def corner(way: int) -> Point:
        return window.corner(place, way, way, (0 if goal else 0.14) + 0.2 * (place.size - 1))

    return _within(window, corner(max((1, -1), key=merits)))


def tallies(
    trail: Trail, window: Window, wounds: Mapping[str, int], healed: Mapping[str, int]
) -> Iterator[tuple[Sprite, Point]]:
    """Wounds taken, or else healed, on each survivor's corner and within the window."""
    size = _tally_size(window)
    for tag in {**wounds, **healed}:
        if tag in trail.position.world.models and window.shows(trail.places[tag]):
            lost = wounds.get(tag)
            sign = burst(f"−{lost}", size) if lost else burst(f"+{healed.get(tag, 0)}", size, HELP)
            yield sign, _clear_corner(trail, window, tag)


def fallen(trail: Trail, window: Window) -> Iterator[tuple[Figure, Place]]:
    pack = trail.position.pack
    for each in trail.fallen:
        place = Place(each.at, pack.models[each.kind].size)
        if window.shows(place):
            portrait = portrait_of(pack, each.model, each.kind)
            yield Figure(portrait, place.size, None), place


def _draw_arrows(
    canvas: Canvas, board: Board, shown: Sequence[Arrow], window: Window, *, close: bool
) -> None:
    """The `close` ones start within their users, so go over the models; the rest pass under."""
    for _, one, other, result in shown:
        ends, clear = sightline(board, window, one, other)
        if (clear[0] < one.size * window.cell / 2) == close:
            draw_straight(canvas, ends, ARROWS[result], clear)


def draw_action(canvas: Canvas, trail: Trail, window: Window) -> None:
    """The models and the marks. An arrow passes over bystanders, so as not to seem theirs."""
    position, cell, models = trail.position, window.cell, models_in(trail.position, window)
    shown, fighters = [*arrows(trail, window)], {*trail.actors}
    for tag, points in tracks(trail, window):
        draw_route(canvas, points, track(tag), (0, cell * 0.45))
    for model, place in (each for each in models if each[0].id in trail.arrived):
        stamp(canvas, halo(place.size * cell, arrival(model.id)), window.centre(place))
    for model, place in (each for each in models if each[0].id not in fighters):
        stamp(canvas, dressed(figure_of(position, model), cell), window.centre(place))
    _draw_arrows(canvas, board_of(position), shown, window, close=False)
    taken, covered = occupied(position), []
    for figure, place in fallen(trail, window):
        if base(*place) & taken:
            covered.append((figure._replace(size=1), place))
        else:
            stamp(canvas, remains(figure, cell), window.centre(place))
        taken |= base(*place)
    for model, place in (each for each in models if each[0].id in fighters):
        stamp(canvas, dressed(figure_of(position, model), cell), window.centre(place))
    for figure, place in covered:
        stamp(canvas, remains(figure, cell * 3 // 5), window.corner(place, 0, 1, 0.15))
    _draw_arrows(canvas, board_of(position), shown, window, close=True)
    for sign, at in tallies(trail, window, trail.shown_wounds, {}):
        stamp(canvas, sign, at)
