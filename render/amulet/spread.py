"""A card drawn large, with its letters and numbers and the tokens that lie on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image

from render.amulet import signs
from render.amulet.cards import draw_squares
from render.amulet.cloth import medallion
from render.amulet.palette import BRASS, DARK, LEGEND, LEVELS, SLATE, WOOD
from render.amulet.tokens import Look, glass, look_of
from render.kit.colours import PAPER, Colour, mix
from render.kit.layout import Rect
from render.kit.seats import seat_colour, token
from render.kit.signs import roundel
from render.kit.slabs import slab
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import label
from rules.amulet.content import Back, Legend, Monster, Pack, Quest
from rules.amulet.puzzle.shapes import Card, Spot, lay
from rules.amulet.terms import Gem
from rules.amulet.world import Laid
from rules.core.geometry.grid import Square

BORDER, RIM = 50, 18
"""Beyond the squares: where the letters and numbers are, and on the other two sides."""


class Shown(NamedTuple):
    """A card as far as it can be seen."""

    card: Card
    gem: Gem | None
    colour: Colour
    face_down: bool = False


class Piece(NamedTuple):
    look: Look
    spot: Spot
    owner: int | None = None
    """On a quest, where several players' tokens lie together."""
    locked: bool = False
    held: bool = False


def shown(entry: Monster | Legend | Quest | Back) -> Shown:
    if isinstance(entry, Legend):
        return Shown(entry.card, None, LEGEND)
    colour = WOOD if isinstance(entry, Quest) else LEVELS[entry.level]
    return Shown(entry.card, entry.gem, colour, isinstance(entry, Back))


def quest_pieces(pack: Pack, laid: Iterable[Laid], *, locked: bool) -> list[Piece]:
    """In their owners' colours, which are dulled if the tokens are locked."""
    pieces = []
    for each in laid:
        look, colour = look_of(pack, each.item), mix(seat_colour(each.seat), SLATE, 0.65 * locked)
        look = look._replace(colour=colour, bonus=None if locked else look.bonus)
        pieces.append(Piece(look, each.spot, each.seat, locked))
    return pieces


def bounds(card: Card, squares: Iterable[Square], margin: int) -> Rect:
    """In squares: the card with this margin, and whatever hangs over further."""
    across, down = zip((0, 0), *squares, strict=True)
    right, bottom = max(card.width + margin, max(across) + 1), card.height + margin
    return min(-margin, *across), min(-margin, *down), right, max(bottom, max(down) + 1)


def fitted(reach: Rect, area: Rect, most: int) -> tuple[tuple[int, int], int]:
    """The corner of square A1 and the side of a square, with `reach` centred in the area."""
    wide, high = reach[2] - reach[0], reach[3] - reach[1]
    cell = min((area[2] - area[0]) // wide, (area[3] - area[1]) // high, most)
    left = (area[0] + area[2] - wide * cell) // 2 - reach[0] * cell
    return (left, (area[1] + area[3] - high * cell) // 2 - reach[1] * cell), cell


@lru_cache(maxsize=32)
def _coordinate(text: str, ground: Colour) -> Sprite:
    """On a disc, since a token may hang over the border beneath it."""
    return roundel(42, [(21, ground)], label(text, PAPER))


def _badge(piece: Piece, cell: int) -> Sprite:
    size = round(cell * 0.46)
    if piece.owner is None:
        return medallion(piece.look.icon, size, DARK, piece.look.colour)
    if piece.locked:
        return row([token(piece.owner, size), signs.locked(round(size * 0.8))], -4)
    return token(piece.owner, size, piece.look.icon)


def draw_card(
    canvas: Image.Image,
    face: Shown,
    corner: tuple[int, int],
    cell: int,
    pieces: Sequence[Piece] = (),
) -> None:
    card, (left, top) = face.card, corner
    right, bottom = left + card.width * cell, top + card.height * cell
    slab(
        canvas, (left - BORDER, top - BORDER, right + RIM, bottom + RIM), face.colour, BRASS, 4, 20
    )
    draw_squares(canvas, card, corner, cell, face.gem, face.colour if face.face_down else None)
    for piece in sorted(pieces, key=lambda piece: piece.held):
        sprite = glass(piece.look, piece.spot, card, cell, _badge(piece, cell), held=piece.held)
        stamp(canvas, sprite, (left + piece.spot.column * cell, top + piece.spot.row * cell), "lt")
    for x, letter in enumerate(ascii_uppercase[: card.width]):
        stamp(canvas, _coordinate(letter, face.colour), (left + (x + 0.5) * cell, top - 23))
    for y in range(card.height):
        stamp(canvas, _coordinate(str(y + 1), face.colour), (left - 23, top + (y + 0.5) * cell))


def draw_spread(
    canvas: Image.Image, face: Shown, pieces: Sequence[Piece], area: Rect, margin: int
) -> None:
    """The scale stays the same until a token hangs over by more than `margin` squares."""
    covered = (square for piece in pieces for square in lay(piece.look.shape, piece.spot))
    draw_card(canvas, face, *fitted(bounds(face.card, covered, margin), area, 144), pieces)
