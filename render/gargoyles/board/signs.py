"""The small signs: life, moons, actions, skill tokens, damage."""

from functools import lru_cache

from PIL import Image, ImageChops

from render.gargoyles.theme import (
    BLOOD,
    DARK,
    DIM,
    HEART,
    LAMP,
    MAGIC,
    MIST,
    MOON,
    OUTLINE,
    REACH,
    SLATE,
)
from render.kit.colours import GOLD, WHITE, Colour
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, mirrored, nested_discs, placed, star
from render.kit.signs import HEART_OUTLINE, shape
from render.kit.sprites import Sprite, bearing, row
from render.kit.text import LEGIBLE, Style, label, number_label
from rules.core.text.grammar import signed

_PEAK: Outline = ((0, -0.9), (1, 0.9), (-1, 0.9))
_PLUMP_HEART: Outline = mirrored(
    (0, -0.68),
    (0.25, -0.92),
    (0.6, -0.96),
    (0.9, -0.76),
    (1.02, -0.36),
    (0.92, 0.15),
    (0.55, 0.62),
    (0, 1.02),
)
_DIAMOND: Outline = ((0, -1), (1, 0), (0, 1), (-1, 0))
_TICK: Outline = ((-1, 0.1), (-0.6, -0.3), (-0.25, 0.1), (0.6, -0.9), (1, -0.5), (-0.25, 0.9))
_BOLT: Outline = ((0.3, -1), (-0.6, 0.2), (-0.1, 0.2), (-0.3, 1), (0.6, -0.2), (0.1, -0.2))


def heart(size: int) -> Sprite:
    return shape(HEART_OUTLINE, size, HEART, DARK)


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


@lru_cache(128)
def life_sign(life: int, size: int, *, immune: bool = False) -> Sprite:
    base = shape(_PLUMP_HEART, size, SLATE if immune else BLOOD, WHITE, 2)
    height = round(size * (0.88 if life < 10 else 0.7))
    digits = number_label(life, WHITE, height, round(size * 0.7))
    return bearing(base, digits, (size / 2, size * 0.45))


@lru_cache(64)
def burst(damage: int, size: int) -> Sprite:
    """The minus is drawn, since the font's is too thin for a phone."""
    minus = Image.new("RGBA", (round(size * 0.24), round(size * 0.14)), DARK)
    digits = number_label(damage, DARK, round(size * 0.72), size // 2)
    return bearing(shape(star(10, 0.86), size, LAMP, DARK), row([minus, digits], 1))


@lru_cache(32)
def gain(amount: int, size: int) -> Sprite:
    disc = nested_discs(size, (size / 2, DARK), (size / 2 - 3, REACH)).sprite()
    return bearing(disc, label(signed(amount), DARK, Style(size=round(size * 0.62)), size - 12))


@lru_cache(8)
def stun(size: int) -> Sprite:
    disc = nested_discs(size, (size / 2, DARK), (size / 2 - 2, MAGIC))
    return bearing(disc.sprite(), label("Z", DARK, Style(size=max(LEGIBLE, round(size * 0.9)))))


@lru_cache(8)
def grave(size: int) -> Sprite:
    disc = nested_discs(size, (size / 2, MIST), (size / 2 - 3, DARK))
    return bearing(disc.sprite(), icon("skull", round(size * 0.6), MIST))


@lru_cache(32)
def height_sign(height: int, ink: Colour) -> Sprite:
    return row([shape(_PEAK, 18, ink, ink, 1), label(str(height), ink)], 2)


@lru_cache(maxsize=8)
def tick(size: int) -> Sprite:
    return shape(_TICK, size, OUTLINE, DARK)


@lru_cache(maxsize=8)
def danger_corner(size: int) -> Sprite:
    """For a square's top right."""
    pen = Pen((size, size))
    for side, colour in ((size, DARK), (size - 5, HEART)):
        pen.polygon([(size - side, 0), (size, 0), (size, side)], colour)
    return pen.sprite()
