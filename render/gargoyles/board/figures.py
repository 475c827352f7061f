"""Figures and items. Enemies are spiked, hexagonal or eight-sided, as no seat's token is."""

import math
from collections import defaultdict
from collections.abc import Container
from functools import lru_cache

from PIL import Image

from render.gargoyles.board.signs import counter, heart
from render.gargoyles.theme import ALLY, BLOOD, DARK, DISK, FOE, MAGIC, MIST, SLATE, STEEL
from render.kit.colours import GOLD, WHITE, Colour, mix
from render.kit.grid import Cells
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, nested_boxes, nested_discs, placed, star
from render.kit.seats import token
from render.kit.signs import shape
from render.kit.sprites import Sprite, bearing, row, stamp
from render.kit.text import Style, label
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.content import Enemy, ItemFace
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE, can_be_hurt, takes_tokens
from rules.gargoyles.model.world import Figure, World

FIGURE = 78
ITEM, SMALL_ITEM = 62, 38
_LOW_LIFE = 3
_MOST_HEARTS = 2
_CORNERS = ("lt", "lb", "rt", "lm")
"""Where small things go in a square, in the order of filling. Life has the bottom right."""
_BELOW_LETTERS = ("lb", "lm", "lt", "rt")


def _regular(sides: int, turn: float) -> Outline:
    angles = (math.tau * (side + turn) / sides for side in range(sides))
    return tuple((math.cos(angle), math.sin(angle)) for angle in angles)


def _base(outline: Outline, size: int, rim: Colour, colour: Colour) -> Sprite:
    pen, middle = Pen((size, size), zoom=4), (size / 2, size / 2)
    pen.polygon(placed(outline, middle, size / 2 - 3), DARK, 3)
    pen.polygon(placed(outline, middle, size / 2 - 3), rim)
    pen.polygon(placed(outline, middle, size * 0.385), colour)
    return pen.sprite()


def villain(emblem: str, size: int) -> Sprite:
    base = _base(star(10, 0.8), size, mix(FOE, WHITE, 0.6), FOE)
    return bearing(base, icon(emblem, round(size * 0.54), DARK))


@lru_cache(maxsize=32)
def enemy_piece(enemy: Enemy, number: int = 0, *, turned: bool = False) -> Sprite:
    """A lone minion fights for the villains against his will, and has no spikes once won over."""
    if enemy.villain:
        return villain(enemy.icon, FIGURE)
    if enemy.tiles > 1:
        sprite = _base(_regular(6, 0), FIGURE + 4, FOE, STEEL)
        stamp(sprite, icon(enemy.icon, 25, mix(STEEL, DARK, 0.7)), (28, 38))
        return bearing(sprite, label(str(number), DARK, Style(size=42), 28), (53, 37))
    if turned:
        sprite = _base(_regular(8, 0.5), FIGURE, WHITE, ALLY)
    else:
        sprite = _base(star(10, 0.8), FIGURE, FOE, mix(BLOOD, DARK, 0.25))
    return bearing(sprite, icon(enemy.icon, 42, WHITE))


def piece(pack: Pack, figure: Figure) -> Sprite:
    if figure.seat is not None:
        return token(figure.seat, FIGURE, pack.heroes[figure.kind].icon)
    return enemy_piece(pack.enemies[figure.kind], figure.number, turned=figure.turned)


def _disk(number: int, size: int) -> Sprite:
    pen, far, cut = Pen((size, size)), size - 3, size * 0.2
    corners = [(3.0, 3.0), (far - cut, 3), (far, 3 + cut), (far, far), (3, far)]
    pen.polygon(corners, DARK, 3)
    pen.polygon(corners, DISK)
    if size > SMALL_ITEM:
        pen.box((16, 3, size - 20, 17), DARK)
        pen.box((size - 30, 5, size - 24, 14), DISK)
        pen.box((11, 22, size - 11, far), WHITE, 3)
    lift = 1 if size > SMALL_ITEM else 0
    digit = label(str(number), DARK)
    return bearing(pen.sprite(), digit, (size / 2, size - SMALL_ITEM / 2 - lift))


def item_piece(face: ItemFace, number: int, size: int, *, held: bool = False) -> Sprite:
    """Round while it is carried, and square on the ground."""
    if not face.portable:
        return _disk(number, size)
    ground, ink, radius = (GOLD, DARK, size / 2) if held else (DARK, GOLD, size / 6)
    sprite = nested_boxes((size, size), (0, ink, radius), (3, ground, radius - 3)).sprite()
    return bearing(sprite, icon(face.icon, round(size * 0.7), ink))


def stun() -> Sprite:
    disc = nested_discs(SMALL_ITEM, (SMALL_ITEM / 2, DARK), (SMALL_ITEM / 2 - 2, MAGIC))
    return bearing(disc.sprite(), label("Z", DARK))


def _alone(world: World, square: Square) -> bool:
    """Whether an item has its square to itself."""
    return square not in world.taken() and [at for _, at in world.lying()].count(square) == 1


def draw_pieces(canvas: Image.Image, cells: Cells, position: Position) -> None:
    for item, square in position.world.lying():
        if _alone(position.world, square):
            face = position.pack.items[item.kind]
            stamp(canvas, item_piece(face, item.number, ITEM), cells.centre(square))
    for figure in position.world.figures.values():
        x, y = cells.centre(figure.square)
        # Up and to the left, to show more of it past a life counter.
        nudge = 4 if figure.life is not None and not figure.number else 0
        stamp(canvas, piece(position.pack, figure), (x - nudge, y - nudge))


def _life(position: Position, figure: Figure) -> Sprite | None:
    if takes_tokens(position, figure):
        lit, unlit = shape(star(8), 26, GOLD, DARK), shape(star(8), 26, DARK, MIST)
        return row([lit if mark < figure.marks else unlit for mark in range(TOKENS_TO_FREE)], -4)
    if figure.life is None:
        return None
    full = position.pack.full_life(position.world, figure.kind)
    if full <= _MOST_HEARTS:
        return row([heart(26, full=point < figure.life) for point in range(full)], -4)
    if not can_be_hurt(position, figure):
        return counter(figure.life, SLATE, MIST)
    if figure.life <= _LOW_LIFE:
        return counter(figure.life, BLOOD, WHITE)
    return counter(figure.life, WHITE)


def _small_things(position: Position) -> dict[Square, list[Sprite]]:
    world, faces, things = position.world, position.pack.items, defaultdict(list)
    for figure in world.figures.values():
        for item in world.held_by(figure.id):
            sprite = item_piece(faces[item.kind], item.number, SMALL_ITEM, held=True)
            things[figure.square].append(sprite)
        if figure.stunned:
            things[figure.square].append(stun())
    for item, square in world.lying():
        if not _alone(world, square):
            things[square].append(item_piece(faces[item.kind], item.number, SMALL_ITEM))
    return things


def draw_counters(
    canvas: Image.Image, cells: Cells, position: Position, lettered: Container[Square]
) -> None:
    """They come last, so that nothing hides them."""
    for figure in position.world.figures.values():
        if life := _life(position, figure):
            stamp(canvas, life, cells.box(figure.square)[2:], "rb")
    for square, things in _small_things(position).items():
        left, top, right, bottom = cells.box(square)
        at = {"l": left - 3, "r": right, "t": top - 10, "m": top + 28, "b": bottom + 2}
        corners = _BELOW_LETTERS if square in lettered else _CORNERS
        for thing, corner in zip(things, corners, strict=False):
            stamp(canvas, thing, (at[corner[0]], at[corner[1]]), corner)
