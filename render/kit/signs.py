"""Small signs: shapes, a sign with its amount, and the lettered flags of choices."""

import math
from functools import lru_cache

from PIL import ImageFilter, ImageOps

from render.kit.colours import INK, WHITE, Colour
from render.kit.pen import Outline, Pen, nested_boxes, placed
from render.kit.sprites import Size, Sprite, bearing, row, tinted
from render.kit.text import LEGIBLE, Style, label

FLAG: Colour = (96, 244, 255)
"""No seat and no piece has this colour."""
_CROSS: Colour = (220, 28, 52)
HEART_OUTLINE: Outline = tuple(
    (
        math.sin(t) ** 3,
        (5 * math.cos(2 * t) + 2 * math.cos(3 * t) + math.cos(4 * t) - 13 * math.cos(t) - 2.5) / 15,
    )
    for t in (math.tau * step / 32 for step in range(32))
)


@lru_cache(maxsize=128)
def shape(
    outline: Outline, size: int, colour: Colour, rim: Colour = INK, width: float = 3
) -> Sprite:
    pen = Pen((size, size), zoom=4)
    corners = placed(outline, pen.middle, size / 2 - width)
    pen.polygon(corners, rim, width)
    pen.polygon(corners, colour)
    return pen.sprite()


@lru_cache(maxsize=16)
def cross(side: int) -> Sprite:
    """Over something that is gone."""
    pen, near, far = Pen((side, side), zoom=2), side * 0.14, side * 0.86
    for colour, width in ((WHITE, side * 0.04 + 8), (_CROSS, side * 0.04 + 4)):
        pen.line([(near, near), (far, far)], colour, width)
        pen.line([(near, far), (far, near)], colour, width)
    return pen.sprite()


def outlined(sprite: Sprite, colour: Colour = INK, width: int = 3) -> Sprite:
    """So that it reads on any ground."""
    mask = ImageOps.expand(sprite.getchannel("A"), width)
    spread = mask.filter(ImageFilter.BoxBlur(width)).point(lambda level: min(255, level * 8))
    return bearing(tinted(spread, colour), sprite)


def tally(sign: Sprite, amount: int | str, colour: Colour = WHITE, size: int = LEGIBLE) -> Sprite:
    return row([sign, label(str(amount), colour, Style(size=size))], size // 7)


@lru_cache(maxsize=128)
def flag(tag: str, size: Size) -> Sprite:
    """The letter that ties one of a panel's choices to a place in its picture."""
    width, height = size
    letter = label(tag, INK, Style(size=min(height, round(width * 1.15))), width - 6)
    return bearing(nested_boxes(size, (0, INK, 10), (2, FLAG, 8)).sprite(), letter)
