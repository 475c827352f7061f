"""One card of a hand, as wide as the picture so that its text can be read on a phone."""

import re
from functools import lru_cache

from render.gargoyles.board.signs import actions, moon
from render.gargoyles.theme import DARK, MARGIN, MOON, REACH, SKYLINE
from render.kit.colours import INK, PAPER, WHITE, Colour, mix
from render.kit.icons import icon
from render.kit.layout import WIDTH
from render.kit.pen import Pen
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import PLAIN, Style, label, wrapped
from rules.core.packs.entries import Entry
from rules.core.text.grammar import count
from rules.gargoyles.model.content import HeroCard, VillainCard

CARD_WIDTH = WIDTH - 2 * MARGIN
LINE = 44
_BAND, _HEAD = 148, 62
_LEFT = _BAND + 20
TEXT_WIDTH = CARD_WIDTH - _LEFT - 20
NAME, NAME_WIDTH = Style(size=42), 560


def _price(card: Entry) -> Sprite | None:
    if isinstance(card, HeroCard):
        if card.reaction:
            return row([label("Reaction", MOON), icon("cycle", 36, MOON)], 10)
        return row([label(count(card.cost, "action"), REACH), actions(card.cost, 34)], 10)
    if isinstance(card, VillainCard) and card.moon:
        return row([label("Moon", MOON), moon(42)], 10)
    return None


@lru_cache(maxsize=8)
def _blank(height: int, colour: Colour) -> Sprite:
    pen = Pen((CARD_WIDTH, height), zoom=2)
    pen.box((0, 0, CARD_WIDTH, height), colour, 16)
    right, bottom = CARD_WIDTH - 4, height - 4
    pen.box((4, 4, _BAND, bottom), mix(colour, DARK, 0.45), 12, (True, False, False, True))
    pen.box((_BAND, 4, right, _HEAD), SKYLINE, 12, (False, True, False, False))
    pen.box((_BAND, _HEAD, right, bottom), PAPER, 12, (False, False, True, False))
    return pen.sprite()


def lines_of(text: str, width: int) -> list[str]:
    """A sentence to a line, unless that takes more room."""
    flowing = wrapped(text, PLAIN, width)
    sentences = re.split(r"(?<=\.) ", text)
    apart = [line for sentence in sentences for line in wrapped(sentence, PLAIN, width)]
    return apart if len(apart) <= len(flowing) else flowing


def card_face(card: Entry, text: str, copies: int, colour: Colour) -> Sprite:
    lines = lines_of(text, TEXT_WIDTH)
    height = _HEAD + max(len(lines), 2) * LINE + 22
    sprite = _blank(height, colour).copy()
    stamp(sprite, icon(card.icon, 108, WHITE), (_BAND / 2 + 2, height / 2))
    name = card.name if copies == 1 else f"{card.name} \N{MULTIPLICATION SIGN}{copies}"
    stamp(sprite, label(name, WHITE, NAME, NAME_WIDTH), (_LEFT, _HEAD / 2 + 2), "lm")
    if price := _price(card):
        stamp(sprite, price, (CARD_WIDTH - 20, _HEAD / 2 + 2), "rm")
    first = (_HEAD + height - 6 - (len(lines) - 1) * LINE) / 2
    for place, line in enumerate(lines):
        stamp(sprite, label(line, INK, PLAIN, TEXT_WIDTH), (_LEFT, first + place * LINE), "lm")
    return sprite
