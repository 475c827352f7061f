"""A monster, a legend or a quest: its squares at any size, and the tokens that lie on them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.amulet.cards import signs
from render.amulet.cards.cloth import medallion, pill
from render.amulet.cards.tokens import TokenStyle, badge_square, style_of, translucent
from render.amulet.theme import BRASS, DARK, LEGEND, LEVELS, ROSE, SLATE, WOOD
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, Colour, mix, readable_on
from render.kit.page import Canvas
from render.kit.pen import Pen, nested_discs, placed, star
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Rect, Sprite, bearing, row, stamp
from render.kit.text import BOLD, label, sentence
from rules.amulet.model import shapes
from rules.amulet.model.content import Back, Legend, Monster, Quest
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import Card, Spot, lay
from rules.amulet.model.terms import Gem
from rules.amulet.model.world import Laid
from rules.core.geometry.grid import Square

BORDER, RIM = 50, 18
"""Beyond the squares: where the letters and numbers are, and on the other two sides."""
UNSEEN = "?"
_GROUNDS = {
    shapes.WEAK: (52, 30, 44),
    shapes.ONE_WOUND: ROSE,
    shapes.TWO_WOUNDS: (240, 150, 140),
    shapes.SHIELD: SLATE,
}
_LONGEST_TITLE = 160


class CardFace(NamedTuple):
    """A card as far as it can be seen."""

    card: Card
    gem: Gem | None
    colour: Colour
    face_down: bool = False


def face_of(entry: Monster | Legend | Quest | Back) -> CardFace:
    if isinstance(entry, Legend):
        return CardFace(entry.card, None, LEGEND)
    colour = WOOD if isinstance(entry, Quest) else LEVELS[entry.level]
    return CardFace(entry.card, entry.gem, colour, isinstance(entry, Back))


@lru_cache(maxsize=64)
def square_of(sign: str, cell: int, gem: Gem | None = None, back: Colour = DARK) -> Image.Image:
    """`back` is the colour of a face-down card."""
    ground = mix(back, PAPER, 0.22) if sign == UNSEEN else _GROUNDS.get(sign, PAPER)
    sprite, middle = Image.new("RGB", (cell, cell), DARK), (cell / 2, cell / 2)
    draw, gap = ImageDraw.Draw(sprite), max(cell // 44, 1)
    draw.rounded_rectangle((gap, gap, cell - gap - 1, cell - gap - 1), cell // 12, ground)
    match sign:
        case shapes.WEAK:
            stamp(sprite, signs.target(round(cell * 0.8)), middle)
        case shapes.GEM:
            stamp(sprite, signs.gem(gem, round(cell * 0.8)), middle)
        case shapes.COIN:
            stamp(sprite, signs.coin(round(cell * 0.68)), middle)
        case shapes.SHIELD:
            stamp(sprite, signs.shield(round(cell * 0.68)), middle)
        case shapes.ONE_WOUND:
            stamp(sprite, signs.drop(round(cell * 0.54)), middle)
        case shapes.TWO_WOUNDS:  # On a burst, which is its sign in text.
            pen = Pen((cell, cell))
            pen.polygon(placed(star(9, 0.66), middle, cell * 0.48), GOLD)
            stamp(sprite, pen.sprite(), middle)
            for offset in (-0.16, 0.16):
                stamp(sprite, signs.drop(round(cell * 0.48)), (cell / 2 + offset * cell, cell / 2))
    return sprite


def draw_squares(canvas: Canvas, face: CardFace, corner: tuple[int, int], cell: int) -> None:
    """Of a card that is face down, all but the weak spots are drawn as unknown."""
    for x, y in face.card.squares:
        sign = face.card.sign_at((x, y))
        if face.face_down and sign != shapes.WEAK:
            square = square_of(UNSEEN, cell, None, face.colour)
        else:
            square = square_of(sign, cell, face.gem if sign == shapes.GEM else None)
        canvas.paste(square, (corner[0] + x * cell, corner[1] + y * cell))


def grid(face: CardFace, side: int) -> Sprite:
    """As large as fits in a square of this side."""
    cell = side // max(face.card.width, face.card.height)
    sprite = Image.new("RGBA", (face.card.width * cell, face.card.height * cell))
    draw_squares(sprite, face, (0, 0), cell)
    return sprite


class LaidToken(NamedTuple):
    style: TokenStyle
    spot: Spot
    owner: int | None = None
    """On a quest, where several players' tokens lie together."""
    locked: bool = False
    held: bool = False
    title: str = ""
    """Written on it, in place of its icon."""


