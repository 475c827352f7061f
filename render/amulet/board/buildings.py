"""A little picture of each location, drawn on a square of 100 by 100."""

from collections.abc import Callable

from render.amulet.theme import ARCANE, BLOOD, DARK, WOOD
from render.kit.colours import GOLD, PAPER, Colour, mix
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Point, Sprite
from rules.amulet.model.terms import Place

STONE: Colour = (176, 176, 184)
ROCK: Colour = (116, 110, 120)
TILES: Colour = (186, 72, 52)
THATCH: Colour = (216, 168, 76)
SHINGLE: Colour = (62, 84, 140)
TIMBER: Colour = (140, 96, 56)


class Sketch:
    def __init__(self, side: int) -> None:
        self.pen, self.scale = Pen((side, side)), side / 100

    def shape(self, colour: Colour, *points: Point, edged: bool = True) -> None:
        corners = [(x * self.scale, y * self.scale) for x, y in points]
        if edged:
            self.pen.polygon(corners, DARK, 2)
        self.pen.polygon(corners, colour)

    def wall(self, colour: Colour, left: float, top: float, right: float, foot: float = 95) -> None:
        self.shape(colour, (left, top), (right, top), (right, foot), (left, foot))
        shade = right - (right - left) / 5
        corners = (shade, top), (right, top), (right, foot), (shade, foot)
        self.shape(mix(colour, DARK, 0.2), *corners, edged=False)

    def roof(
        self, colour: Colour, left: float, top: float, right: float, eaves: float, ridge: float = 0
    ) -> None:
        x = (left + right) / 2
        self.shape(colour, (left, eaves), (x - ridge, top), (x + ridge, top), (right, eaves))
        corners = (x + ridge, top), (right, eaves), (right - (right - left) / 4, eaves)
        self.shape(mix(colour, DARK, 0.22), *corners, edged=False)

    def arch(self, colour: Colour, x: float, top: float, width: float, foot: float = 95) -> None:
        half = width / 2
        curve = (-1, 1), (-0.87, 0.5), (-0.5, 0.13), (0, 0), (0.5, 0.13), (0.87, 0.5), (1, 1)
        points = [(x + dx * half, top + dy * half) for dx, dy in curve]
        self.shape(colour, (x - half, foot), *points, (x + half, foot))

    def windows(self, top: float, *across: float) -> None:
        for x in across:
            self.arch(GOLD, x, top, 6, top + 9)

    def bar(self, colour: Colour, *points: Point, width: float = 2.5) -> None:
        self.pen.line([(x * self.scale, y * self.scale) for x, y in points], colour, width)

    def pennant(self, colour: Colour, x: float, top: float) -> None:
        self.bar(DARK, (x, top), (x, top + 16))
        self.shape(colour, (x, top), (x + 13, top + 4), (x, top + 8))

    def tower(self, left: float, top: float, right: float) -> None:
        third = (right - left + 4) / 5
        for n in (0, 2, 4):
            self.wall(STONE, left - 2 + n * third, top - 6, left - 2 + (n + 1) * third, top + 2)
        self.wall(STONE, left, top, right)

    def cottage(self, roof: Colour, left: float, top: float, foot: float) -> None:
        self.wall(PAPER, left + 4, top + 20, left + 38, foot)
        self.roof(roof, left, top, left + 42, top + 22, 9)
        self.arch(WOOD, left + 14, foot - 14, 8, foot)
        self.windows(foot - 15, left + 28)


def _lair(s: Sketch) -> None:
    s.shape(ROCK, (3, 95), (12, 52), (28, 38), (42, 12), (60, 28), (72, 22), (88, 54), (97, 95))
    s.shape(STONE, (28, 38), (42, 12), (46, 34), (36, 46), (14, 60), edged=False)
    s.shape(mix(ROCK, DARK, 0.3), (72, 22), (88, 54), (97, 95), (80, 95), edged=False)
    s.arch(DARK, 50, 48, 44)
    for x in (36, 46, 56):
        s.shape(PAPER, (x, 53), (x + 8, 53), (x + 4, 63), edged=False)
    s.shape(GOLD, (37, 71), (47, 76), (39, 78), edged=False)
    s.shape(GOLD, (63, 71), (53, 76), (61, 78), edged=False)


def _estate(s: Sketch) -> None:
    s.wall(TILES, 74, 26, 81, 50)
    s.wall(PAPER, 7, 54, 93)
    s.roof(SHINGLE, 3, 34, 97, 56, 36)
    s.wall(PAPER, 35, 36, 65)
    s.roof(SHINGLE, 30, 12, 70, 38)
    s.windows(44, 44, 56)
    for top in (62, 79):
        s.windows(top, 15, 27, 73, 85)
    s.arch(WOOD, 50, 70, 14)


