"""The small signs: kinds of card, coins, wounds and badges."""

import math
from functools import lru_cache
from typing import NamedTuple

from render.kingdom.theme import BLOOD, BRASS, HERB, ROOM
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, INK, WHITE, Colour, mix, readable_on
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, nested_discs, placed, star
from render.kit.signs import outlined
from render.kit.sprites import Size, Sprite, bearing
from render.kit.text import BOLD, Style, label
from rules.core.text.grammar import signed
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.effects import GainCoins
from rules.kingdom.model.terms import Kind, Token


class KindStyle(NamedTuple):
    colour: Colour
    outline: Outline


_GEM = ((-0.6, -0.72), (0.6, -0.72), (1.02, -0.2), (0, 0.95), (-1.02, -0.2))
_WARNING = ((-0.2, -0.92), (0.2, -0.92), (1.08, 0.76), (-1.08, 0.76))
_STAR = tuple((x * 1.08, y * 1.04 + 0.04) for x, y in star(5, 0.62))
_HORN = ((0.3, -0.25), (1.0, -1.0), (0.95, 0.2), (0.45, 0.95))
_HORNED = (*_HORN, *((-x, y) for x, y in reversed(_HORN)))
_MONEY = {"gold-bar", "circle-of-circles"}
"""The icon font has no coins, and these come nearest."""
KIND_STYLES = {
    Kind.MONSTER: KindStyle((184, 40, 48), _HORNED),
    Kind.TREASURE: KindStyle((240, 176, 48), _GEM),
    Kind.TRAP: KindStyle((32, 92, 116), _WARNING),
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
    pen.polygon(placed(star(4, 0.45), pen.middle, size * 0.28), BRASS)
    return pen.sprite()


def card_art(card: DungeonCard, size: int, ink: Colour) -> Sprite:
    """A card that pays coins and has money for its icon shows a stack, taller if it pays more."""
    done = (effect for ability in card.abilities for effect in ability.do)
    pays = sum(effect.count for effect in done if isinstance(effect, GainCoins))
    if not pays or card.icon not in _MONEY:
        return icon(card.icon, size, ink)
    pen, ground, unit = Pen((size * 5 // 4, size)), KIND_STYLES[card.kind].colour, size / 20
    for layer in range(3 if pays == 1 else 5):
        left, foot = layer % 2 * unit, size - layer * 4 * unit
        pen.box((left, foot - 3 * unit, left + 13 * unit, foot), ink, unit)
    face = 17 * unit, 12 * unit
    for radius, colour in ((9, ground), (8, ink), (6.6, ground), (5.6, ink)):
        pen.disc(face, radius * unit, colour)
    pen.polygon(placed(star(4, 0.45), face, 4.4 * unit), ground)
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


@lru_cache(maxsize=32)
def badge(text: str, colour: Colour, style: Style = BOLD) -> Sprite:
    word = label(text, readable_on(colour), style)
    return bearing(box_sprite((word.width + 20, style.size + 6), colour, INK, 2, 10), word)


def _chip(face: Sprite, size: Size, change: int) -> Sprite:
    return bearing(box_sprite(size, HERB if change > 0 else BLOOD, WHITE, 3, 18), face)


@lru_cache(maxsize=64)
def change_chip(change: int) -> Sprite:
    """Always of points, so that a sign never means anything else."""
    face = label(signed(change), WHITE, Style(size=44))
    return _chip(face, (face.width + 20, 52), change)


@lru_cache(maxsize=64)
def score_chip(change: int) -> Sprite:
    words = f"Net {signed(change)} {'point' if abs(change) == 1 else 'points'}"
    return _chip(label(words, WHITE, BOLD, ROOM[0] - 28), (ROOM[0] - 8, 48), change)


@lru_cache(maxsize=2)
def token_sign(token: Token) -> Sprite:
    return outlined(coin(64) if token is Token.COIN else wound(68), WHITE)
