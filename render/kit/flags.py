"""The letters that tie a panel's choices to places in its picture."""

from functools import lru_cache

from render.kit.colours import INK, Colour
from render.kit.pen import Pen
from render.kit.sprites import Size, Sprite, stamp
from render.kit.text import Style, label

FLAG: Colour = (96, 244, 255)
"""No seat and no piece has this colour."""


@lru_cache(maxsize=128)
def flag(tag: str, size: Size) -> Sprite:
    width, height = size
    pen = Pen(size)
    pen.box((0, 0, width, height), INK, 10)
    pen.box((2, 2, width - 2, height - 2), FLAG, 8)
    sprite = pen.sprite()
    letter = label(tag, INK, Style(size=min(height, round(width * 1.15))), width - 6)
    stamp(sprite, letter, (width / 2, height / 2))
    return sprite
