"""Figures' names in a wide view, whose squares have no room for them."""

from collections.abc import Iterator, Sequence
from itertools import chain

from PIL import Image

from render.gargoyles.board.arrows import passes
from render.gargoyles.board.camera import roomy
from render.gargoyles.board.figures import (
    TAG_HEIGHT,
    Part,
    overlap,
    piece_size,
    side_colour,
    spot,
    tag,
)
from render.gargoyles.board.pieces import piece
from render.gargoyles.board.room import Room, around, on_map
from render.gargoyles.theme import DARK, MIST
from render.kit.arrows import Line, Stroke
from render.kit.colours import Colour
from render.kit.grid import Cells
from render.kit.sprites import Rect, Sprite, stamp
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import Figure

_SAMPLE = 48
_CLEARANCE = 5
"""Between a name and whatever is below or beside it."""
_NEAR = 26
"""A name so near to a piece may be taken for its own."""
_LEADER = Stroke(MIST, DARK, 4, 0)
_AWAY = sorted(
    ((across, down) for across in range(-4, 5) for down in range(-4, 5)),
    key=lambda step: (step[0] ** 2 + step[1] ** 2, step),
)
"""Steps from a square, the nearest first."""


def _spaced(part: Part) -> list[Rect]:
    left, top, right, bottom = part.box
    return [(left - _CLEARANCE, top, right + _CLEARANCE, bottom + _CLEARANCE)]


def _beside(cells: Cells, square: Square, sprite: Sprite) -> Iterator[Part]:
    """Those that are on the map."""
    (west, north, east, south), (left, top, right, bottom) = cells.bounds, cells.box(square)
    (x, y), half = cells.centre(square), sprite.width / 2
    across = [min(max(at, west + half), east - half) for at in (x, left + half, right - half)]
    rows = bottom + TAG_HEIGHT / 2, top - TAG_HEIGHT / 2 - _CLEARANCE
    places = [(at, row) for row in rows for at in across]
    for place in (*places, (right + half + _CLEARANCE + 1, y), (left - half - _CLEARANCE - 10, y)):
        box = (part := Part(sprite, place)).box
        if west <= box[0] + 1 and north <= box[1] and box[2] <= east and box[3] <= south:
            yield part


def _misleads(cells: Cells, name: Part, named: Figure, figures: Sequence[Figure]) -> bool:
    """It also touches a different figure whose name would have the same colour."""
    reach, box = piece_size(cells) / 2 + _NEAR, name.box
    others = (f for f in figures if f.kind != named.kind and side_colour(f) == side_colour(named))
    return any(overlap(box, around(spot(cells, other.square), reach)) for other in others)


def _with_sample(sample: Sprite, name: str, ground: Colour) -> Sprite:
    words = tag(name, ground)
    plate = Image.new("RGB", (_SAMPLE + words.width + 8, _SAMPLE), DARK)
    plate.paste(words, (_SAMPLE + 2, (_SAMPLE - TAG_HEIGHT) // 2))
    stamp(plate, sample, (0, 0), "lt")
    return plate


def _nearby(cells: Cells, square: Square, sprite: Sprite) -> Iterator[Part]:
    (x, y), (width, height) = cells.centre(square), cells.cell
    for across, down in _AWAY:
        yield on_map(cells, sprite, (x + across * width, y + down * height))


def _points_plainly(room: Room, name: Part, square: Square) -> bool:
    """It is near no other piece, and its line crosses none."""
    cells, half = room.cells, piece_size(room.cells) / 2
    others = (spot(cells, at) for at in room.squares - {square})
    return not any(
        overlap(name.box, around(at, half + _NEAR))
        or passes(name.at, spot(cells, square), at, half)
        for at in others
    )


def name_tags(
    position: Position, room: Room, figures: Sequence[Figure]
) -> tuple[list[Part], list[Line]]:
    """Each on a free side, or else nearby with a likeness and a line to it, or else left out.

    Numbered minions share a look, so the first with room beside it names its kind.
    """
    cells, tags, crowded, lines = room.cells, [], [], []
    for kind in () if roomy(cells) else dict.fromkeys(figure.kind for figure in figures):
        alike = [figure for figure in figures if figure.kind == kind]
        sprite = tag(position.pack.name(kind), side_colour(alike[0]))
        places = chain.from_iterable(_beside(cells, each.square, sprite) for each in alike)
        clear = (part for part in places if room.is_clear(*_spaced(part)))
        if free := next((p for p in clear if not _misleads(cells, p, alike[0], figures)), None):
            room.keep([free.box])
            tags.append(free)
        else:
            crowded.append(alike[0])
    for figure in crowded:
        sample, name = piece(position.pack, figure, _SAMPLE), position.pack.name(figure.kind)
        nearby = _nearby(cells, figure.square, _with_sample(sample, name, side_colour(figure)))
        clear = (part for part in nearby if room.is_clear(*_spaced(part)))
        if free := next((p for p in clear if _points_plainly(room, p, figure.square)), None):
            room.keep([free.box])
            tags.append(free)
            lines.append(Line(free.at, spot(cells, figure.square), _LEADER))
    return tags, lines
