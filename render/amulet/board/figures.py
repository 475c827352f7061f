"""The players' figures: where each stands, its name, and the way that it came."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

from render.amulet.board.layout import Valley
from render.amulet.cards.cloth import pill
from render.amulet.cards.signs import seat_piece
from render.amulet.theme import DARK
from render.kit.arrows import Stroke, draw_route
from render.kit.colours import WHITE, readable_on
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, blank, stamp
from render.kit.text import BOLD, label, player_name
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import Place

FIGURE = 80
_TAG_WIDTH, _TAG_DROP = 168, 56
_OFFSETS = (
    ((0, 0),),
    ((-32, -8), (32, 8)),
    ((-34, -22), (34, -22), (0, 26)),
    ((-34, -24), (34, -24), (-34, 28), (34, 28)),
    ((-52, -24), (0, -24), (52, -24), (-30, 28), (30, 28)),
)
"""By their number. The last stands in front."""


def positions(position: Position, valley: Valley, actors: Collection[int] = ()) -> dict[int, Point]:
    """From the back to the front, where the `actors` are."""
    players, found = position.world.players, dict[int, Point]()
    seats = sorted(range(len(players)), key=lambda seat: seat in actors)
    for seat in seats:
        place = players[seat].place
        here = [other for other in seats if players[other].place is place]
        (x, y), at = valley.stand(place), here.index(seat)
        across, down = _OFFSETS[len(here) - 1][at]
        if place is Place.TAVERN:
            across, down = (2 * at - len(here) + 1) * 28, 0
        found[seat] = x + across, y + down
    return found


@lru_cache(maxsize=64)
def _tag(name: str, seat: int) -> Sprite:
    colour = seat_colour(seat)
    words = label(player_name(name, seat), readable_on(colour), BOLD, _TAG_WIDTH - 20)
    return pill([words], colour, DARK)


def named_figure(position: Position, seat: int, name: str) -> Sprite:
    """The figure is in its middle."""
    sprite = blank((_TAG_WIDTH, 2 * _TAG_DROP + 48))
    x, y = sprite.width / 2, sprite.height / 2
    stamp(sprite, _tag(name, seat), (x, y + _TAG_DROP))
    stamp(sprite, seat_piece(position, seat, FIGURE), (x, y))
    return sprite


def figures(
    position: Position, valley: Valley, names: Sequence[str], actors: Collection[int]
) -> dict[int, tuple[Sprite, Point]]:
    """In a crowd there is room only for the name of an actor who stands in front."""
    places = [player.place for player in position.world.players]
    standing = positions(position, valley, actors)
    front = {places[seat]: seat for seat in standing}
    found = {}
    for seat, at in standing.items():
        named = places.count(places[seat]) == 1 or (seat in actors and front[places[seat]] == seat)
        piece = seat_piece(position, seat, FIGURE)
        found[seat] = named_figure(position, seat, names[seat]) if named else piece, at
    return found


def trail(seat: int) -> Stroke:
    return Stroke(seat_colour(seat), WHITE, 14, 34)


def clearance(way: Sequence[Point]) -> float:
    """How far short an arrow stops. One that comes from far below stops at the figure's name."""
    last_leg = way[-2:]
    return _TAG_DROP + 26 if last_leg[0][1] - last_leg[-1][1] > 2 * _TAG_DROP else FIGURE / 2


def draw_trail(canvas: Image.Image, valley: Valley, move: Moved) -> None:
    """From a small copy of the figure's shape."""
    way = valley.way(move.origin, move.place)
    draw_route(canvas, way, trail(move.seat), (0, clearance(way)))
    stamp(canvas, token(move.seat, 40), way[0])
