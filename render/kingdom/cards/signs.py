"""The small signs: kinds of card, coins, wounds, days and badges."""

import math
from functools import lru_cache
from typing import NamedTuple

from render.kingdom.theme import BLOOD, BRASS, HERB
from render.kit.arrows import swap_arrows
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour, mix, readable_on
from render.kit.pen import Outline, Pen, nested_boxes, nested_discs, placed, star
from render.kit.sprites import Sprite, bearing
from render.kit.text import BOLD, Style, label
from rules.kingdom.model.terms import Kind


class KindStyle(NamedTuple):
    colour: Colour
    outline: Outline


_GEM = ((-0.6, -0.72), (0.6, -0.72), (1.02, -0.2), (0, 0.95), (-1.02, -0.2))
_WARNING = ((-0.2, -0.92), (0.2, -0.92), (1.08, 0.76), (-1.08, 0.76))
_STAR = tuple((x * 1.08, y * 1.04 + 0.04) for x, y in star(5, 0.62))
KIND_STYLES = {
    Kind.MONSTER: KindStyle((160, 36, 44), tuple((x * 1.08, y * 1.02) for x, y in star(8, 0.68))),
    Kind.TREASURE: KindStyle((240, 176, 48), _GEM),
    Kind.TRAP: KindStyle((36, 72, 84), _WARNING),
    Kind.MAGIC: KindStyle((140, 88, 220), _STAR),
}


@lru_cache(maxsize=32)
def kind_sign(kind: Kind, size: int, colour: Colour | None = None, rim: Colour = INK) -> Sprite:
    pen = Pen((size, size))
    corners = placed(KIND_STYLES[kind].outline, pen.middle, (size / 2 - 2.5) / 1.08)
    pen.polygon(corners, rim, 2.5)
    pen.polygon(corners, colour or KIND_STYLES[kind].colour)
    return pen.sprite()


@lru_cache(maxsize=8)
def coin(size: int = 32) -> Sprite:
    pen = nested_discs(size, (size / 2 - 0.5, BRASS), (size / 2 - 3, GOLD))
    if size < 48:  # A larger one bears a number instead.
        pen.polygon(placed(star(4, 0.45), pen.middle, size * 0.28), BRASS)
    return pen.sprite()


@lru_cache(maxsize=8)
def wound(size: int = 34, colour: Colour = BLOOD) -> Sprite:
    radius = size * 0.35
    pen, x, y = Pen((math.ceil(2 * radius) + 1, size)), radius, size - radius - 0.5
    pen.disc((x, y), radius, colour)
    shoulder = y - radius * 0.54
    pen.polygon([(x, 0), (x + radius * 0.84, shoulder), (x - radius * 0.84, shoulder)], colour)
    pen.disc((x - radius * 0.35, y), radius * 0.24, mix(colour, WHITE, 0.7))
    return pen.sprite()


@lru_cache(maxsize=2)
def cure(size: int = 30) -> Sprite:
    pen, near, far = Pen((size, size)), size * 0.31, size * 0.69
    pen.box((near, 0, far, size), HERB, 3)
    pen.box((0, near, size, far), HERB, 3)
    return pen.sprite()


def swap() -> Sprite:
    return swap_arrows(34, INK)


@lru_cache(maxsize=2)
def sun(*, risen: bool) -> Sprite:
    pen, centre, colour = Pen((56, 56)), (28, 28), GOLD if risen else (104, 96, 104)
    pen.polygon(placed(star(12, 0.66), centre, 28), colour)
    pen.disc(centre, 17, INK)
    pen.disc(centre, 14 if risen else 5, colour)
    return pen.sprite()


@lru_cache(maxsize=1)
def card_back() -> Sprite:
    pen = nested_boxes((24, 34), (0, PAPER, 4), (3, (52, 84, 132), 2))
    pen.polygon(placed(star(2, 0.6), (12, 17), 8), PAPER)
    return pen.sprite()


@lru_cache(maxsize=32)
def badge(text: str, colour: Colour, style: Style = BOLD) -> Sprite:
    word = label(text, readable_on(colour), style)
    return bearing(box_sprite((word.width + 16, style.size + 4), colour, colour, radius=8), word)
