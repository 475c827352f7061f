"""The small signs: life, moons, actions, skill tokens, damage."""

from functools import lru_cache

from PIL import ImageChops

from render.gargoyles.theme import BLOOD, DARK, DIM, HEART, LAMP, MIST, MOON, REACH, SLATE
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, WHITE, Colour, mix, readable_on
from render.kit.pen import Outline, Pen, placed, star
from render.kit.signs import HEART_OUTLINE, shape
from render.kit.sprites import Sprite, row, stamp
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
    pen, middle = Pen((size, size)), (size / 2, size / 2)
    pen.disc(middle, size / 2, DARK)
    pen.disc(middle, size / 2 - 2, GOLD)
    pen.polygon(placed(_BOLT, middle, size * 0.36), DARK)
    return pen.sprite()


@lru_cache(64)
def moon(size: int, *, risen: bool = True) -> Sprite:
    pen, bite, middle = Pen((size, size)), Pen((size, size)), (size / 2, size / 2)
    if not risen:
        pen.disc(middle, size / 2 - 2, DIM)
        pen.disc(middle, size / 2 - 5, DARK)
        return pen.sprite()
    pen.disc(middle, size / 2 - 1, MOON)
    bite.disc((size * 0.8, size * 0.34), size * 0.34, WHITE)
    sprite = pen.sprite()
    sprite.putalpha(ImageChops.subtract(sprite.getchannel("A"), bite.sprite().getchannel("A")))
    return sprite


@lru_cache(64)
def counter(number: int, colour: Colour, rim: Colour = DARK) -> Sprite:
    digits = number_label(number, readable_on(colour), LEGIBLE, 36)
    width, height = max(digits.width + 12, 32), 35
    sprite = box_sprite((width, height), colour, rim, 2, 11)
    stamp(sprite, digits, (width / 2, height / 2))
    return sprite


@lru_cache(64)
def burst(damage: int) -> Sprite:
    """A blow that landed; or in grey, one that did nothing."""
    size, colour = 52, LAMP if damage else MIST
    sprite = shape(star(10, 0.8), size, mix(BLOOD, DARK, 0.4) if damage else SLATE, colour).copy()
    stamp(sprite, number_label(-damage, WHITE, LEGIBLE, 32), (size / 2, size / 2))
    return sprite
