"""In a draft: the characters still to be had, with their health and starting weapons."""

from collections.abc import Mapping

from PIL import Image

from render.amulet import signs
from render.amulet.cloth import HEADING, caption, cloth, medallion, spread_out
from render.amulet.layout import GAP, MARGIN, height_of, rows_of
from render.amulet.palette import DARK, PLUM
from render.amulet.tokens import look_of, lying_flat
from render.kit.colours import PAPER
from render.kit.flags import flag
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.sprites import stamp
from render.kit.text import label
from rules.amulet.content import Pack

_TOP, _HIGH = 84, 140


def draw_roster(pack: Pack, tags: Mapping[str, str]) -> Image.Image:
    """`tags` holds each character to show, with its letter if it has one."""
    canvas = cloth(_TOP + height_of(len(tags), 1, _HIGH) - GAP + MARGIN)
    caption(canvas, "Heroes to pick from", _TOP // 2 + 2)
    for (key, tag), box in zip(tags.items(), rows_of(len(tags), 1, _TOP, _HIGH), strict=True):
        (left, top, right, _), character = box, pack.characters[key]
        slab(canvas, box, DARK, PLUM)
        stamp(canvas, medallion(character.icon, 112, PLUM), (left + 74, top + 70))
        stamp(canvas, label(character.name, PAPER, HEADING, 190), (left + 144, top + 44), "lm")
        stamp(canvas, tally(signs.heart(), character.health), (left + 144, top + 96), "lm")
        shapes = [lying_flat(look_of(pack, w), 168, 120, 42) for w in character.weapons]
        spread_out(canvas, shapes, ((left + 340 + right) / 2 - 8, top + 70), right - left - 360)
        if tag:
            stamp(canvas, flag(tag, (52, 52)), (left + 6, top + 6), "lt")
    return canvas
