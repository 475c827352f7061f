"""Figures and items on their squares. Each keeps inside its own, so that neighbours never clash."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.gargoyles.board.camera import in_view, roomy
from render.gargoyles.board.pieces import item_piece, piece
from render.gargoyles.board.signs import heart, life_sign, stun
from render.gargoyles.theme import ALLY, DARK, FOE
from render.kit.colours import WHITE, Colour, readable_on
from render.kit.grid import Cells
from render.kit.page import Canvas
from render.kit.pen import star
from render.kit.signs import shape
from render.kit.sprites import Point, Rect, Sprite, bearing, blank, corner_of, narrowed, stamp
from render.kit.text import BOLD, label
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import can_be_hurt
from rules.gargoyles.model.world import Figure, Item, World

TAG_HEIGHT = 36
_MOST_HEARTS = 2
_SMALL_DISK = 62
_EDGE = 6
"""The map runs to the picture's right edge, from which signs keep this far."""
_WIDEST_TAG, _LARGEST = 240, 132


class Part(NamedTuple):
    sprite: Sprite
    at: Point

    @property
    def box(self) -> Rect:
        (width, height), (x, y) = self.sprite.size, self.at
        left, top = int(x - width / 2), int(y - height / 2)
        return left, top, left + width, top + height


def piece_size(cells: Cells) -> int:
    side = min(cells.cell)
    return min(round(side * 0.7), _LARGEST) if roomy(cells) else side


def sign_size(cells: Cells) -> int:
    return max(46, round(piece_size(cells) * 0.5))


def spot(cells: Cells, square: Square) -> Point:
    """The middle of a piece there: above its name, or else to the left of its life."""
    (x, y), bottom = cells.centre(square), cells.box(square)[3]
    return (x, bottom - TAG_HEIGHT + 3 - piece_size(cells) / 2) if roomy(cells) else (x - 8, y)


def sign_spot(cells: Cells, square: Square, side: int) -> Point:
    """To the left for -1, and to the right for 1. A roomy square keeps its top free for arrows."""
    (x, _), (_, top, _, bottom), half = (
        cells.centre(square),
        cells.box(square),
        sign_size(cells) / 2,
    )
    y = bottom - TAG_HEIGHT - half - 2 if roomy(cells) else top + half - 2
    x += side * (cells.cell[0] / 2 - half - (1 if roomy(cells) else -2))
    _, north, east, _ = cells.bounds
    return (min(x, east - half - _EDGE), max(y, north + half)) if in_view(cells, square) else (x, y)


@lru_cache(maxsize=128)
def tag(name: str, ground: Colour, width: int = _WIDEST_TAG) -> Sprite:
    words = narrowed(label(name, readable_on(ground), BOLD, _WIDEST_TAG), width - 8)
    plate = Image.new("RGB", (words.width + 8, TAG_HEIGHT), ground)
    return bearing(plate, words, (plate.width / 2, TAG_HEIGHT / 2 - 1))


def side_colour(figure: Figure) -> Colour:
    return WHITE if figure.is_hero else ALLY if figure.turned else FOE


def name_below(cells: Cells, name: str, ground: Colour, at: Square) -> list[Part]:
    """If the square has room for it."""
    if not roomy(cells):
        return []
    x, bottom = cells.centre(at)[0], cells.box(at)[3]
    return [Part(tag(name, ground, cells.cell[0] - 8), (x, bottom - TAG_HEIGHT / 2 - 1))]


def small_size(cells: Cells) -> int:
    return sign_size(cells) - 8


def _corners(cells: Cells, at: Square, size: int) -> list[Point]:
    """Those that the life and the name leave free, the freest first."""
    (left, top, right, bottom), half = cells.box(at), size / 2
    if roomy(cells):
        return [(left + half, top + half), (right - half, top + half), sign_spot(cells, at, -1)]
    return [(right - half, bottom - half), (left + half, bottom - half), (left + half, top + half)]


def _small_things(cells: Cells, at: Square, things: list[Sprite]) -> Iterator[Part]:
    """In a close view the first corner is left to disks and arrows for as long as it can be."""
    for number, thing in enumerate(things[:4]):
        first, second, third = _corners(cells, at, thing.width)
        places = (second, first) if roomy(cells) else (first, second)
        yield Part(thing, (*places, third, spot(cells, at))[number])


def body(position: Position, cells: Cells, figure: Figure) -> Part:
    return Part(piece(position.pack, figure, piece_size(cells)), spot(cells, figure.square))


def occupied(world: World) -> set[Square]:
    """By a figure or an item."""
    return world.taken() | {square for _, square in world.lying()}


def hosts(world: World) -> list[Figure]:
    """The figure on whose square the active hero has stopped, if any."""
    guest = world.figures.get(world.players[world.turn.seat].role)
    others = (figure for figure in world.figures.values() if figure is not guest)
    return [figure for figure in others if guest and figure.square == guest.square]


