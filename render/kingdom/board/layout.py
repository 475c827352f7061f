"""Where things are on the board: rooms round a looped corridor, and the scores below."""

import math
from functools import lru_cache

from render.kingdom.theme import BEND, GAP, LEGEND, MARGIN, MIDDLE, PLATE, ROOM
from render.kit.sprites import WIDTH, Point

_PITCH = ROOM[1] + GAP


class Layout:
    """One room at the top, a column down each side, and one or two rooms to close the ring."""

    def __init__(self, tiles: int, seats: int) -> None:
        self.tiles, self.seats = tiles, seats
        self._feet = 1 + tiles % 2
        self._side = (tiles - 1 - self._feet) // 2
        self.foot = MARGIN + (self._side + 1) * _PITCH
        """The top of the lowest rooms."""
        self.legend = self.foot + ROOM[1] + LEGEND // 2 + 4
        self._plates = self.foot + ROOM[1] + LEGEND + 8
        height = self._plates + math.ceil(seats / 2) * (PLATE[1] + GAP) - GAP + MARGIN
        self.size = WIDTH, height
        self.top_bend = MARGIN + _PITCH + 30 + BEND
        self.bottom_bend = self.foot - GAP - (28 if self._feet == 1 else 18) - BEND
        self._straight = self.bottom_bend - self.top_bend
        self.lap = 2 * (self._straight + math.pi * BEND)

    def room(self, tile: int) -> tuple[int, int]:
        """Its top left corner."""
        if tile == 0:
            return MIDDLE - ROOM[0] // 2, MARGIN
        if tile <= self._side:
            return WIDTH - MARGIN - ROOM[0], MARGIN + tile * _PITCH
        if self.tiles - tile <= self._side:
            return MARGIN, MARGIN + (self.tiles - tile) * _PITCH
        if self._feet == 1:
            return MIDDLE - ROOM[0] // 2, self.foot
        return MIDDLE + (GAP // 2 if tile < self.tiles / 2 else -GAP // 2 - ROOM[0]), self.foot

    def plate(self, seat: int) -> tuple[int, int]:
        top = self._plates + seat // 2 * (PLATE[1] + GAP)
        if seat == self.seats - 1 and seat % 2 == 0:
            return MIDDLE - PLATE[0] // 2, top
        return MARGIN + seat % 2 * (PLATE[0] + GAP), top

    def along(self, distance: float) -> Point:
        """The point of the corridor that far clockwise from its top."""
        distance %= self.lap
        if distance > self.lap / 2:
            x, y = self.along(self.lap - distance)
            return WIDTH - x, y
        down = min(max(distance - math.pi * BEND / 2, 0), self._straight)
        angle = (distance - down) / BEND
        return MIDDLE + BEND * math.sin(angle), self.top_bend + down - BEND * math.cos(angle)

    def distance(self, tile: int) -> float:
        """How far along the corridor the tile's node is."""
        if tile > self.tiles / 2:
            return self.lap - self.distance(self.tiles - tile)
        if tile == 0:
            return 0
        foot = self.lap / 2 - (self._feet - 1) * 50
        if tile > self._side:
            return foot
        first, last = 122, foot - (122 if self._feet == 1 else 96)
        return first + (last - first) * (tile - 1) / (self._side - 1)

    def node(self, tile: int) -> Point:
        return self.along(self.distance(tile))

    def door(self, tile: int) -> Point:
        """Where the passage from the tile's node goes under its room."""
        (x, y), (left, top) = self.node(tile), self.room(tile)
        return min(max(x, left + 8), left + ROOM[0] - 8), min(max(y, top + 8), top + ROOM[1] - 8)


@lru_cache(maxsize=8)
def layout_for(tiles: int, seats: int) -> Layout:
    """Shared, so that a layout can be part of a sprite's cache key."""
    return Layout(tiles, seats)
