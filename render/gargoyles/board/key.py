"""The key below the map that explains the marks on it."""

from enum import Enum
from functools import cache, lru_cache

from render.gargoyles.board.figures import freedom
from render.gargoyles.board.pieces import item_piece
from render.gargoyles.board.signs import (
    burst,
    danger_corner,
    gain,
    grave,
    height_sign,
    life_sign,
    stun,
)
from render.gargoyles.board.trail import dulled
from render.gargoyles.theme import DARK, MARGIN, MIST, OUTLINE, SLATE
from render.kit.arrows import Stroke, draw_route
from render.kit.boxes import box_sprite
from render.kit.colours import WHITE
from render.kit.grid import ring
from render.kit.scene import BLOW
from render.kit.signs import FLAG, flag
from render.kit.sprites import WIDTH, Sprite, bearing, blank, narrowed, row
from render.kit.text import PLAIN, label
from rules.gargoyles.model.content import ItemFace

_ROOM, _GAP = WIDTH - 2 * MARGIN, 22
_TIGHTEST = 0.85
_SIZE = 38
_SQUARE = _SIZE, _SIZE


class Key(Enum):
    DANGER = "in danger"
    NEAR = "1 action"
    REACH = "in reach"
    LETTER = "choice"
    TARGET = "target"
    ATTACK = "attack"
    HARMLESS = "unhurt"
    DAMAGE = "hurt"
    HEALING = "healed"
    MOVE = "move"
    AWAITED = "next"
    GRAVE = "defeated"
    STUN = "stunned"
    HEIGHT = "height"
    IMMUNE = "immune"
    FREEDOM = "tokens"


def _arrow(stroke: Stroke) -> Sprite:
    sprite = blank((64, 44))
    draw_route(sprite, [(8, 22), (60, 22)], stroke._replace(width=9, head=20), (0, 0))
    return sprite


@cache
def _samples() -> dict[Key, Sprite]:
    return {
        Key.DANGER: bearing(
            box_sprite(_SQUARE, SLATE, SLATE, radius=4), danger_corner(26), (_SIZE - 13, 13)
        ),
        Key.NEAR: box_sprite(_SQUARE, SLATE, WHITE, 3, 6),
        Key.REACH: box_sprite(_SQUARE, SLATE, OUTLINE, 7, 8),
        Key.LETTER: flag("A", _SQUARE),
        Key.TARGET: ring((42, 42), FLAG, 20),
        Key.ATTACK: _arrow(BLOW),
        Key.HARMLESS: _arrow(dulled(BLOW)),
        Key.DAMAGE: burst(1, 46),
        Key.HEALING: gain(1, 46),
        Key.MOVE: _arrow(Stroke(MIST, DARK, 0, 0, dots=15)),
        Key.AWAITED: ring((42, 42), WHITE, 20),
        Key.GRAVE: grave(_SIZE),
        Key.STUN: stun(_SIZE),
        Key.HEIGHT: height_sign(2, MIST),
        Key.IMMUNE: life_sign(5, 42, immune=True),
        Key.FREEDOM: freedom(1, 44),
    }


@lru_cache(maxsize=16)
def key_lines(shown: frozenset[Key], items: tuple[ItemFace, ...]) -> list[Sprite]:
    """One line, or two if that would be crowded."""
    signs = [(_samples()[key], key.value) for key in Key if key in shown]
    signs += [(item_piece(face, 0, _SIZE), face.name) for face in items]
    entries = [row([sign, label(meaning, MIST, PLAIN)], 6) for sign, meaning in signs]
    crowded = sum(entry.width + _GAP for entry in entries) * _TIGHTEST > _ROOM
    cut = (len(entries) + 1) // 2 if crowded else len(entries)
    return [narrowed(row(line, _GAP), _ROOM) for line in (entries[:cut], entries[cut:]) if line]
