"""Colours and sizes, and each dungeon's own look."""

from typing import NamedTuple

from render.kit.backgrounds import Pattern, bricks, framed_wall, maze, rocks
from render.kit.captions import CAPTION_HEIGHT
from render.kit.colours import BLACK, Colour, mix
from render.kit.fonts import Face
from render.kit.page import WIDTH
from render.kit.pen import Pen
from render.kit.sprites import Size
from render.kit.text import Style

BLOOD: Colour = (208, 32, 44)
HERB: Colour = (24, 140, 72)
BRIGHT_BLOOD: Colour = (255, 92, 92)
BRASS: Colour = (150, 92, 12)

MARGIN = 14
GAP = 12
MIDDLE = WIDTH // 2
SIZE = WIDTH, WIDTH
"""Of the board. Square, since a desktop shows a taller picture smaller."""
HEADER = CAPTION_HEIGHT
"""The band at the top, which an animation's captions cover."""

ROOM = (254, 224)
PLATE = (416, 86)
CORNER = 16
HALO = 6
"""How far a highlight reaches beyond what it surrounds."""
TITLE = Style(Face.TITLE, 42)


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
    "mines-labyrinth": Decor(maze, (96, 58, 56), (184, 148, 120), (136, 240, 176), "candle-fire"),
}
_ELSEWHERE = Decor(rocks, (64, 84, 100), (140, 156, 168), (255, 196, 96), "lantern-flame")


def decor_of(dungeon: str) -> Decor:
    return _DECORS.get(dungeon, _ELSEWHERE)


def dungeon_wall(decor: Decor, size: Size) -> Pen:
    return framed_wall(decor.pattern, size, decor.stone, mix(decor.floor, BLACK, 0.3))
