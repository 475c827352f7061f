"""What stands on a tile: a Dungeon card, a hero, or nothing."""

from functools import lru_cache

from render.kingdom.cards.shorthand import Segment, shorthand
from render.kingdom.cards.signs import KIND_STYLES, coin, kind_sign
from render.kingdom.theme import BAND, BLOOD, CORNER, HALO, LINES, ROOM, TEXT_LEFT, TEXT_WIDTH
from render.kit.colours import BLACK, INK, PAPER, WHITE, Colour, mix, readable_on
from render.kit.icons import icon
from render.kit.pen import Pen, nested_boxes
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Size, Sprite, bearing, narrowed, stamp
from render.kit.text import BOLD, PLAIN, label, number_label, two_lines
from rules.kingdom.model.content import DungeonCard, HeroCard
from rules.kingdom.model.terms import Kind

_COIN_PILE = 62
_EDGE = (0, INK, CORNER)
_LEFT = (True, False, False, True)


@lru_cache(maxsize=4)
def _card_stock(kind: Kind) -> Sprite:
    (width, height), colour = ROOM, KIND_STYLES[kind].colour
    pen = nested_boxes(ROOM, _EDGE, (3, PAPER, CORNER - 3))
    strip = (3, LINES[2] - 27, width - 3, height - 3)
    pen.box(strip, mix(PAPER, (176, 128, 64), 0.22), CORNER - 3, (False, False, True, True))
    pen.box((3, 3, BAND, height - 3), colour, CORNER - 3, _LEFT)
    pen.box((BAND, 3, BAND + 3, height - 3), mix(colour, BLACK, 0.45))
    return bearing(pen.sprite(), kind_sign(kind, 80, WHITE, WHITE), (BAND / 2 + 2, 111))


@lru_cache(maxsize=160)
def card_room(
    card: DungeonCard, segments: tuple[Segment, ...] | None, coins: int, *, art: bool = True
) -> Sprite:
    """Leaving out its `art` or its `segments` makes room for a visitor's token or for flags."""
    sprite, x = _card_stock(card.kind).copy(), BAND / 2 + 2
    if art:
        stamp(sprite, icon(card.icon, 58, readable_on(KIND_STYLES[card.kind].colour)), (x, 40))
    value_height = {Kind.TRAP: 120, Kind.TREASURE: 108, Kind.MAGIC: 113}.get(card.kind, 111)
    value = number_label(card.value, INK if card.value >= 0 else BLOOD, 44, 48)
    stamp(sprite, value, (x, value_height))
    width = TEXT_WIDTH - _COIN_PILE if coins else TEXT_WIDTH
    lines = two_lines(card.name, BOLD, width)
    for line, y in zip(lines, LINES if len(lines) > 1 else [50], strict=False):
        stamp(sprite, label(line, INK, BOLD, width), (TEXT_LEFT, y), "lm")
    if segments is not None:
        strip = narrowed(shorthand(segments, TEXT_WIDTH), TEXT_WIDTH)
        stamp(sprite, strip, (TEXT_LEFT, LINES[2]), "lm")
    if coins:
        at = (ROOM[0] - 10 - _COIN_PILE / 2, 48)
        stamp(sprite, coin(_COIN_PILE), (at[0], at[1] + 7))
        stamp(sprite, coin(_COIN_PILE), at)
        stamp(sprite, number_label(coins, INK, 42, _COIN_PILE - 16), at)
    return sprite


def banner_colour(seat: int) -> Colour:
    return mix(seat_colour(seat), (14, 10, 20), 0.68)


@lru_cache(maxsize=16)
def banner(seat: int, size: Size) -> Sprite:
    """A dark plate in the seat's colours, unlike any card."""
    rim, ground = (2, seat_colour(seat), CORNER - 2), (6, banner_colour(seat), CORNER - 6)
    return nested_boxes(size, _EDGE, rim, ground).sprite()


@lru_cache(maxsize=40)
def hero_room(seat: int, hero: HeroCard) -> Sprite:
    """Without words, since their places depend on whether there is news."""
    sprite = banner(seat, ROOM).copy()
    crest = icon(hero.icon, 120, mix(banner_colour(seat), seat_colour(seat), 0.16))
    stamp(sprite, crest, (ROOM[0] - 18, ROOM[1] / 2), "rm")
    stamp(sprite, token(seat, 92, hero.icon), (BAND / 2 + 8, ROOM[1] / 2))
    return sprite


@lru_cache(maxsize=4)
def empty_room(floor: Colour) -> Sprite:
    rim, ground = (3, mix(floor, BLACK, 0.5), CORNER - 3), (7, mix(floor, BLACK, 0.78), CORNER - 7)
    return bearing(nested_boxes(ROOM, _EDGE, rim, ground).sprite(), label("empty", floor, PLAIN))


@lru_cache(maxsize=16)
def _halo(size: Size, colour: Colour) -> Sprite:
    width, height = size[0] + 2 * HALO, size[1] + 2 * HALO
    pen = Pen((width, height))
    pen.frame((0, 0, width, height), colour, CORNER + HALO, HALO + 1)
    return pen.sprite()


def highlight(canvas: Sprite, corner: Point, size: Size, colour: Colour) -> None:
    stamp(canvas, _halo(size, colour), (corner[0] - HALO, corner[1] - HALO), "lt")
