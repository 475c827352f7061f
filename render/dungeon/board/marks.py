"""A trail as marks on the map. No mark covers a badge or a small figure's face."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product

from render.dungeon.board.crowd import Crowd, around, figures_in, overlap, wears_ailments
from render.dungeon.board.figures import Figure, badge_size, dressed, portrait_of, remains
from render.dungeon.board.routes import last_stretch, line_of, way_in
from render.dungeon.board.sightlines import Flight, head_size, sightline
from render.dungeon.board.things import Thing, chest, things_in, token_sign
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import burst, status_sign
from render.dungeon.theme import DANGER, HELP, PORTAL
from render.kit.arrows import Stroke, draw_route, draw_straight
from render.kit.colours import INK, WHITE, Colour
from render.kit.grid import ring
from render.kit.page import Canvas
from render.kit.pen import Box
from render.kit.seats import seat_colour
from render.kit.signs import cross
from render.kit.sprites import Point, Sprite, bearing, stamp
from rules.dungeon.model.events import Afflicted, Used
from rules.dungeon.model.lookups import board_of, occupied
from rules.dungeon.model.map.squares import base, union
from rules.dungeon.model.terms import Find
from rules.dungeon.model.world import Piece, index_of, piece_of

Arrow = tuple[str, Place, Place, Result]
"""Its user, its two ends, and what came of it."""
ARROWS = {
    Result.HIT: Stroke(DANGER, WHITE, 12, 28),
    Result.MISS: Stroke(WHITE, INK, 9, 24),
    Result.HELP: Stroke(HELP, WHITE, 12, 28),
}
_PROWL: Colour = (72, 64, 80)
ATTACKER = WHITE
"""Of its ring, as on the panel. A red one would look like a wound."""
_INSET = 8
"""Between a sign and the window's edge."""
_TANGLE = 5
"""More arrows than this cannot be followed."""
_BESIDE = sorted(
    product((0.5, -0.5, 0.75, -0.75, 0), repeat=2), key=lambda way: max(map(abs, way)) or 1
)
"""Where a sign may go, in squares from a small figure's middle. Its corners come first."""


def track(tag: str) -> Stroke:
    return Stroke(seat_colour(index_of(tag)) if in_party(tag) else _PROWL, INK, 12, 24, dots=28)


def stroke_of(result: Result, window: Window) -> Stroke:
    return ARROWS[result]._replace(head=head_size(window.cell))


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
            if len(seen := last_stretch(window, path, size)) > 1:
                line = line_of(board_of(trail.position), window, seen, size)
                yield tag, way_in(board_of(trail.position), window, path, seen[0], size) + line


def arrows(trail: Trail, window: Window) -> Iterator[Arrow]:
    """A lone attacker has none for the blows that it has walked away from: the key names it.

    Nor has a blow whose victim fell where another now stands, who would seem to be the target.
    Those of the party's area attacks would bury their user.
    """
    pairs = [p for p in trail.shown_blows if not (trail.striker and p in trail.left_behind)]
    # To leave out only some would credit their wounds to the rest.
    for pair in pairs if len(pairs) <= _TANGLE else ():
        one, other = trail.ends(pair)
        replaced = pair[1] not in trail.position.world.models and base(*other) & occupied(
            trail.position
        )
        if pair in trail.outdated or pair in trail.sweeping:
            continue
        if one != other and not replaced and window.shows(one) and window.shows(other):
            yield pair[0], one, other, trail.shown_blows[pair]


def arrival(tag: str) -> Colour:
    return HELP if in_party(tag) else PORTAL


def beside(window: Window, place: Place, side: int, crowd: Crowd, taken: list[Box]) -> Point:
    """For a sign on a figure: in the window, and off the badges, other signs and then faces.

    Its box is added to those `taken`.
    """
    (x, y), (left, top, right, bottom), half = window.centre(place), window.box, side / 2
    scale = window.cell * (1 + 0.4 * (place.size - 1))
    near = around((x, y), scale + half)
    others = [box for at, box in crowd.bodies.items() if at != place]
    weights = (1000, crowd.badges), (100, crowd.faces), (30, taken), (1, others)
    costs = [(cost, box) for cost, boxes in weights for box in boxes if overlap(box, near)]
    tried, margin = [], half + _INSET
    for n, (across, down) in enumerate(_BESIDE):
        at = (
            min(max(x + across * scale, left + margin), right - margin),
            min(max(y + down * scale, top + margin), bottom - margin),
        )
        own = around(at, half - 2)
        tried.append((covered := sum(cost * overlap(own, box) for cost, box in costs), n, at))
        if not covered:
            break
    *_, best = min(tried)
    taken.append(around(best, half - 2))
    return best


def heads(flights: Iterable[Flight]) -> list[Box]:
    return [
        around(flight.head[1] if flight.head else flight.points[-1], 20)
        for flight in flights
        if flight.points
    ]


def tallies(
    trail: Trail,
    window: Window,
    changes: tuple[Mapping[str, int], Mapping[str, int]],
    crowd: Crowd,
    taken: list[Box],
) -> Iterator[tuple[Sprite, Point]]:
    """Of the `changes`, wounds taken or else healed, on each survivor's corner."""
    size, (wounds, healed) = badge_size(window.cell) + 6, changes
    for tag in {**wounds, **healed}:
        if _stands_in(window, trail, tag):
            lost = wounds.get(tag)
            sign = burst(f"−{lost}", size) if lost else burst(f"+{healed.get(tag, 0)}", size, HELP)
            yield sign, beside(window, trail.places[tag], size, crowd, taken)


