"""Tokens and potions on named tiles: a player's weapons, what they carry, and what is on sale."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from render.amulet import signs
from render.amulet.cloth import medallion
from render.amulet.layout import rows_of
from render.amulet.palette import (
    DARK,
    DIM,
    HEART,
    LEAF,
    MIST,
    PLUM,
    ROSE,
    SLATE,
    WEAPON,
    WINE,
    WOOD,
)
from render.amulet.tokens import Look, look_of, lying_flat
from render.kit.colours import GOLD, PAPER, Colour
from render.kit.flags import flag
from render.kit.layout import Rect
from render.kit.slabs import slab
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, PLAIN, label
from rules.amulet.terms import Wear
from rules.amulet.world import Table

_STATES: dict[Wear | None, tuple[str, Colour, Colour]] = {
    Wear.READY: ("ready", LEAF, DARK),
    Wear.DAMAGED: ("damaged", ROSE, WINE),
    Wear.ON_QUEST: ("on quest", GOLD, WOOD),
    None: ("locked", DIM, DARK),
}
"""The word, its colour and the tile's."""
CARRIED_HEIGHT = 68


def draw_tile(
    canvas: Image.Image,
    look: Look,
    box: Rect,
    note: Sprite | None = None,
    colours: tuple[Colour, Colour] = (DARK, PLUM),
) -> None:
    left, top, right, bottom = box
    slab(canvas, box, *colours)
    stamp(canvas, medallion(look.icon, 48, DARK, look.colour), (left + 32, top + 32))
    stamp(canvas, label(look.name, PAPER, BOLD, right - left - 76), (left + 64, top + 31), "lm")
    y, room = (top + 50 + bottom) / 2, right - left - 28 - (note.width + 8 if note else 0)
    shape = lying_flat(look, room, bottom - top - 66, 60)
    stamp(canvas, shape, (right - 14 - room / 2, y))
    if note:
        stamp(canvas, note, (left + 14, y), "lm")


def draw_weapons(
    canvas: Image.Image,
    table: Table,
    seat: int,
    weapons: Sequence[str],
    boxes: Sequence[Rect],
    tags: Mapping[str, str],
) -> None:
    for weapon, box in zip(weapons, boxes, strict=True):
        wear, look = table.world.players[seat].weapons.get(weapon), look_of(table.pack, weapon)
        word, ink, ground = _STATES[wear]
        ready = wear is Wear.READY
        look = look._replace(colour=WEAPON if ready else SLATE)
        note = label(word, ink, BOLD if wear else PLAIN, 122) if wear else signs.padlock(52, DIM)
        draw_tile(canvas, look, box, note, (ground, ink if wear else PLUM))
        if tags.get(weapon):
            stamp(canvas, flag(tags[weapon], (52, 52)), (box[2] - 6, box[1] + 6), "rt")


def carried(table: Table, seat: int) -> Counter[str]:
    player = table.world.players[seat]
    return Counter([*sorted(player.spells), *sorted(player.potions)])


def draw_carried(canvas: Image.Image, table: Table, seat: int, top: int) -> None:
    held, pack = carried(table, seat), table.pack
    for (key, copies), box in zip(
        held.items(), rows_of(len(held), 3, top, CARRIED_HEIGHT), strict=True
    ):
        left, y = box[0], (box[1] + box[3]) / 2
        slab(canvas, box, DARK, PLUM)
        if key in pack.spells:
            sign = lying_flat(look_of(pack, key), 112, 56, 28)
        else:
            sign = signs.edged(
                pack.potions[key].icon, 52, HEART if pack.potions[key].heals else MIST
            )
        stamp(canvas, sign, (left + 12, y), "lm")
        words = f"{copies} × " * (copies > 1) + pack.name(key)
        name = label(words, PAPER, BOLD, box[2] - left - sign.width - 34)
        stamp(canvas, name, (left + sign.width + 22, y), "lm")
