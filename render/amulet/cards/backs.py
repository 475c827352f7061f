"""Monsters and the legend as small cards on the map."""

from functools import lru_cache

from render.amulet.cards import signs
from render.amulet.cards.faces import face_of, grid
from render.amulet.theme import BRASS, DARK, LEGEND, LEVELS
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE, mix
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.seats import seat_colour, token
from render.kit.sprites import Size, Sprite, bearing, row, stamp
from render.kit.text import LEGIBLE, Style, label, number_label
from rules.amulet.model.content import Back, Monster

FULL, NARROW, HALF = (98, 164), (79, 164), (98, 80)


def numeral(level: int, size: int) -> Sprite:
    return label("I" * level, PAPER, Style(Face.TITLE, size))


@lru_cache(64)
def lurker_card(back: Back, face: Monster | None, size: Size) -> Sprite:
    card = box_sprite(size, LEVELS[back.level], WHITE if face else BRASS)
    squares = face_of(face or back)
    points, level = number_label(back.points, WHITE, LEGIBLE, 30), numeral(back.level, 30)
    if size != HALF:
        x = size[0] // 2
        stamp(card, signs.gem(back.gem, 40), (x * 0.6, 26))
        stamp(card, points, (x * 1.52, 25))
        stamp(card, grid(squares, size[0] - 11), (x, 88))
        stamp(card, row([icon(face.icon, 28, WHITE), level], 8) if face else level, (x, 146))
    else:
        stamp(card, grid(squares, 52), (32, 32))
        stamp(card, numeral(back.level, 20), (32, 68))
        stamp(card, signs.gem(back.gem, 36), (77, 22))
        stamp(card, points, (77, 58))
    return card


@lru_cache(64)
def fight_card(emblem: str, seat: int, size: Size) -> Sprite:
    """A monster that this seat has turned up, and not yet finished with."""
    card = box_sprite(size, mix(seat_colour(seat), DARK, 0.7), seat_colour(seat), 4)
    swords = icon("crossed-swords", size[0] // 3, WHITE)
    if size != HALF:
        stamp(card, icon(emblem, size[0] - 22, PAPER), (size[0] / 2, 58))
    stamp(card, row([token(seat, 40), swords], 2), (size[0] / 2, size[1] - 40))
    return card


@lru_cache(64)
def legend_card(emblem: str | None, size: Size = FULL) -> Sprite:
    """Its back shows nothing (AM-100)."""
    card, middle = box_sprite(size, LEGEND, GOLD), (size[0] / 2, size[1] / 2)
    side = min(size) * 3 // 4
    mystery = label("?", GOLD, Style(Face.TITLE, side))
    stamp(card, icon(emblem, side, PAPER) if emblem else mystery, middle)
    for share in (0.14, 0.86):
        stamp(card, signs.power(side // 3), (middle[0], size[1] * share))
    return card


def more_card(count: int, size: Size) -> Sprite:
    return bearing(box_sprite(size, DARK, BRASS), label(f"+{count}", WHITE))
