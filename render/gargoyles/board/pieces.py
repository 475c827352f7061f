"""The pieces themselves. Enemies are dark, and spiked or six-sided, as no seat's token is."""

import math
from functools import lru_cache

from render.gargoyles.theme import ALLY, DARK, DISK, EMBLEMS, FOE, STEEL
from render.kit.colours import GOLD, WHITE, Colour
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, nested_boxes, placed, star
from render.kit.seats import token
from render.kit.sprites import Sprite, bearing, stamp
from render.kit.text import LEGIBLE, Style, label
from rules.gargoyles.model.content import Enemy, ItemFace
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import Figure


def _regular(sides: int, turn: float) -> Outline:
    angles = (math.tau * (side + turn) / sides for side in range(sides))
    return tuple((math.cos(angle), math.sin(angle)) for angle in angles)


def _base(outline: Outline, size: int, rim: Colour, colour: Colour, inner: Outline) -> Sprite:
    pen, middle = Pen((size, size)), (size / 2, size / 2)
    pen.polygon(placed(outline, middle, size / 2 - 3), DARK, 3)
    pen.polygon(placed(outline, middle, size / 2 - 3), rim)
    pen.polygon(placed(inner, middle, size * 0.385), colour)
    return pen.sprite()


@lru_cache(maxsize=128)
def enemy_piece(enemy: Enemy, size: int, number: int = 0, *, turned: bool = False) -> Sprite:
    """One that is won over is blue, and has no spikes."""
    ink = EMBLEMS.get(enemy.icon, STEEL)
    if enemy.tiles > 1:
        sprite = _base(_regular(6, 0), size, FOE, DARK, _regular(6, 0))
        stamp(sprite, icon(enemy.icon, round(size * 0.28), ink), (size * 0.29, size / 2))
        digit = label(str(number), WHITE, Style(size=max(LEGIBLE, round(size * 0.56))), size // 2)
        return bearing(sprite, digit, (size * 0.62, size / 2))
    if turned:
        sprite = _base(_regular(8, 0.5), size, WHITE, ALLY, _regular(8, 0.5))
    else:
        sprite = _base(star(12, 0.84), size, FOE, DARK, star(16))
    return bearing(sprite, icon(enemy.icon, round(size * 0.56), WHITE if turned else ink))


def piece(pack: Pack, figure: Figure, size: int) -> Sprite:
    if figure.seat is not None:
        return token(figure.seat, size, pack.heroes[figure.kind].icon)
    return enemy_piece(pack.enemies[figure.kind], size, figure.number, turned=figure.turned)


def _disk(number: int, size: int) -> Sprite:
    """Number 0 is the key's sample, where a digit would read as a count."""
    pen, far, cut = Pen((size, size)), size - 3, size * 0.2
    corners = [(3.0, 3.0), (far - cut, 3), (far, 3 + cut), (far, far), (3, far)]
    pen.polygon(corners, DARK, 3)
    pen.polygon(corners, DISK)
    pen.box((size * 0.26, 3, size * 0.68, size * 0.22), DARK)
    pen.box((size * 0.2, size * 0.32, size * 0.8, far), WHITE, 3)
    if not number:
        return pen.sprite()
    digit = label(str(number), DARK, Style(size=max(LEGIBLE, size // 2)))
    return bearing(pen.sprite(), digit, (size / 2, size * 0.63))


@lru_cache(maxsize=96)
def item_piece(face: ItemFace, number: int, size: int, *, held: bool = False) -> Sprite:
    """Round while it is carried, and square on the ground."""
    if not face.portable:
        return _disk(number, size)
    ground, ink, radius = (GOLD, DARK, size / 2) if held else (DARK, GOLD, size / 6)
    sprite = nested_boxes((size, size), (0, ink, radius), (3, ground, radius - 3)).sprite()
    return bearing(sprite, icon(face.icon, round(size * 0.7), ink))
