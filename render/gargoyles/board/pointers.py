"""What is laid over the map to point at things: choices' letters, and what is out of view."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from render.gargoyles.board import figures
from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import TAG_HEIGHT, Part, overlap
from render.gargoyles.theme import DARK
from render.kit.arrows import arrowhead
from render.kit.colours import Colour, readable_on
from render.kit.grid import Cells
from render.kit.signs import flag
from render.kit.sprites import Point, Rect, Sprite, row
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position

_MOST_LETTERS = 4
_FLAG_HEIGHT, _NARROWEST_FLAG = 42, 34
_FACE = 0.28
"""From the middle of a piece to the edge of its emblem, as a share of its size."""
_SLIDES = 0, 1, -1, 2, -2, 3, -3, 4, -4


def face(cells: Cells, square: Square) -> Rect:
    (x, y), half = figures.spot(cells, square), figures.piece_size(cells) * _FACE
    return round(x - half), round(y - half), round(x + half), round(y + half)


def _on_map(cells: Cells, sprite: Sprite, at: Point) -> Part:
    left, top, right, bottom = cells.bounds
    across, down = sprite.width / 2, sprite.height / 2
    x = min(max(at[0], left + across), right - across)
    return Part(sprite, (x, min(max(at[1], top + down), bottom - down)))


def _hidden(part: Part, boxes: Iterable[Rect]) -> int:
    """The area of them that it covers."""
    left, top, right, bottom = part.box
    return sum(
        (min(right, box[2]) - max(left, box[0])) * (min(bottom, box[3]) - max(top, box[1]))
        for box in boxes
        if overlap(part.box, box)
    )


def _round_a_piece(cells: Cells, square: Square, sprite: Sprite) -> list[Part]:
    """Each touches the piece and leaves its emblem bare."""
    (left, top, right, bottom), (x, y) = face(cells, square), figures.spot(cells, square)
    across, down = sprite.width / 2, sprite.height / 2
    above = [(min(x, cells.box(square)[0] + across), top - down), (x - across, top - down)]
    places = *above, (left - across, y), (x, bottom + down), (right + across, y)
    return [_on_map(cells, sprite, place) for place in places]


@lru_cache(maxsize=128)
def _flags(tags: str, size: int, room: int) -> Sprite:
    """One for each letter, or two would read as a word."""
    text = tags if len(tags) <= _MOST_LETTERS else f"{tags[: _MOST_LETTERS - 1]}+"
    width = max(min(size, room // len(text)), _NARROWEST_FLAG)
    return row([flag(letter, (width, size)) for letter in text], 3)


def letter_flags(position: Position, cells: Cells, letters: Mapping[Square, str]) -> list[Part]:
    """In the middle of a free square, or else where it hides least."""
    world, flags = position.world, list[Part]()
    taken = world.taken() | {square for _, square in world.lying()}
    covered = [face(cells, square) for square in taken | letters.keys()]
    for figure in world.figures.values() if letters else ():
        covered += (part.box for part in figures.badges(position, cells, figure))
    for square, tags in letters.items():
        if square in taken:
            sprite = _flags(tags, _FLAG_HEIGHT, cells.cell[0])
            part = min(_round_a_piece(cells, square, sprite), key=lambda p: _hidden(p, covered))
        else:
            part = Part(_flags(tags, 52, cells.cell[0]), cells.centre(square))
        flags.append(part)
        covered.append(part.box)
    return flags


@lru_cache(maxsize=64)
def _marker(name: str, ground: Colour, way: tuple[int, int]) -> Sprite:
    words, ink = figures.tag(name, ground), readable_on(ground)
    plate = Image.new("RGB", (words.width + TAG_HEIGHT + 4, TAG_HEIGHT + 4), ground)
    plate.paste(words, (0, 2))
    x, y, draw = words.width + TAG_HEIGHT / 2, plate.height / 2, ImageDraw.Draw(plate)
    dx, dy = (each * 17 / math.hypot(*way) for each in way)
    draw.line([(x - dx, y - dy), (x, y)], ink, 7)
    draw.polygon(arrowhead((x, y), (x + dx, y + dy), 20), ink)
    return plate


def _along_the_edge(cells: Cells, square: Square, name: str, ground: Colour) -> list[Part]:
    """From the nearest place to the square."""
    (left, top, right, bottom), (x, y) = cells.bounds, cells.centre(square)
    way = (x > right) - (x < left), (y > bottom) - (y < top)
    sprite = _marker(name, ground, way)
    x, y = _on_map(cells, sprite, (x, y)).at
    places = [(x + n * cells.cell[0] / 2, y) for n in _SLIDES] if way[1] else []
    places += [(x, y + n * (sprite.height + 4)) for n in _SLIDES] if way[0] else []
    return [_on_map(cells, sprite, place) for place in places]


def _way(start: Point, end: Point) -> tuple[int, int]:
    """Coarse, so that markers can be reused."""
    across, down = (
        round(3 * (b - a) / math.dist(start, end)) for a, b in zip(start, end, strict=True)
    )
    return across, down


def edge_markers(
    position: Position, cells: Cells, things: Iterable[str], busy: Sequence[Rect]
) -> Iterator[Part]:
    """A name and an arrow for each of these figures and items that is out of view."""
    world, covered = position.world, list(busy)
    places = {item.id: (square, DARK) for item, square in world.lying()}
    places |= {name: (f.square, figures.side_colour(f)) for name, f in world.figures.items()}
    for thing in dict.fromkeys(thing for thing in things if thing in places):
        square, ground = places[thing]
        if not in_view(cells, square):
            name = position.pack.name(thing)
            parts = _along_the_edge(cells, square, name, ground)
            part = min(parts, key=lambda each: _hidden(each, covered))
            if part.at != parts[0].at:  # It has slid aside, so it points back at the square.
                part = Part(_marker(name, ground, _way(part.at, cells.centre(square))), part.at)
            yield part
            covered.append(part.box)
