"""The heroes on the roads, and the way by which they have just come."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from render.amulet.board.layout import BRIDGE, RIVER, Valley
from render.amulet.cards.cloth import medallion
from render.amulet.cards.signs import seat_piece
from render.amulet.theme import BLOOD, DARK
from render.kit.colours import WHITE
from render.kit.pen import star
from render.kit.seats import seat_colour, token
from render.kit.signs import nested_discs, shape
from render.kit.sprites import Point, Sprite, stamp
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import Place

FIGURE = 72
_PACE = 25
_HUDDLES = (
    ((0, 0),),
    ((0, -34), (0, 34)),
    ((0, -36), (56, 0), (0, 36)),
    ((0, -34), (64, -34), (0, 34), (64, 34)),
    ((0, -36), (64, -36), (0, 36), (64, 36), (120, 0)),
)
"""By their number: how far each stands towards the river, and down."""


def positions(position: Position, valley: Valley) -> dict[int, Point]:
    players, found = position.world.players, dict[int, Point]()
    for place in {player.place for player in players}:
        here = [seat for seat, player in enumerate(players) if player.place is place]
        x, y = valley.stand(place)
        for at, seat in enumerate(here):
            inward, down = _HUDDLES[len(here) - 1][at]
            if place is Place.TAVERN:
                found[seat] = x + (at - (len(here) - 1) / 2) * min(70, 230 / len(here)), y
            else:
                found[seat] = x + math.copysign(inward, RIVER - x), y + down
    return found


@lru_cache(maxsize=16)
def _footstep(seat: int) -> Sprite:
    return nested_discs(22, [(11, DARK), (9, WHITE), (7, seat_colour(seat))])


def _paces(valley: Valley, move: Moved) -> Iterator[Point]:
    start, end = valley.stand(move.origin), valley.stand(move.place)
    bends = [] if start[0] == end[0] else [(start[0], BRIDGE), (end[0], BRIDGE)]
    for (x, y), (far_x, far_y) in pairwise([start, *bends, end]):
        steps = round(math.dist((x, y), (far_x, far_y)) / _PACE)
        for n in range(steps):
            yield x + (far_x - x) * n / steps, y + (far_y - y) * n / steps


def draw_trails(canvas: Image.Image, valley: Valley, moves: Collection[Moved]) -> None:
    for lane, move in enumerate(moves):
        aside = (lane - (len(moves) - 1) / 2) * 10
        for x, y in _paces(valley, move):
            stamp(canvas, _footstep(move.seat), (x + aside, y + aside))
        x, y = valley.stand(move.origin)
        stamp(canvas, token(move.seat, 36), (x + aside, y + aside))


def draw_figures(
    canvas: Image.Image, position: Position, valley: Valley, moved: Collection[int]
) -> None:
    standing = positions(position, valley)
    for seat in moved:
        stamp(canvas, shape(star(12, 0.8), 104, WHITE, DARK, 2), standing[seat])
    for seat in sorted(standing):
        stamp(canvas, seat_piece(position, seat, FIGURE), standing[seat])
    for seat, (x, y) in sorted(standing.items()):
        if position.world.players[seat].fight:
            stamp(canvas, medallion("crossed-swords", 40, BLOOD, WHITE), (x + 24, y - 26))
