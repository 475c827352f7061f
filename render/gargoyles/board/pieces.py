"""Figures and items. Enemies are spiked, hexagonal or eight-sided, as no seat's token is."""

import math
from functools import lru_cache

from render.gargoyles.theme import ALLY, BLOOD, DARK, DISK, FOE, MAGIC, STEEL
from render.kit.colours import GOLD, WHITE, Colour, mix
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, placed, star
from render.kit.seats import token
from render.kit.signs import nested_discs
from render.kit.sprites import Sprite, stamp
from render.kit.text import Style, label
from rules.gargoyles.model.content import Enemy, ItemFace
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import Figure

FIGURE = 78
ITEM, SMALL_ITEM = 62, 38


def _regular(sides: int, turn: float) -> Outline:
    angles = (math.tau * (side + turn) / sides for side in range(sides))
    return tuple((math.cos(angle), math.sin(angle)) for angle in angles)


def _base(outline: Outline, size: int, rim: Colour, colour: Colour) -> Sprite:
    pen, middle = Pen((size, size), zoom=4), (size / 2, size / 2)
    pen.polygon(placed(outline, middle, size / 2 - 3), DARK, 3)
    pen.polygon(placed(outline, middle, size / 2 - 3), rim)
    pen.polygon(placed(outline, middle, size * 0.385), colour)
    return pen.sprite()


@lru_cache(maxsize=16)
def villain(emblem: str, size: int = FIGURE) -> Sprite:
    sprite = _base(star(10, 0.8), size, mix(FOE, WHITE, 0.6), FOE)
    stamp(sprite, icon(emblem, round(size * 0.54), DARK), (size / 2, size / 2))
    return sprite


@lru_cache(maxsize=8)
def _lone_minion(emblem: str, *, turned: bool) -> Sprite:
    """One who fights for the villains against his will, and loses his spikes when won over."""
    if turned:
        sprite = _base(_regular(8, 0.5), FIGURE, WHITE, ALLY)
    else:
        sprite = _base(star(10, 0.8), FIGURE, FOE, mix(BLOOD, DARK, 0.25))
    stamp(sprite, icon(emblem, 42, WHITE), (FIGURE / 2, FIGURE / 2))
    return sprite


@lru_cache(maxsize=32)
def _minion(emblem: str, number: int) -> Sprite:
    sprite = _base(_regular(6, 0), FIGURE + 4, FOE, STEEL)
    stamp(sprite, icon(emblem, 25, mix(STEEL, DARK, 0.7)), (28, 38))
    stamp(sprite, label(str(number), DARK, Style(size=42), 28), (53, 37))
    return sprite


def enemy_piece(enemy: Enemy, number: int = 0, *, turned: bool = False) -> Sprite:
    if enemy.villain:
        return villain(enemy.icon)
    if enemy.tiles > 1:
        return _minion(enemy.icon, number)
    return _lone_minion(enemy.icon, turned=turned)


def piece(pack: Pack, figure: Figure) -> Sprite:
    if figure.seat is not None:
        return token(figure.seat, FIGURE, pack.heroes[figure.kind].icon)
    return enemy_piece(pack.enemies[figure.kind], figure.number, turned=figure.turned)


@lru_cache(maxsize=32)
def _disk(number: int, size: int) -> Sprite:
    pen, far, cut = Pen((size, size)), size - 3, size * 0.2
    corners = [(3.0, 3.0), (far - cut, 3), (far, 3 + cut), (far, far), (3, far)]
    pen.polygon(corners, DARK, 3)
    pen.polygon(corners, DISK)
    if size > SMALL_ITEM:
        pen.box((16, 3, size - 20, 17), DARK)
        pen.box((size - 30, 5, size - 24, 14), DISK)
        pen.box((11, 22, size - 11, far), WHITE, 3)
    sprite = pen.sprite()
    lift = 1 if size > SMALL_ITEM else 0
    stamp(sprite, label(str(number), DARK), (size / 2, size - SMALL_ITEM / 2 - lift))
    return sprite


@lru_cache(maxsize=16)
def _portable(emblem: str, size: int, *, held: bool) -> Sprite:
    pen, (ground, ink) = Pen((size, size)), (GOLD, DARK) if held else (DARK, GOLD)
    radius = size / 2 if held else size / 6
    pen.box((0, 0, size, size), ink, radius)
    pen.box((3, 3, size - 3, size - 3), ground, radius - 3)
    sprite = pen.sprite()
    stamp(sprite, icon(emblem, round(size * 0.7), ink), (size / 2, size / 2))
    return sprite


def item_piece(face: ItemFace, number: int, size: int, *, held: bool = False) -> Sprite:
    """Round while it is carried, and square on the ground."""
    return _portable(face.icon, size, held=held) if face.portable else _disk(number, size)


@lru_cache(maxsize=1)
def stun() -> Sprite:
    radius = SMALL_ITEM / 2
    return nested_discs(SMALL_ITEM, [(radius, DARK), (radius - 2, MAGIC)], label("Z", DARK))
