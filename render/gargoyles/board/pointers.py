"""What is laid over the map to point at things: choices' letters, and what is out of view."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain

from PIL import Image, ImageDraw

from render.gargoyles.board import figures
from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import TAG_HEIGHT, Part
from render.gargoyles.board.room import Room, beside_face, on_map
from render.gargoyles.theme import DARK
from render.kit.arrows import arrowhead
from render.kit.colours import Colour, readable_on
from render.kit.grid import Cells
from render.kit.signs import flag
from render.kit.sprites import Point, Sprite, row
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position

_MOST_LETTERS = 4
_FLAG_HEIGHT, _NARROWEST_FLAG = 42, 34
_SLIDES = sorted(range(-16, 17), key=abs)


@lru_cache(maxsize=128)
def _flags(tags: str, size: int, room: int) -> Sprite:
    """One for each letter, or two would read as a word."""
    text = tags if len(tags) <= _MOST_LETTERS else f"{tags[: _MOST_LETTERS - 1]}+"
    width = max(min(size, room // len(text)), _NARROWEST_FLAG)
    return row([flag(letter, (width, size)) for letter in text], 3)


def letter_flags(room: Room, letters: Mapping[Square, str]) -> list[Part]:
    """In the middle of a free square, or else where it hides least."""
    cells, flags = room.cells, list[Part]()
    for square in sorted(letters, key=lambda square: square in room.squares):
        if square in room.squares:
            sprite = _flags(letters[square], _FLAG_HEIGHT, cells.cell[0])
            places = beside_face(cells, square, sprite)
        else:
            places = [Part(_flags(letters[square], 52, cells.cell[0]), cells.centre(square))]
        flags.append(room.place(places))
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


def _along_the_edge(cells: Cells, square: Square, name: str, ground: Colour) -> Iterator[Part]:
    """From the nearest place to the square."""
    (left, top, right, bottom), (x, y) = cells.bounds, cells.centre(square)
    way = (x > right) - (x < left), (y > bottom) - (y < top)
    sprite = _marker(name, ground, way)
    x, y = on_map(cells, sprite, (x, y)).at
    for slide in _SLIDES:
        if way[1]:
            yield on_map(cells, sprite, (x + slide * cells.cell[0] / 2, y))
        if way[0]:
            yield on_map(cells, sprite, (x, y + slide * (sprite.height + 4)))


def _way(start: Point, end: Point) -> tuple[int, int]:
    """Coarse, so that markers can be reused."""
    across, down = (
        round(3 * (b - a) / math.dist(start, end)) for a, b in zip(start, end, strict=True)
    )
    return across, down


def edge_markers(position: Position, room: Room, things: Iterable[str]) -> Iterator[Part]:
    """A name and an arrow for each of these figures and items that is out of view."""
    world, cells = position.world, room.cells
    places = {item.id: (square, DARK) for item, square in world.lying()}
    places |= {name: (f.square, figures.side_colour(f)) for name, f in world.figures.items()}
    for thing in dict.fromkeys(thing for thing in things if thing in places):
        square, ground = places[thing]
        if not in_view(cells, square):
            name = position.pack.name(thing)
            nearest = next(parts := _along_the_edge(cells, square, name, ground))
            part = room.place(chain([nearest], parts))
            if part.at != nearest.at:  # It has slid aside, so it points back at the square.
                part = Part(_marker(name, ground, _way(part.at, cells.centre(square))), part.at)
            yield part
