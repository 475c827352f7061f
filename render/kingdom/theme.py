"""Colours and sizes, and each dungeon's own look."""

from typing import NamedTuple

from render.kit.backgrounds import Pattern, bricks, framed_wall, maze, rocks
from render.kit.colours import BLACK, Colour, mix
from render.kit.fonts import Face
from render.kit.pen import Pen
from render.kit.sprites import WIDTH, Size
from render.kit.text import Style

BLOOD: Colour = (208, 32, 44)
HERB: Colour = (24, 140, 72)
BRASS: Colour = (150, 92, 12)

MARGIN = 24
GAP = 14
MIDDLE = WIDTH // 2

ROOM = (408, 154)
BAND = 92
"""The coloured strip at a room's left."""
TEXT_LEFT = BAND + 12
TEXT_WIDTH = ROOM[0] - TEXT_LEFT - 12
LINES = (31, 69, 122)
"""The middles of a room's three lines."""

PLATE = ((WIDTH - 2 * MARGIN - GAP) // 2, 112)
LEGEND = 62
BEND = 64
"""The radius of the corridor's two ends."""
CORNER = 14
HALO = 6
"""How far a highlight reaches beyond what it surrounds."""
TITLE = Style(Face.TITLE, 38)
SIGN_WIDTH = MIDDLE - ROOM[0] // 2 - GAP - MARGIN
"""Of the two signs that flank the top room."""


class Decor(NamedTuple):
    pattern: Pattern
    stone: Colour
    floor: Colour
    light: Colour
    lamp: str


_DECORS = {
    "hateskull": Decor(bricks, (76, 64, 108), (148, 136, 172), (255, 168, 64), "torch"),
    "mines": Decor(rocks, (104, 70, 46), (176, 136, 92), (136, 240, 176), "crystal-cluster"),
    "labyrinth": Decor(maze, (48, 88, 76), (184, 176, 132), (255, 224, 128), "lit-candelabra"),
}
_ELSEWHERE = Decor(rocks, (64, 84, 100), (140, 156, 168), (255, 196, 96), "lantern-flame")


def decor_of(dungeon: str) -> Decor:
    return _DECORS.get(dungeon, _ELSEWHERE)


def dungeon_wall(decor: Decor, size: Size) -> Pen:
    return framed_wall(decor.pattern, size, decor.stone, mix(decor.floor, BLACK, 0.3))
