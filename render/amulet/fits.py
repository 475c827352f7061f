"""Under the editor: the held token's numbered fits, or else a key to the signs."""

from collections.abc import Sequence

from PIL import Image

from render.amulet.cards import ONE_WOUND, draw_squares, square_of
from render.amulet.layout import GAP, rows_of
from render.amulet.palette import DARK, MIST, PLUM, SLATE, WEAPON
from render.amulet.spread import Piece, Shown, bounds, fitted
from render.amulet.tokens import solid
from render.kit.colours import PAPER, WHITE
from render.kit.flags import flag
from render.kit.layout import Rect
from render.kit.slabs import slab
from render.kit.sprites import stamp
from render.kit.text import PLAIN, label
from rules.amulet.puzzle.shapes import (
    COIN,
    EDGE,
    GEM,
    GUARD,
    SHIELD,
    WEAK,
    Spot,
    lay,
    read_shape,
    turned,
)

SHOWN, ACROSS, _HIGH = 8, 4, 168
HEIGHT = 2 * _HIGH + GAP
_KEY = (
    (WEAK, "Weak spot: cover them all"),
    (ONE_WOUND, "Wound: cover to block"),
    (COIN, "Coin: leave showing"),
    (GEM, "Gem: leave showing"),
    (SHIELD, "Shield: cannot be covered"),
    (GUARD, "Not on a weak spot"),
    (EDGE, "Must touch the border"),
)


def _draw_fit(canvas: Image.Image, face: Shown, pieces: Sequence[Piece], area: Rect) -> None:
    """The last piece is the one that counts; the others' overhang is clipped."""
    thumb, fit = canvas.crop(area), pieces[-1]
    reach = bounds(face.card, lay(fit.look.shape, fit.spot), 0)
    (x, y), cell = fitted(reach, (0, 0, *thumb.size), 46)
    draw_squares(thumb, face.card, (x, y), cell, face.gem)
    for piece in pieces:
        (column, line, turns), colour = piece.spot, piece.look.colour if piece is fit else SLATE
        shape = solid(turned(piece.look.shape, turns), cell, colour)
        stamp(thumb, shape, (x + column * cell, y + line * cell), "lt")
    canvas.paste(thumb, area)


def draw_fits(
    canvas: Image.Image, face: Shown, pieces: Sequence[Piece], fits: Sequence[Spot], top: int
) -> None:
    """The eight among which the present fit is, numbered as in the menu."""
    held = next(piece for piece in pieces if piece.held)
    others = [piece for piece in pieces if not piece.held]
    first = fits.index(held.spot) // SHOWN * SHOWN
    page = fits[first : first + SHOWN]
    tall = len(page) <= ACROSS
    boxes = rows_of(len(page), ACROSS, top, HEIGHT if tall else _HIGH)
    for number, (spot, box) in enumerate(zip(page, boxes, strict=True), first + 1):
        (left, top, right, bottom), present = box, spot == held.spot
        slab(canvas, box, PLUM if present else DARK, WHITE if present else PLUM, 3 + 3 * present)
        area = left + (12 if tall else 66), top + (64 if tall else 9), right - 12, bottom - 9
        _draw_fit(canvas, face, [*others, held._replace(spot=spot)], area)
        stamp(canvas, flag(str(number), (54, 50)), (left + 9, top + 9), "lt")
    if len(fits) > len(page):
        at = (left + 96, top + 34) if tall else (left + 36, top + 86)
        stamp(canvas, label(f"/{len(fits)}", MIST, PLAIN, 54), at)


def draw_key(canvas: Image.Image, face: Shown, top: int) -> None:
    """Of the card's squares, only the kinds that it has."""
    card = face.card
    present = {ONE_WOUND: card.single | card.double, COIN: card.coins, GEM: card.gem}
    present[SHIELD] = card.shields
    lines = [(sign, text) for sign, text in _KEY if present.get(sign, 1)]
    for (sign, text), box in zip(lines, rows_of(len(lines), 2, top, 79), strict=True):
        slab(canvas, box, DARK, PLUM)
        if sign in (GUARD, EDGE):
            sample = solid(read_shape(sign), 58, WEAPON)
        else:
            sample = square_of(sign, 58, face.gem if sign == GEM else None).convert("RGBA")
        stamp(canvas, sample, (box[0] + 42, box[1] + 40))
        words = label(text, PAPER, PLAIN, box[2] - box[0] - 96)
        stamp(canvas, words, (box[0] + 84, box[1] + 40), "lm")
