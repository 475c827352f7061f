"""The players' figures: where each stands, its name, and the way that it came."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import copysign

from PIL import Image

from render.amulet.board.layout import RIVER, Valley
from render.amulet.cards.cloth import pill
from render.amulet.cards.signs import emblem_of
from render.amulet.theme import DARK
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import readable_on
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, bearing, blank, corner_of, stamp
from render.kit.text import BOLD, Style, player_name, sentence
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import Place

FIGURE = 80
_BYSTANDER, _ASIDE = 64, 44
_TAG_WIDTH, _TAG_DROP = 140, 56
_OFFSETS = (
    ((0, 0),),
    ((-32, -8), (32, 8)),
    ((-34, -22), (34, -22), (0, 26)),
    ((-34, -24), (34, -24), (-34, 28), (34, 28)),
    ((-52, -24), (0, -24), (52, -24), (-30, 28), (30, 28)),
)
"""By their number. The last stands in front."""


def positions(
    position: Position, valley: Valley, actors: Collection[int] = (), aside: Collection[int] = ()
) -> dict[int, Point]:
    """From the back to the front, where the `actors` are. Those `aside` line the road."""
    players, found = position.world.players, dict[int, Point]()
    seats = sorted(range(len(players)), key=lambda seat: seat in actors)
    for seat in seats:
        place = players[seat].place
        here = [s for s in seats if players[s].place is place and (s in aside) == (seat in aside)]
        (x, y), at = valley.stand(place), here.index(seat)
        across, down = _OFFSETS[len(here) - 1][at]
        in_line = at - (len(here) - 1) / 2
        if place is Place.TAVERN:
            across, down = round(in_line * 56), _ASIDE if seat in aside else 0
        elif seat in aside:
            across, down = round(copysign(_ASIDE, x - RIVER)), round(in_line * _ASIDE)
        found[seat] = x + across, y + down
    return found


@lru_cache(maxsize=10)
def _tagged(name: str, seat: int, emblem: str | None) -> Sprite:
    colour = seat_colour(seat)
    words = sentence(player_name(name, seat), readable_on(colour), BOLD, _TAG_WIDTH - 20)
    tag = pill([words], colour, DARK)
    sprite = blank((max(tag.width, FIGURE), 2 * _TAG_DROP + tag.height))
    sprite.paste(tag, corner_of(tag, (sprite.width / 2, sprite.height), "mb"))
    stamp(sprite, token(seat, FIGURE, emblem), (sprite.width / 2, sprite.height / 2))
    return sprite


def named_figure(position: Position, seat: int, name: str) -> Sprite:
    """The figure is in its middle."""
    return _tagged(name, seat, emblem_of(position, seat))


@lru_cache(maxsize=10)
def _initialled(name: str, seat: int, size: int) -> Sprite:
    initial = player_name(name, seat)[0]
    letter = sentence(initial, readable_on(seat_colour(seat)), Style(size=size // 2 + 4), size)
    return bearing(token(seat, size), letter)


def figures(
    position: Position,
    valley: Valley,
    names: Sequence[str],
    actors: Collection[int],
    passed: Collection[Place],
) -> dict[int, tuple[Sprite, Point]]:
    """Others step off the road at the places that an actor has `passed`.

    They bear only an initial, as do all in a crowd but an actor who stands in front.
    """
    places = [player.place for player in position.world.players]
    aside = {seat for seat, place in enumerate(places) if place in passed and seat not in actors}
    standing = positions(position, valley, actors, aside)
    front = {places[seat]: seat for seat in standing}
    found = {}
    for seat, at in standing.items():
        if seat in aside:
            sprite = _initialled(names[seat], seat, _BYSTANDER)
        elif places.count(places[seat]) == 1 or (seat in actors and front[places[seat]] == seat):
            sprite = named_figure(position, seat, names[seat])
        else:
            sprite = _initialled(names[seat], seat, FIGURE)
        found[seat] = sprite, at
    return found


def trail(seat: int) -> Stroke:
    return Stroke(seat_colour(seat), readable_on(seat_colour(seat)), 14, 34)


def clearance(way: Sequence[Point]) -> float:
    """How far short an arrow stops. One that comes from far below stops at the figure's name."""
    last_leg = way[-2:]
    return _TAG_DROP + 26 if last_leg[0][1] - last_leg[-1][1] > 2 * _TAG_DROP else FIGURE / 2


def draw_trail(canvas: Image.Image, valley: Valley, move: Moved) -> None:
    """From a small copy of the figure's shape."""
    way = valley.way(move.origin, move.place)
    draw_route(canvas, way, trail(move.seat), (0, clearance(way)))
    stamp(canvas, token(move.seat, 40), way[0])
