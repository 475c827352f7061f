"""The small signs: life, moons, actions, skill tokens, damage."""

from functools import lru_cache

from PIL import ImageChops

from render.gargoyles.theme import BLOOD, DARK, DIM, HEART, LAMP, MIST, MOON, REACH, SLATE
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, WHITE, Colour, mix, readable_on
from render.kit.pen import Outline, Pen, nested_discs, placed, star
from render.kit.signs import HEART_OUTLINE, shape
from render.kit.sprites import Sprite, bearing, row
from render.kit.text import LEGIBLE, number_label

_DIAMOND: Outline = ((0, -1), (1, 0), (0, 1), (-1, 0))
_BOLT: Outline = ((0.3, -1), (-0.6, 0.2), (-0.1, 0.2), (-0.3, 1), (0.6, -0.2), (0.1, -0.2))


def heart(size: int, *, full: bool = True) -> Sprite:
    return shape(HEART_OUTLINE, size, HEART if full else SLATE, DARK)


@lru_cache(maxsize=32)
def actions(count: int, size: int) -> Sprite:
    return row([shape(_DIAMOND, size, REACH, DARK)] * count, -2)


@lru_cache(64)
def skill_token(size: int) -> Sprite:
    pen = nested_discs(size, (size / 2, DARK), (size / 2 - 2, GOLD))
    pen.polygon(placed(_BOLT, pen.middle, size * 0.36), DARK)
    return pen.sprite()


@lru_cache(64)
def moon(size: int, *, risen: bool = True) -> Sprite:
    if not risen:
        return nested_discs(size, (size / 2 - 2, DIM), (size / 2 - 5, DARK)).sprite()
    sprite, bite = nested_discs(size, (size / 2 - 1, MOON)).sprite(), Pen((size, size))
    bite.disc((size * 0.8, size * 0.34), size * 0.34, WHITE)
    sprite.putalpha(ImageChops.subtract(sprite.getchannel("A"), bite.sprite().getchannel("A")))
    return sprite


@lru_cache(64)
def counter(number: int, colour: Colour, rim: Colour = DARK) -> Sprite:
    digits = number_label(number, readable_on(colour), LEGIBLE, 36)
    return bearing(box_sprite((max(digits.width + 12, 32), 35), colour, rim, 2, 11), digits)


@lru_cache(64)
def burst(damage: int) -> Sprite:
    """A blow that landed; or in grey, one that did nothing."""
    colour, rim = (mix(BLOOD, DARK, 0.4), LAMP) if damage else (SLATE, MIST)
    return bearing(shape(star(10, 0.8), 52, colour, rim), number_label(-damage, WHITE, LEGIBLE, 32))