def quest_pieces(pack: Pack, laid: Iterable[Laid], *, locked: bool) -> list[LaidToken]:
    """In their owners' colours, which are dulled if the tokens are locked."""
    pieces = []
    for each in laid:
        style = style_of(pack, each.item)
        colour = mix(seat_colour(each.seat), SLATE, 0.65 if locked else 0)
        style = style._replace(colour=colour, bonus=None if locked else style.bonus)
        pieces.append(LaidToken(style, each.spot, each.seat, locked))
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


@lru_cache(64)
def _coordinate(text: str, ground: Colour) -> Sprite:
    """On a disc, since a token may hang over the border beneath it."""
    return bearing(nested_discs(42, (21, ground)).sprite(), label(text, PAPER))


def title_badge(piece: LaidToken, card: Card, cell: int) -> Sprite:
    """It runs on over the token's next square, or else is condensed."""
    (x, y), spot, colour = (
        badge_square(piece.style, piece.spot, card),
        piece.spot,
        piece.style.colour,
    )
    runs_on = Square(spot.column + x + 1, spot.row + y) in lay(piece.style.shape, spot)
    words = sentence(piece.title, readable_on(colour), BOLD, _LONGEST_TITLE)
    return pill([words], colour, DARK, 2 * cell if runs_on else cell)


def _badge(piece: LaidToken, card: Card, cell: int) -> Sprite:
    if piece.title:
        return title_badge(piece, card, cell)
    size = 56 if cell > 100 else 40
    if piece.owner is None:
        return medallion(piece.style.icon, size, DARK, piece.style.colour)
    if piece.locked:
        return row([token(piece.owner, size), signs.locked(round(size * 0.8))], -4)
    return token(piece.owner, size, piece.style.icon)


class Mat(NamedTuple):
    """Where a card lies in a picture: the corner of square A1, and the side of a square."""

    face: CardFace
    corner: tuple[int, int]
    cell: int

    @classmethod
    def within(
        cls,
        area: Rect,
        face: CardFace,
        pieces: Sequence[LaidToken],
        margin: int = 0,
        most: int = 144,
    ) -> "Mat":
        """The scale stays the same until a token hangs over by more than `margin` squares."""
        covered = (square for piece in pieces for square in lay(piece.style.shape, piece.spot))
        return cls(face, *fitted(bounds(face.card, covered, margin), area, most))

    def at(self, column: float, line: float) -> Point:
        return self.corner[0] + column * self.cell, self.corner[1] + line * self.cell

    def laid(self, piece: LaidToken) -> tuple[Sprite, Point]:
        """The token, and its middle."""
        card, badge = self.face.card, _badge(piece, self.face.card, self.cell)
        sprite = translucent(piece.style, piece.spot, card, self.cell, badge, held=piece.held)
        x, y = self.at(piece.spot.column, piece.spot.row)
        return sprite, (x + sprite.width / 2, y + sprite.height / 2)


def draw_card(canvas: Canvas, mat: Mat, pieces: Sequence[LaidToken] = ()) -> None:
    face, (left, top), cell = mat
    card = face.card
    right, bottom = left + card.width * cell, top + card.height * cell
    border = (left - BORDER, top - BORDER, right + RIM, bottom + RIM)
    draw_box(canvas, border, face.colour, BRASS, 4, 20)
    draw_squares(canvas, face, (left, top), cell)
    for piece in sorted(pieces, key=lambda piece: piece.held):
        stamp(canvas, *mat.laid(piece))
    for x, letter in enumerate(ascii_uppercase[: card.width]):
        stamp(canvas, _coordinate(letter, face.colour), (left + (x + 0.5) * cell, top - 23))
    for y in range(card.height):
        stamp(canvas, _coordinate(str(y + 1), face.colour), (left - 23, top + (y + 0.5) * cell))