def _dungeon(s: Sketch) -> None:
    s.shape(ROCK, (4, 95), (8, 36), (20, 36), (20, 24), (36, 24), (44, 10), (58, 18), (80, 24),
            (80, 40), (92, 44), (96, 95))  # fmt: skip
    s.arch(STONE, 50, 32, 60)
    s.arch(mix(ARCANE, DARK, 0.45), 50, 42, 42)
    for x in (38, 50, 62):
        s.bar(DARK, (x, 46), (x, 94), width=4)
    for y in (62, 78):
        s.bar(DARK, (30, y), (70, y), width=4)
    for x in (12, 88):
        s.bar(WOOD, (x, 64), (x, 78), width=4)
        s.shape(GOLD, (x - 3, 62), (x, 52), (x + 3, 62))


def _castle(s: Sketch) -> None:
    s.pennant(BLOOD, 50, 3)
    s.wall(STONE, 37, 32, 63)
    s.roof(SHINGLE, 33, 15, 67, 34)
    s.wall(STONE, 20, 58, 80)
    s.tower(7, 40, 27)
    s.tower(73, 40, 93)
    s.windows(52, 16, 82)
    s.windows(41, 49)
    s.arch(WOOD, 50, 68, 20)


def _shack(s: Sketch) -> None:
    s.wall(ROCK, 66, 22, 76, 50)
    s.shape(TIMBER, (16, 50), (84, 54), (88, 95), (12, 95))
    for y in (66, 76, 86):
        s.bar(WOOD, (15, y), (85, y + 1))
    s.shape(WOOD, (4, 56), (30, 24), (64, 30), (96, 60))
    s.shape(TIMBER, (34, 34), (48, 36), (46, 46), (31, 44), edged=False)
    s.arch(DARK, 36, 66, 18)
    s.windows(68, 66)


def _shop(s: Sketch) -> None:
    s.wall(PAPER, 48, 66, 90)
    s.roof(ARCANE, 44, 50, 96, 68, 16)
    s.wall(STONE, 18, 44, 54)
    s.roof(mix(ARCANE, DARK, 0.35), 8, 4, 64, 46)
    for centre, radius in (((35, 32), 8), ((76, 24), 9), ((90, 38), 5)):
        s.shape(GOLD, *placed(star(4, 0.4), centre, radius), edged=False)
    s.windows(53, 35)
    s.windows(76, 64, 78)
    s.arch(WOOD, 35, 74, 14)


def _fair(s: Sketch) -> None:
    for colour, left, top, right in ((SHINGLE, 50, 40, 97), (BLOOD, 3, 22, 71)):
        x, eaves, step = (left + right) / 2, top + 32, (right - left) / 5
        s.pennant(GOLD, x, top - 15)
        s.wall(PAPER, left + 5, eaves, right - 5)
        s.shape(colour, (left, eaves), (x, top), (right, eaves))
        for n in (1, 3):
            stripe = (x, top), (left + n * step, eaves), (left + (n + 1) * step, eaves)
            s.shape(PAPER, *stripe, edged=False)
        s.shape(DARK, (x - 8, 95), (x, eaves + 6), (x + 8, 95))


def _village(s: Sketch) -> None:
    s.cottage(TILES, 30, 14, 58)
    s.cottage(THATCH, 3, 48, 92)
    s.cottage(THATCH, 55, 52, 95)


def _monastery(s: Sketch) -> None:
    s.wall(PAPER, 36, 62, 92)
    s.roof(TILES, 30, 44, 97, 64, 24)
    s.wall(PAPER, 10, 28, 42)
    s.roof(TILES, 5, 4, 47, 30)
    s.arch(DARK, 25, 36, 15, 54)
    s.shape(GOLD, (20, 51), (22, 42), (28, 42), (30, 51), edged=False)
    s.windows(73, 53, 66, 79)
    s.arch(WOOD, 25, 72, 14)


def _tavern(s: Sketch) -> None:
    s.wall(STONE, 68, 10, 78, 40)
    s.wall(STONE, 16, 68, 84)
    s.wall(PAPER, 11, 44, 89, 70)
    for x in (24, 50, 76):
        s.bar(WOOD, (x, 45), (x, 69), width=4)
    s.roof(TILES, 4, 16, 96, 46, 26)
    s.windows(53, 37, 63)
    s.windows(77, 28, 72)
    s.arch(WOOD, 50, 75, 15)


_DRAWN: dict[Place, Callable[[Sketch], None]] = {
    Place.LAIR: _lair,
    Place.ESTATE: _estate,
    Place.DUNGEON: _dungeon,
    Place.CASTLE: _castle,
    Place.SHACK: _shack,
    Place.SHOP: _shop,
    Place.FAIR: _fair,
    Place.VILLAGE: _village,
    Place.MONASTERY: _monastery,
    Place.TAVERN: _tavern,
}


def building(place: Place, side: int) -> Sprite:
    sketch = Sketch(side)
    _DRAWN[place](sketch)
    return sketch.pen.sprite()
