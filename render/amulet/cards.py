"""The squares of a monster, a legend or a quest, at any size."""

from functools import lru_cache

from PIL import Image

from render.amulet import signs
from render.amulet.palette import DARK, ROSE, SLATE, TAN
from render.kit.colours import PAPER, Colour, mix
from render.kit.pen import Pen
from render.kit.sprites import Sprite, stamp
from rules.amulet.puzzle.shapes import BLANK, COIN, DAMAGE, GEM, SHIELD, WEAK, Card, bit
from rules.amulet.terms import Gem

UNSEEN = "?"
ONE_WOUND, TWO_WOUNDS = DAMAGE[0], DAMAGE[1]
_GROUNDS = {WEAK: (52, 30, 44), ONE_WOUND: ROSE, TWO_WOUNDS: (240, 150, 140), SHIELD: SLATE}


def sign_at(card: Card, square: tuple[int, int]) -> str:
    masks = card.weak, card.single, card.double, card.coins, card.gem, card.shields
    marked = zip((WEAK, *DAMAGE, COIN, GEM, SHIELD), masks, strict=True)
    return next((sign for sign, mask in marked if mask & bit(square)), BLANK)


@lru_cache(maxsize=64)
def square_of(sign: str, cell: int, gem: Gem | None = None, back: Colour = DARK) -> Image.Image:
    """`back` is the colour of a face-down card."""
    ground = mix(back, PAPER, 0.22) if sign == UNSEEN else _GROUNDS.get(sign, PAPER)
    pen, gap = Pen((cell, cell), zoom=2), max(cell / 44, 0.5)
    pen.box((0, 0, cell, cell), DARK)
    if cell > 60 and sign != UNSEEN:
        pen.box((gap, gap, cell - gap, cell - gap), mix(ground, DARK, 0.25), cell / 12)
        pen.box((gap, gap, cell - gap, cell - 3 * gap), ground, cell / 12)
    else:
        pen.box((gap, gap, cell - gap, cell - gap), ground, cell / 12)
    if cell > 60 and sign == BLANK:
        pen.disc((cell / 2, cell / 2), cell / 22, TAN)
    sprite, middle, size = pen.sprite(), cell / 2, round(cell * 0.68)
    shown: list[tuple[Sprite, float]] = []
    if sign == WEAK:
        shown = [(signs.target(round(cell * 0.8)), 0)]
    elif sign in DAMAGE:
        offsets = (0.0,) if sign == ONE_WOUND else (-0.2, 0.2)
        shown = [(signs.drop(round(cell * 0.54)), offset) for offset in offsets]
    elif sign == GEM:
        shown = [(signs.gem(gem, round(cell * 0.8)), 0)]
    elif sign in (COIN, SHIELD):
        shown = [(signs.coin(size) if sign == COIN else signs.shield(size), 0)]
    for emblem, offset in shown:
        stamp(sprite, emblem, (middle + offset * cell, middle))
    return sprite.convert("RGB")


def draw_squares(
    canvas: Image.Image,
    card: Card,
    corner: tuple[int, int],
    cell: int,
    gem: Gem | None = None,
    back: Colour | None = None,
) -> None:
    """With a `back` colour, all but the weak spots are drawn as unknown."""
    for x, y in card.squares:
        sign = sign_at(card, (x, y))
        if back and sign != WEAK:
            square = square_of(UNSEEN, cell, None, back)
        else:
            square = square_of(sign, cell, gem if sign == GEM else None)
        canvas.paste(square, (corner[0] + x * cell, corner[1] + y * cell))


def grid(card: Card, side: int, gem: Gem | None = None, back: Colour | None = None) -> Sprite:
    """As large as fits in a square of this side."""
    cell = side // max(card.width, card.height)
    sprite = Image.new("RGBA", (card.width * cell, card.height * cell))
    draw_squares(sprite, card, (0, 0), cell, gem, back)
    return sprite
