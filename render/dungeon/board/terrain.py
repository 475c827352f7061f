"""One square of each kind of ground."""

from functools import lru_cache
from random import Random

from PIL import Image

from render.dungeon.board.layout import CELL
from render.dungeon.cards.signs import edged
from render.dungeon.theme import DEEP, STONE
from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Sprite, stamp
from rules.dungeon.model.content import Terrain
from rules.dungeon.model.terms import Ground

VARIANTS = 8
_MUD: Colour = (156, 112, 72)
_THICKET: Colour = (36, 104, 60)
_SQUARE = (0, 0, CELL, CELL)
_MIDDLE = (CELL / 2, CELL / 2)


@lru_cache(maxsize=96)
def flagstone(floor: Colour, variant: int, *, dark: bool) -> Sprite:
    pen, whim = Pen((CELL, CELL)), Random(variant)
    face = mix(floor, (120, 72, 48), 0.1 * dark)
    worn = mix(face, (120, 72, 48), 0.2)
    pen.box(_SQUARE, mix(floor, (96, 56, 56), 0.36))
    pen.box((2, 2, CELL - 1, CELL - 1), mix(face, WHITE, 0.4), 9)
    pen.box((2, 6, CELL - 1, CELL - 1), face, 9)
    x, y = whim.randrange(14, 40), whim.randrange(18, 44)
    if variant == 0:
        pen.line([(x, y), (x + 8, y + 7), (x + 6, y + 14), (x + 16, y + 19)], worn, 2)
    elif variant < 4:
        for dx, dy, radius in ((0, 0, 3.5), (10, 5, 2), (3, 11, 1.5))[:variant]:
            pen.disc((x + dx, y + dy), radius, worn)
    return pen.sprite()


def _chasm(pen: Pen, *, brink: bool) -> None:
    pen.box(_SQUARE, mix(DEEP, BLACK, 0.5))
    for drop, colour in ((18, (60, 36, 60)), (0, (124, 80, 68))) if brink else ():
        teeth = [(CELL * n / 6, drop + (12, 22, 14, 26, 10, 19, 12)[n]) for n in range(7)]
        pen.polygon([(0, 0), *teeth, (CELL, 0)], colour)


def _rubble(pen: Pen, whim: Random) -> None:
    pen.box((1, 1, CELL - 1, CELL - 1), _MUD, 12)
    for x, y in ((19, 20), (50, 25), (24, 50), (52, 53)):
        at, radius = (x + whim.uniform(-4, 4), y + whim.uniform(-4, 4)), whim.uniform(6, 11)
        pen.polygon(placed(star(3, 0.85), (at[0], at[1] + 3), radius), mix(_MUD, BLACK, 0.4), 2)
        pen.polygon(placed(star(3, 0.85), at, radius), mix(_MUD, WHITE, 0.45), 1)


def _thicket(pen: Pen) -> None:
    pen.box((1, 1, CELL - 1, CELL - 1), mix(_THICKET, BLACK, 0.35), 12)
    for at in ((20, 20), (50, 20), (20, 50), (50, 50)):
        pen.polygon(placed(star(7, 0.6), at, 20), _THICKET)


def _block(pen: Pen, *, plinth: bool) -> None:
    top = mix(STONE, WHITE, 0.15)
    pen.box(_SQUARE, INK, 8)
    pen.box((3, 3, CELL - 3, CELL - 3), mix(STONE, BLACK, 0.45), 6)
    pen.box((3, 3, CELL - 3, CELL - 17), top, 6)
    if not plinth:
        pen.box((13, 12, CELL - 13, CELL - 26), mix(STONE, BLACK, 0.25), 4)
        pen.box((13, 16, CELL - 13, CELL - 26), STONE, 4)
    for x in (24, 46):
        pen.line([(x, CELL - 15), (x, CELL - 4)], mix(STONE, BLACK, 0.65), 2)


def feature(terrain: Terrain, variant: int, *, brink: bool) -> Image.Image:
    """To lay over a flagstone. `brink` says that the square above is of another kind."""
    effect = bool(terrain.inflicts or terrain.blessing)
    return _feature(terrain.ground, terrain.icon if effect else None, variant % 3, brink=brink)


@lru_cache(maxsize=64)
def _feature(ground: Ground, emblem: str | None, variant: int, *, brink: bool) -> Sprite:
    pen = Pen((CELL, CELL))
    if ground is Ground.CHASM:
        _chasm(pen, brink=brink)
    elif ground is Ground.STRUCTURE:
        _block(pen, plinth=bool(emblem))
    elif ground is Ground.DIFFICULT and emblem:
        _thicket(pen)
    elif ground is Ground.DIFFICULT:
        _rubble(pen, Random(variant))
    sprite = pen.sprite()
    if emblem:
        colour = (168, 232, 96) if ground is Ground.DIFFICULT else GOLD
        stamp(sprite, edged(emblem, 46, colour), (_MIDDLE[0], _MIDDLE[1] - 3))
    return sprite
