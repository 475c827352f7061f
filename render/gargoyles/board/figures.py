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
        left, top = corner_of(self.sprite, self.at)
        return left, top, left + self.sprite.width, top + self.sprite.height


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
    return min(x, cells.bounds[2] - half - _EDGE) if in_view(cells, square) else x, y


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


def _small_things(cells: Cells, at: Square, things: list[Sprite]) -> list[Part]:
    """In the corners that the life and the name leave free."""
    (left, top, right, bottom), half = cells.box(at), small_size(cells) / 2
    free = top + half if roomy(cells) else bottom - half
    places = (right - half, free), (left + half, free), sign_spot(cells, at, -1), spot(cells, at)
    return [Part(thing, place) for thing, place in zip(things, places, strict=False)]


def body(position: Position, cells: Cells, figure: Figure) -> Part:
    return Part(piece(position.pack, figure, piece_size(cells)), spot(cells, figure.square))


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
        for point in range(figure.life):
            yield Part(heart(small), (x + (size - small) / 2, y + (0.4 - point * 0.85) * small))
    elif figure.life is not None:
        yield Part(life_sign(figure.life, size, immune=not can_be_hurt(position, figure)), (x, y))


def badges(position: Position, cells: Cells, figure: Figure) -> list[Part]:
    """Its name, its life, and what it carries, stands on or suffers."""
    world, faces, at, size = position.world, position.pack.items, figure.square, small_size(cells)
    things = [
        item_piece(faces[i.kind], i.number, size, held=True) for i in world.held_by(figure.id)
    ]
    things += [stun(sign_size(cells) + 4)] if figure.stunned else []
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
    size = min(_SMALL_DISK, round(cells.cell[0] * 0.36)) if roomy(cells) else sign_size(cells)
    (left, top, right, bottom), half = cells.box(at), size / 2
    y, other = (top + half, top + half + size) if roomy(cells) else (bottom - half, top + half)
    places = (left + half, y), (right - half, y), (left + half, other)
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


def _places_beside(cells: Cells, square: Square, sprite: Sprite) -> Iterator[Part]:
    """Those that are on the map."""
    (west, north, east, south), (left, top, right, bottom) = cells.bounds, cells.box(square)
    (x, y), half = cells.centre(square), sprite.width / 2
    across = [min(max(at, west + half), east - half) for at in (x, left + half, right - half)]
    places = [(at, row) for row in (bottom + TAG_HEIGHT / 2, top - TAG_HEIGHT / 2) for at in across]
    for place in (*places, (right + half + 1, y), (left - half - 1, y)):
        box = (part := Part(sprite, place)).box
        if west <= box[0] + 1 and north <= box[1] and box[2] <= east and box[3] <= south:
            yield part


def tags_beside(
    position: Position,
    cells: Cells,
    figures: Sequence[Figure],
    busy: Collection[Square] = (),
    flags: Sequence[Part] = (),
) -> Iterator[Part]:
    """Where squares are too small for names: each on a free side, or else across its own piece.

    Numbered minions share a look, so the first with room beside it names its kind.
    """
    if roomy(cells):
        return
    world = position.world
    squares = {*world.taken(), *(square for _, square in world.lying()), *busy}
    covered = [*map(cells.box, squares), *(flag.box for flag in flags)]
    for kind in dict.fromkeys(figure.kind for figure in figures):
        alike = [figure for figure in figures if figure.kind == kind]
        name, ground = position.pack.name(kind), side_colour(alike[0])
        places = (
            p for each in alike for p in _places_beside(cells, each.square, tag(name, ground))
        )
        if free := next((p for p in places if not any(overlap(p.box, c) for c in covered)), None):
            covered.append(free.box)
            yield free
        else:
            (x, _), bottom = cells.centre(alike[0].square), cells.box(alike[0].square)[3]
            plate = tag(name, ground, cells.cell[0] + 10)
            x = min(x, cells.bounds[2] - plate.width / 2)
            yield Part(plate, (x, bottom - TAG_HEIGHT / 2 + 6))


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
