"""The key below the map that explains the marks on it."""

from collections.abc import Collection, Sequence
from enum import Enum
from functools import cache, lru_cache

from PIL import Image

from render.gargoyles.board.figures import freedom
from render.gargoyles.board.layout import KEY_HEIGHT, KEY_TOP
from render.gargoyles.board.pieces import item_piece
from render.gargoyles.board.signs import (
    burst,
    danger_corner,
    gain,
    grave,
    height_sign,
    life_sign,
    stun,
    tick,
)
from render.gargoyles.board.trail import dulled, friendly
from render.gargoyles.theme import DARK, HEART, MARGIN, MIST, SKY, SLATE
from render.kit.arrows import Stroke, draw_route
from render.kit.boxes import box_sprite
from render.kit.grid import ring
from render.kit.page import WIDTH, Canvas
from render.kit.scene import BLOW
from render.kit.signs import FLAG, flag
from render.kit.sprites import Sprite, bearing, blank, narrowed, row, stamp
from render.kit.text import PLAIN, TIGHTEST, label
from rules.gargoyles.model.content import ItemFace
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE

_ROOM, _GAP = WIDTH - 2 * MARGIN, 18
_WIDEST_GAP = 56
_SIZE = 38
_SQUARE = _SIZE, _SIZE


class Key(Enum):
    DANGER = "unsafe this turn"
    COVER = "safe this turn"
    NO_COVER = "nowhere safe this turn"
    TOO_FAR = "too far"
    LETTER = "choice"
    TARGET = "target"
    ATTACK = "attack"
    HARMLESS = "no damage"
    WON_OVER = "won over"
    DAMAGE = "hurt"
    HEALING = "healed"
    MOVE = "move"
    GRAVE = "defeated"
    STUN = "stunned"
    HEIGHT = "roof height"
    IMMUNE = "life, immune"
    FREEDOM = f"of {TOKENS_TO_FREE} to free"


def _arrow(stroke: Stroke) -> Sprite:
    sprite = blank((64, 44))
    draw_route(sprite, [(8, 22), (60, 22)], stroke._replace(width=9, head=20), (0, 0))
    return sprite


@cache
def _samples() -> dict[Key, Sprite]:
    danger = box_sprite(_SQUARE, SLATE, SLATE, radius=4)
    stamp(danger, danger_corner(26), (_SIZE, 0), "rt")
    return {
        Key.DANGER: danger,
        Key.COVER: tick(_SIZE),
        Key.NO_COVER: box_sprite(_SQUARE, SLATE, HEART, 6, 8),
        Key.TOO_FAR: box_sprite(_SQUARE, DARK, MIST, 3, 4),
        Key.LETTER: flag("A", _SQUARE),
        Key.TARGET: ring((42, 42), FLAG, 20),
        Key.ATTACK: _arrow(BLOW),
        Key.HARMLESS: _arrow(dulled(BLOW)),
        Key.WON_OVER: _arrow(friendly(BLOW)),
        Key.DAMAGE: burst(1, 46),
        Key.HEALING: gain(1, 46),
        Key.MOVE: _arrow(Stroke(MIST, DARK, 0, 0, dots=15)),
        Key.GRAVE: grave(_SIZE),
        Key.STUN: stun(_SIZE),
        Key.HEIGHT: height_sign(2, MIST),
        Key.IMMUNE: life_sign(5, 42, immune=True),
        Key.FREEDOM: freedom(1, 44),
    }


@lru_cache(maxsize=48)
def _entry(meant: Key | ItemFace, *, tight: bool) -> Sprite:
    """Opaque, which is cheaper to paste."""
    if isinstance(meant, Key):
        sign, words = _samples()[meant], label(meant.value, MIST, PLAIN)
    else:
        sign, words = item_piece(meant, 0, _SIZE), label(meant.name, MIST, PLAIN)
    entry = row([sign, narrowed(words, round(words.width * TIGHTEST)) if tight else words], 6)
    return bearing(Image.new("RGB", (entry.width, KEY_HEIGHT), SKY), entry)


def _width(line: Sequence[Sprite]) -> int:
    return sum(entry.width + _GAP for entry in line) - _GAP


def key_lines(shown: Collection[Key], items: Sequence[ItemFace]) -> list[list[Sprite]]:
    """One line, condensed if need be; or else two."""
    meant: list[Key | ItemFace] = [*(key for key in Key if key in shown), *items]
    for tight in (False, True):
        entries = [_entry(each, tight=tight) for each in meant]
        if _width(entries) <= _ROOM:
            return [entries]
    cut = min(range(len(entries)), key=lambda at: max(_width(entries[:at]), _width(entries[at:])))
    return [entries[:cut], entries[cut:]]


def draw_key(canvas: Canvas, lines: Sequence[Sequence[Sprite]]) -> None:
    for place, line in enumerate(lines):
        gaps = max(len(line) - 1, 1)
        spread = max(0, min((_ROOM - _width(line)) // gaps, _WIDEST_GAP - _GAP))
        left = (WIDTH - _width(line) - spread * (len(line) - 1)) // 2
        for entry in line:
            canvas.paste(entry, (left, KEY_TOP + KEY_HEIGHT * place))
            left += entry.width + _GAP + spread
