"""Monsters and the legend as small cards on the map."""

from functools import lru_cache

from render.amulet.cards import signs
from render.amulet.cards.cloth import medallion
from render.amulet.theme import BLOOD, BRASS, DARK, LEGEND, LEVELS, PLUM
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE, mix
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.seats import seat_colour, token
from render.kit.sprites import Size, Sprite, bearing, blank, stamp
from render.kit.text import Style, label
from rules.amulet.model.content import Back, Monster

SMALL = 68, 78
_UNSEEN = {1: "monster-skull", 2: "horns"}
"""By level."""


def _small_card(base: Sprite, emblem: str, corner: Sprite) -> Sprite:
    card = bearing(base, icon(emblem, 52, PAPER), (SMALL[0] / 2, 32))
    stamp(card, corner, SMALL, "rb")
    return card


@lru_cache(64)
def lurker_card(back: Back, face: Monster | None) -> Sprite:
    base = box_sprite(SMALL, LEVELS[back.level], WHITE if face else BRASS)
    return _small_card(base, face.icon if face else _UNSEEN[back.level], signs.gem(back.gem, 42))


@lru_cache(16)
def fight_card(emblem: str, seat: int) -> Sprite:
    """A monster that this seat has turned up, and not yet finished with."""
    base = box_sprite(SMALL, mix(seat_colour(seat), DARK, 0.55), seat_colour(seat), 5)
    return _small_card(base, emblem, token(seat, 38, "crossed-swords"))


@lru_cache(24)
def invader(monster: Monster) -> Sprite:
    """In the Village. One that still does harm is red, and bears the sign of a curse."""
    sprite, harmful = blank(SMALL), monster.effect.timing.lingers
    colours = (BLOOD, WHITE) if harmful else (PLUM, BRASS)
    stamp(sprite, medallion(monster.icon, 68, *colours), (0, 0), "lt")
    stamp(sprite, signs.gem(monster.gem, 36), SMALL, "rb")
    if harmful:
        stamp(sprite, signs.alarm(32), (0, SMALL[1]), "lb")
    return sprite


@lru_cache(8)
def legend_card(emblem: str | None, size: Size = SMALL) -> Sprite:
    """Its back shows nothing (AM-100)."""
    side = min(size) * 3 // 4
    face = icon(emblem, side, PAPER) if emblem else label("?", GOLD, Style(Face.TITLE, side))
    return bearing(box_sprite(size, LEGEND, GOLD), face)


def more_card(count: int, size: Size = SMALL) -> Sprite:
    return bearing(box_sprite(size, DARK, BRASS), label(f"+{count}", WHITE))
