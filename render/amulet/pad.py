"""A character's pad, whole or the part of it that a decision needs."""

from collections.abc import Mapping

from PIL import Image

from render.amulet.arsenal import CARRIED_HEIGHT, carried, draw_carried, draw_weapons
from render.amulet.banners import TITLE_BOX, draw_player
from render.amulet.cloth import caption, cloth
from render.amulet.layout import GAP, MARGIN, height_of, rows_of
from render.amulet.pendant import LOOSE_HEIGHT, draw_loose, draw_pendant
from render.amulet.tree import draw_tree, tree_height
from rules.amulet.world import Table

TOP = TITLE_BOX[3] + GAP
CAPTION = 56
_PENDANT, _WEAPON = 420, 150


def sheet(table: Table, seat: int, name: str, height: int) -> Image.Image:
    """With this much room under the player's banner."""
    canvas = cloth(TOP + height + MARGIN)
    draw_player(canvas, table, seat, name)
    return canvas


def draw_pad(table: Table, seat: int, name: str) -> Image.Image:
    player, pack = table.world.players[seat], table.pack
    weapons, items = pack.arsenal(player.character), len(carried(table, seat))
    loose = _PENDANT + LOOSE_HEIGHT * bool(player.spare_gems)
    armed = loose + height_of(len(weapons), 3, _WEAPON) + GAP
    packed = armed + height_of(items, 3, CARRIED_HEIGHT)
    canvas = sheet(table, seat, name, packed + CAPTION + tree_height(pack, player.character))
    draw_pendant(canvas, table, seat, TOP, _PENDANT, {})
    if player.spare_gems:
        draw_loose(canvas, table, seat, TOP + _PENDANT)
    boxes = rows_of(len(weapons), 3, TOP + loose + GAP, _WEAPON)
    draw_weapons(canvas, table, seat, weapons, boxes, {})
    draw_carried(canvas, table, seat, TOP + armed)
    caption(canvas, "Abilities", TOP + packed + CAPTION // 2 - 4)
    draw_tree(canvas, table, seat, TOP + packed + CAPTION, {})
    return canvas


def draw_gem_panel(table: Table, seat: int, name: str, tags: Mapping[int, str]) -> Image.Image:
    canvas = sheet(table, seat, name, 600 + LOOSE_HEIGHT)
    draw_pendant(canvas, table, seat, TOP, 600, tags)
    draw_loose(canvas, table, seat, TOP + 600)
    return canvas


def draw_tree_panel(table: Table, seat: int, name: str, tags: Mapping[str, str]) -> Image.Image:
    height = tree_height(table.pack, table.world.players[seat].character, 140)
    canvas = sheet(table, seat, name, height + GAP)
    draw_tree(canvas, table, seat, TOP + GAP, tags, 140)
    return canvas


def draw_weapon_panel(table: Table, seat: int, name: str, tags: Mapping[str, str]) -> Image.Image:
    weapons = table.pack.arsenal(table.world.players[seat].character)
    canvas = sheet(table, seat, name, height_of(len(weapons), 2, 200) - GAP)
    draw_weapons(canvas, table, seat, weapons, rows_of(len(weapons), 2, TOP, 200), tags)
    return canvas