def aside(position: Position, cells: Cells, figure: Figure) -> Part:
    """Small and in a corner, since a hero has the rest of its square."""
    size, (left, top, *_) = round(piece_size(cells) * 0.6), cells.box(figure.square)
    return Part(piece(position.pack, figure, size), (left + size / 2, top + size / 2))


def _life(position: Position, cells: Cells, figure: Figure) -> Iterator[Part]:
    size, (x, y) = sign_size(cells), sign_spot(cells, figure.square, 1)
    if figure.marks:
        yield Part(freedom(figure.marks, size), (x, y))
    elif figure.life and figure.id != figure.kind and figure.life <= _MOST_HEARTS:
        # A second number beside a minion's own would be taken for part of it.
        small = round(size * 0.62)
        rise = small * (0.85 if roomy(cells) else 0.6)
        for point in range(figure.life):
            yield Part(heart(small), (x + (size - small) / 2, y + small * 0.3 - point * rise))
    elif figure.life is not None:
        yield Part(life_sign(figure.life, size, immune=not can_be_hurt(position, figure)), (x, y))


def badges(position: Position, cells: Cells, figure: Figure) -> list[Part]:
    """Its name, its life, and what it carries, stands on or suffers."""
    world, faces, at, size = position.world, position.pack.items, figure.square, small_size(cells)
    things = [
        item_piece(faces[i.kind], i.number, size, held=True) for i in world.held_by(figure.id)
    ]
    things += [stun(size + 2)] if figure.stunned and figure.life != 0 else []
    below = (i for i, on in world.lying() if on == at and faces[i.kind].portable)
    things += [item_piece(faces[i.kind], i.number, size) for i in below]
    name = name_below(cells, position.pack.name(figure.kind), side_colour(figure), at)
    return [*name, *_small_things(cells, at, things), *_life(position, cells, figure)]


@lru_cache(maxsize=16)
def freedom(tokens: int, size: int) -> Sprite:
    """Blue, since a yellow one would pass for a wound."""
    return bearing(shape(star(8, 0.9), size, ALLY, WHITE), label(str(tokens), WHITE))


def _in_corners(position: Position, cells: Cells, at: Square, items: Sequence[Item]) -> list[Part]:
    """Each whole and alike, clear of a figure's face, name and life."""
    size = min(_SMALL_DISK, round(cells.cell[0] * 0.36)) if roomy(cells) else small_size(cells) + 6
    places = _corners(cells, at, size)
    sprites = (item_piece(position.pack.items[item.kind], item.number, size) for item in items)
    return [Part(sprite, place) for sprite, place in zip(sprites, places, strict=False)]


def loose_items(
    position: Position, cells: Cells, taken: Collection[Square]
) -> Iterator[tuple[Item, list[Part]]]:
    """Each pile in view, by its first item. It is drawn over the figure that has `taken` it."""
    faces = position.pack.items
    piles: dict[Square, list[Item]] = {}
    for item, square in position.world.lying():
        if in_view(cells, square) and not (faces[item.kind].portable and square in taken):
            piles.setdefault(square, []).append(item)
    for square, pile in piles.items():
        item, name = pile[0], faces[pile[0].kind].name
        if square in taken:
            yield item, _in_corners(position, cells, square, pile)
        elif len(pile) > 1:
            plural = name_below(cells, f"{name}s", DARK, square)
            named = plural if all(each.kind == item.kind for each in pile) else []
            yield item, [*_in_corners(position, cells, square, pile), *named]
        else:
            large = large_item(position, cells, item, square)
            yield item, [large, *name_below(cells, name, DARK, square)]


def large_item(position: Position, cells: Cells, item: Item, square: Square) -> Part:
    size = round(piece_size(cells) * 0.8)
    return Part(item_piece(position.pack.items[item.kind], item.number, size), spot(cells, square))


def overlap(one: Rect, other: Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def joined(parts: Sequence[Part], middle: Point) -> Sprite:
    """One sprite, whose middle belongs at that point."""
    boxes, (x, y) = [part.box for part in parts], middle
    width = 2 * math.ceil(max(max(x - left, right - x) for left, _, right, _ in boxes))
    height = 2 * math.ceil(max(max(y - top, bottom - y) for _, top, _, bottom in boxes))
    sprite = blank((width, height))
    dx, dy = width / 2 - x, height / 2 - y
    draw_parts(sprite, (Part(each, (at[0] + dx, at[1] + dy)) for each, at in parts))
    return sprite


def draw_parts(canvas: Canvas, parts: Iterable[Part]) -> None:
    for sprite, at in parts:
        if sprite.mode == "RGB":  # It needs no blending.
            canvas.paste(sprite, corner_of(sprite, at))
        else:
            stamp(canvas, sprite, at)