def new_ailments(trail: Trail, window: Window) -> Iterator[Afflicted]:
    """Those that someone in view has just caught, and still has, but wears no badge for."""
    for caught in trail.afflicted:
        model = trail.position.world.models.get(caught.model)
        if model and caught.status in model.statuses and window.shows(trail.places[model.id]):
            yield from () if wears_ailments(trail.position, model) else [caught]


def _stands_in(window: Window, trail: Trail, tag: str) -> bool:
    return tag in trail.position.world.models and window.shows(trail.places[tag])


def finds(trail: Trail, window: Window) -> list[tuple[str, Find]]:
    return [(tag, find) for tag, find in trail.finds if _stands_in(window, trail, tag)]


def chests_opened(trail: Trail, window: Window) -> list[Used]:
    """The last try at each that is gone."""
    tries, left = {used.targets: used for used in trail.chests_tried}, trail.position.world.chests
    gone = (used for used in tries.values() if left.keys().isdisjoint(used.targets))
    return [used for used in gone if _stands_in(window, trail, used.model)]


@lru_cache(maxsize=4)
def opened_chest(side: int) -> Sprite:
    return bearing(chest(side), cross(side))


def drops(trail: Trail, window: Window, side: int) -> list[Thing]:
    """The tokens that a fallen monster's cross would hide."""
    world = trail.position.world
    slain = (each.model for each in trail.fallen if piece_of(each.model) is not Piece.HERO)
    if not (crossed := union(base(*place) for place in trail.group(slain))):
        return []
    things = things_in(trail.position, window, side)
    return [thing for thing in things if thing.tag in world.tokens and crossed >> thing.at & 1]


def side_signs(
    trail: Trail, window: Window, crowd: Crowd, taken: list[Box]
) -> Iterator[tuple[Sprite, Point]]:
    """Each new ailment beside its sufferer, and each token beside its cross or its finder."""
    size = badge_size(window.cell)
    for caught in new_ailments(trail, window):
        place = trail.places[caught.model]
        yield status_sign(caught.status, size), beside(window, place, size, crowd, taken)
    for thing in drops(trail, window, window.cell):
        yield thing.sprite, beside(window, Place(thing.at), size, crowd, taken)
    for tag, find in finds(trail, window):
        sign = token_sign(find, None, window.cell)
        yield sign, beside(window, trail.places[tag], size, crowd, taken)


def fallen(trail: Trail, window: Window) -> Iterator[tuple[Figure, Place]]:
    """Not where another now stands, who would seem to be the one crossed out."""
    pack = trail.position.pack
    for each in trail.fallen:
        place = Place(each.at, pack.models[each.kind].size)
        if window.shows(place) and not base(*place) & occupied(trail.position):
            portrait = portrait_of(pack, each.model, each.kind)
            yield Figure(portrait, place.size, None), place


class Action:
    """A trail's figures and marks in one window of a still picture."""

    def __init__(self, trail: Trail, window: Window) -> None:
        self.trail, self.window = trail, window
        self.figures = figures_in(trail.position, window, trail.cast, trail.healed)
        shown, board = [*arrows(trail, window)], board_of(trail.position)
        marked = shown or trail.shown_wounds or trail.fallen or trail.afflicted
        looted = trail.finds or trail.chests_tried
        self.crowd = Crowd.of(window, self.figures if marked or looted else ())
        self.flights = [
            (one, sightline(board, window, one, other, self.crowd), stroke_of(result, window))
            for _, one, other, result in shown
        ]

    def ringed(self) -> set[Place]:
        """Each attacker whose arrow could be taken for another's, or cannot be drawn."""
        return {user for user, flight, _ in self.flights if flight.in_doubt}

    def _draw_under(self, canvas: Canvas) -> None:
        trail, window = self.trail, self.window
        for tag, points in tracks(trail, window):
            draw_route(canvas, points, track(tag), (0, window.cell * 0.45))
        for _, flight, stroke in self.flights:
            if len(flight.points) > 2:
                draw_route(canvas, flight.points, stroke, (0, 0))
            elif flight.has_shaft(window.cell):
                draw_straight(canvas, (flight.points[0], flight.points[1]), stroke, (0, 0))
        new = (tag for tag in trail.arrived if tag in trail.position.world.models)
        rings = [(trail.places[tag], arrival(tag)) for tag in new]
        rings += ((place, ATTACKER) for place in sorted(self.ringed()))
        for place, colour in rings:
            if window.shows(place):
                stamp(canvas, halo(place.size * window.cell, colour), window.centre(place))

    def draw(self, canvas: Canvas) -> None:
        trail, window, cell = self.trail, self.window, self.window.cell
        self._draw_under(canvas)
        squares, taken = 0, heads(flight for _, flight, _ in self.flights)
        signs = [*tallies(trail, window, (trail.shown_wounds, {}), self.crowd, taken)]
        signs += side_signs(trail, window, self.crowd, taken)
        for used in chests_opened(trail, window):
            # Nothing records where it stood.
            sign, place = opened_chest(cell * 2 // 3), trail.places[used.model]
            signs.append((sign, beside(window, place, sign.width, self.crowd, taken)))
        for figure, place in fallen(trail, window):
            if base(*place) & squares:
                small = remains(figure._replace(size=1), cell * 3 // 5)
                signs.append((small, beside(window, place, small.width, self.crowd, taken)))
            else:
                stamp(canvas, remains(figure, cell), window.centre(place))
            squares |= base(*place)
        for figure, place in self.figures:
            stamp(canvas, dressed(figure, cell), window.centre(place))
        for _, flight, stroke in self.flights:
            for stretch in flight.over:
                draw_straight(canvas, stretch, stroke._replace(head=0), (0, 0))
            if flight.head:
                draw_straight(canvas, flight.head, stroke, (0, 0))
        for sign, at in signs:
            stamp(canvas, sign, at)
