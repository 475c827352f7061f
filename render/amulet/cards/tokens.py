"""Weapons, allies, spells and seals as the shapes that they are."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import ImageDraw

from render.amulet.cards import signs
from render.amulet.theme import ALLY, AMBER, ARCANE, DARK, WEAPONS
from render.kit.colours import WHITE, Colour, mix
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Rect, Sprite, blank, stamp
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import EDGE, GUARD, PLAIN, Card, Shape, Spot, bit, extent, turned
from rules.amulet.model.terms import Bonus
from rules.amulet.model.world import SEAL
from rules.amulet.play.puzzle.tokens import shape_of
from rules.core.geometry.grid import Square

_GLASS = 150
"""Of 255: enough to tell a covered square at a glance, and still see what it shows."""


class TokenStyle(NamedTuple):
    name: str
    icon: str
    shape: Shape
    colour: Colour
    bonus: Bonus | None = None
    opaque: bool = False
    """A seal is too small to be told through, and only ever hides a weak spot."""


def style_of(pack: Pack, item: str) -> TokenStyle:
    """A pack lists a character's weapons together, so each has a colour of its own."""
    if item == SEAL:
        return TokenStyle("Seal", "rune-stone", shape_of(pack, item), AMBER, opaque=True)
    token = pack.tokens[item]
    if item in pack.weapons:
        colour = WEAPONS[list(pack.weapons).index(item) % len(WEAPONS)]
    else:
        colour = ALLY if item in pack.allies else ARCANE
    return TokenStyle(token.name, token.icon, token.shape, colour, token.bonus)


def _blocks(squares: Collection[Square]) -> Iterator[Rect]:
    """In squares: a few overlapping boxes whose union is the shape."""
    found: list[set[tuple[int, int]]] = []
    for (wide, high), (x, y) in product(((2, 2), (2, 1), (1, 2), (1, 1)), squares):
        block = set(product(range(x, x + wide), range(y, y + high)))
        if block.issubset(squares) and not any(block < larger for larger in found):
            found.append(block)
            yield x, y, x + wide, y + high


def _layered(shape: Shape, cell: int, layers: Sequence[tuple[float, tuple[int, ...]]]) -> Sprite:
    """Each layer is an inset and a colour, and replaces what is under it."""
    width, height = extent(shape)
    sprite, blocks = blank((width * cell, height * cell)), list(_blocks(dict(shape)))
    draw = ImageDraw.Draw(sprite)
    for (inset, colour), block in product(layers, blocks):
        (left, top, right, bottom), gap = (edge * cell for edge in block), round(inset)
        box = left + gap, top + gap, right - gap - 1, bottom - gap - 1
        draw.rounded_rectangle(box, max(round(cell * 0.1 - 2 * inset), 0), colour)
    return sprite


@lru_cache(64)
def square_mark(sign: str, size: int) -> Sprite:
    """As in the text: a hollow square for defence only, a diamond for the edge."""
    pen, middle = Pen((size, size)), (size / 2, size / 2)
    if sign == GUARD:
        for inset, colour in ((0.04, DARK), (0.12, WHITE), (0.29, DARK)):
            pen.box((size * inset, size * inset, size * (1 - inset), size * (1 - inset)), colour, 1)
    else:
        pen.polygon(placed(star(2), middle, size / 2), WHITE)
        pen.polygon(placed(star(2), middle, size * 0.38), DARK)
    return pen.sprite()


def _plain_first(shape: Shape) -> list[Square]:
    return [square for square, _ in sorted(shape, key=lambda cell: cell[1] != PLAIN)]


@lru_cache(maxsize=40)
def solid(shape: Shape, cell: int, colour: Colour, bonus: Bonus | None = None) -> Sprite:
    """Off the card."""
    layers = [(0.0, DARK), (cell * 0.1, mix(colour, WHITE, 0.6)), (cell * 0.22, colour)]
    sprite = _layered(shape, cell * 2, layers).reduce(2)
    draw, squares = ImageDraw.Draw(sprite), dict(shape)
    for (x, y), sign in shape:
        left, top, seam, gap = x * cell, y * cell, mix(colour, DARK, 0.4), cell // 8
        if (x - 1, y) in squares:
            draw.line((left - 1, top + gap, left - 1, top + cell - gap - 1), seam, 2)
        if (x, y - 1) in squares:
            draw.line((left + gap, top - 1, left + cell - gap - 1, top - 1), seam, 2)
        if sign != PLAIN:
            stamp(sprite, square_mark(sign, round(cell * 0.7)), (left + cell / 2, top + cell / 2))
    if bonus:
        x, y = _plain_first(shape)[0]
        stamp(sprite, signs.bonus(bonus, round(cell * 0.86)), ((x + 0.5) * cell, (y + 0.5) * cell))
    return sprite


def lying_flat(style: TokenStyle, width: int, height: int, most: int = 56) -> Sprite:
    """Turned to be wide, and as large as fits."""
    across, down = extent(style.shape)
    shape = turned(style.shape, 1) if down > across else style.shape
    cell = min(most, width // max(across, down), height // min(across, down))
    return solid(shape, max(cell, 8), style.colour, style.bonus)


def badge_square(style: TokenStyle, spot: Spot, card: Card) -> Square:
    """Of the turned token. Over the border, a badge would be hidden by the card's coordinates."""
    squares = _plain_first(turned(style.shape, spot.turns))
    return next(
        Square(x, y) for x, y in squares if bit((x + spot.column, y + spot.row)) & card.area
    )


def translucent(
    style: TokenStyle, spot: Spot, card: Card, cell: int, badge: Sprite, *, held: bool
) -> Sprite:
    """On the card. Its signs keep to the corners of its squares, clear of what it covers."""
    shape, tint = turned(style.shape, spot.turns), (*mix(style.colour, DARK, 0.22), _GLASS)
    if style.opaque:
        tint = (*style.colour, 255)
    layers: list[tuple[float, tuple[int, ...]]] = [(cell * 0.02, DARK)]
    if held:
        layers += [(cell * 0.05, WHITE), (cell * 0.135, DARK), (cell * 0.155, tint)]
    else:
        layers += [(cell * 0.05, mix(style.colour, WHITE, 0.35)), (cell * 0.1, tint)]
    sprite, size = _layered(shape, cell, layers), round(cell * 0.42)
    if style.opaque:
        stamp(sprite, signs.tick(round(cell * 0.5), DARK), (cell * 0.57, cell * 0.6))
    for (x, y), sign in shape:
        if sign in (GUARD, EDGE):
            stamp(sprite, square_mark(sign, size), (x * cell, (y + 1) * cell), "lb")
    x, y = badge_square(style, spot, card)
    if style.bonus:
        stamp(sprite, signs.bonus(style.bonus, size), ((x + 1) * cell, (y + 1) * cell), "rb")
    stamp(sprite, badge, (x * cell, y * cell), "lt")
    return sprite
