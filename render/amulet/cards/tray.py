"""Beside a large card: the tokens that may go on it, or that did."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.amulet.cards import signs
from render.amulet.cards.backs import more_card
from render.amulet.cards.cloth import medallion
from render.amulet.cards.tokens import TokenStyle, lying_flat
from render.amulet.theme import DARK, PLUM
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.layout import Rect, middle_of
from render.kit.seats import token
from render.kit.sprites import stamp
from render.kit.text import BOLD, label

TRAY_WIDTH = 262
_NAMED, _TALLEST, _SMALL = 124, 190, 84
"""Heights: the least with room for a name, the most, and the least without."""


class TrayItem(NamedTuple):
    style: TokenStyle
    laid: bool = False
    held: bool = False
    coming: bool = False
    owner: int | None = None


def _draw_entry(canvas: Image.Image, entry: TrayItem, box: Rect, *, named: bool) -> None:
    (left, top, right, bottom), style = box, entry.style
    rim = GOLD if entry.coming else WHITE if entry.held else PLUM
    draw_box(canvas, box, DARK if rim == PLUM else PLUM, rim, 3 if rim == PLUM else 6)
    size = 46 if named else 36
    emblem = medallion(style.icon, size, DARK, style.colour)
    if entry.owner is not None:
        emblem = token(entry.owner, size, style.icon)
    if not named:
        shape = lying_flat(style, right - left - 20, bottom - top - 20, 28)
        stamp(canvas, shape, (right - 8, bottom - 8), "rb")
        stamp(canvas, emblem, (left - 2, top - 2), "lt")
        if entry.laid:
            stamp(canvas, signs.tick(30), (left + 6, bottom - 6), "lb")
        return
    stamp(canvas, emblem, (left + 32, top + 31))
    stamp(canvas, label(style.name, PAPER, BOLD, right - left - 72), (left + 62, top + 30), "lm")
    shape = lying_flat(style, right - left - 96, bottom - top - 70, 42)
    stamp(canvas, shape, (right - 12, (top + 50 + bottom) / 2), "rm")
    state = (left + 14, (top + 48 + bottom) / 2)
    if entry.coming:
        stamp(canvas, label("next", GOLD, BOLD, 68), state, "lm")
    elif entry.laid:
        stamp(canvas, signs.tick(40), state, "lm")


def draw_tray(canvas: Image.Image, entries: Sequence[TrayItem], area: Rect) -> None:
    """Many go in two columns without names; if even that is too few, the idle ones are counted."""
    left, top, right, bottom = area
    named = len(entries) * _NAMED <= bottom - top
    across, room = (1, len(entries)) if named else (2, (bottom - top) // _SMALL * 2)
    listed = list(entries)
    if len(entries) > room:
        listed = sorted(entries, key=lambda e: (not e.coming, not e.held, not e.laid))[: room - 1]
    lines = -(-min(len(entries), room) // across)
    high, wide = min((bottom - top) // max(lines, 1), _TALLEST), (right - left + 6) // across
    top += (bottom - top - lines * high) // 2

    def box(at: int) -> Rect:
        x, y = left + at % across * wide, top + at // across * high
        return x, y, x + wide - 6, y + high - 6

    for at, entry in enumerate(listed):
        _draw_entry(canvas, entry, box(at), named=named)
    if rest := len(entries) - len(listed):
        stamp(canvas, more_card(rest, (wide - 6, high - 6)), middle_of(box(len(listed))))
