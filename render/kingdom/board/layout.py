"""Where things are on the board: rooms round a looped corridor, and the scores inside it."""

import math
from functools import lru_cache

from render.kingdom.theme import GAP, MARGIN, MIDDLE, PLATE, ROOM, SIZE
from render.kit.page import WIDTH
from render.kit.sprites import Point, Rect, Sprite

Piece = tuple[Sprite, Point]
"""A sprite, and where its middle goes."""

_ACROSS, _DOWN = ROOM[0] + GAP, ROOM[1] + GAP
_ROWS = [SIZE[1] - MARGIN - ROOM[1] / 2 - row * _DOWN for row in (3, 2, 1, 0)]
_SIDE = WIDTH / 2 - MARGIN - ROOM[0] / 2
_AT_THE_TOP, _AT_EACH_SIDE = 3, 2
CENTRE = MIDDLE, (_ROWS[1] + _ROWS[2]) / 2

_RIM, _BEND = 14, 40
_HALF_WIDTH, _HALF_HEIGHT = 240 - _BEND, 212 - _BEND
"""Of the corridor's straight parts."""
LAP = 4 * (_HALF_WIDTH + _HALF_HEIGHT) + math.tau * _BEND
_BENDS = [
    first + math.tau * _BEND * part / 16
    for half in (0, LAP / 2)
    for first in (half + _HALF_WIDTH, half + LAP / 4 + _HALF_HEIGHT)
    for part in range(5)
]
"""Distances along the corridor between which it can be taken for straight."""


def along(distance: float) -> Point:
    """The point of the corridor that far clockwise from the middle of its top."""
    distance %= LAP
    if distance > LAP / 2:
        x, y = along(LAP - distance)
        return WIDTH - x, y
    if distance > LAP / 4:
        x, y = along(LAP / 2 - distance)
        return x, 2 * CENTRE[1] - y
    across = min(distance, _HALF_WIDTH)
    angle = min((distance - across) / _BEND, math.pi / 2)
    down = distance - across - angle * _BEND
    x, y = across + _BEND * math.sin(angle), down - _HALF_HEIGHT - _BEND * math.cos(angle)
    return CENTRE[0] + x, CENTRE[1] + y


def stretch(start: float, length: float, step: int) -> list[Point]:
    """Of the corridor, in few points. `step` is 1 for clockwise and -1 for counterclockwise."""
    ahead = ((bend - start) * step % LAP for bend in _BENDS)
    bends = sorted(gone for gone in ahead if 1 < gone < length - 1)
    return [along(start + step * gone) for gone in (0, *bends, length)]


def _row(count: int, y: float) -> list[Point]:
    return [(MIDDLE + (place - (count - 1) / 2) * _ACROSS, y) for place in range(count)]


class Layout:
    """Three rooms at the top, two down each side, and the rest along the bottom."""

    def __init__(self, tiles: int, seats: int) -> None:
        self.tiles, self.seats = tiles, seats
        left, *top = _row(_AT_THE_TOP, _ROWS[0])
        foot = _row(tiles - _AT_THE_TOP - 2 * _AT_EACH_SIDE, _ROWS[3])
        down = [(MIDDLE + _SIDE, y) for y in _ROWS[1:3]]
        up = [(MIDDLE - _SIDE, y) for y in _ROWS[2:0:-1]]
        self.rooms: list[Point] = [*top, *down, *reversed(foot), *up, left]
        """The middle of each tile's."""
        self._distances = [
            min(range(int(LAP)), key=lambda gone: math.dist(along(gone), room))
            for room in self.rooms
        ]
        self.alcoves = [
            (x, y)
            for first, y in (left, foot[0])
            if (bare := first - ROOM[0] / 2) > _ACROSS / 2
            for x in (bare / 2 + 2, WIDTH - bare / 2 - 2)
        ]
        """The middles of the bare wall in the corners."""

    def plate(self, place: int) -> Point:
        """Of the scores, which go down from the leader's in place 0."""
        pitch = PLATE[1] + (4 if self.seats > 3 else 20)
        return CENTRE[0], CENTRE[1] + (place - (self.seats - 1) / 2) * pitch

    def stand(self, tile: int) -> Point:
        """Where a hero's figure stands: on a card, over the art."""
        x, y = self.rooms[tile]
        return x, y - 38

    def interior(self, tile: int) -> Rect:
        """The room without its rim."""
        (x, y), across, down = self.rooms[tile], ROOM[0] // 2 - _RIM, ROOM[1] // 2 - _RIM
        return round(x - across), round(y - down), round(x + across), round(y + down)

    def doorway(self, tile: int) -> Rect:
        """A small box on the room's edge, where that is nearest to the corridor."""
        (x, y), (left, top, right, bottom) = self.node(tile), self.interior(tile)
        x = round(min(max(x, left - _RIM), right + _RIM))
        y = round(min(max(y, top - _RIM), bottom + _RIM))
        return x - _RIM, y - _RIM, x + _RIM, y + _RIM

    def last_line(self, tile: int) -> Point:
        """Of a hero's room, where news of their points takes the place of the hero's name."""
        x, y = self.rooms[tile]
        return x, y + ROOM[1] / 2 - 26

    def corner(self, tile: int) -> Point:
        """For a badge's top left corner."""
        x, y = self.rooms[tile]
        return x - ROOM[0] / 2 - 4, y - ROOM[1] / 2 - 6

    def distance(self, tile: int) -> float:
        """How far along the corridor the tile's door is."""
        return self._distances[tile]

    def node(self, tile: int) -> Point:
        return along(self.distance(tile))


@lru_cache(maxsize=8)
def layout_for(tiles: int, seats: int) -> Layout:
    """Shared, so that a layout can be part of a sprite's cache key."""
    return Layout(tiles, seats)
