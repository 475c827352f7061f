"""Cards that show little: a legend, and a count of those that do not fit."""

from functools import lru_cache

from render.amulet.theme import BRASS, DARK, LEGEND
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.sprites import Size, Sprite, bearing
from render.kit.text import Style, label

SMALL = 68, 78


@lru_cache(8)
def legend_card(emblem: str | None, size: Size = SMALL) -> Sprite:
    """Its back shows nothing (AM-100)."""
    side = min(size) * 3 // 4
    face = icon(emblem, side, PAPER) if emblem else label("?", GOLD, Style(Face.TITLE, side))
    return bearing(box_sprite(size, LEGEND, GOLD), face)


def more_card(count: int, size: Size = SMALL) -> Sprite:
    return bearing(box_sprite(size, DARK, BRASS), label(f"+{count}", WHITE))
