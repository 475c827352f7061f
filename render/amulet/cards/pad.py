"""A character's pad, whole or the part of it that a decision needs."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import TypeVar

from PIL import Image

from render.amulet import theme
from render.amulet.cards import signs
from render.amulet.cards.cloth import (
    caption,
    columns,
    height_of,
    lay_cloth,
    line_up,
    medallion,
    rows_of,
    write,
)
from render.amulet.cards.pendant import LOOSE_HEIGHT, draw_amulet_key, draw_loose, pendant, slot_box
from render.amulet.cards.surround import TOP, draw_player
from render.amulet.cards.tokens import TokenStyle, lying_flat, style_of
from render.amulet.theme import DARK, DIM, GAP, KEY_HEIGHT, LEAF, MARGIN, MIST, PLUM, SLATE
from render.kit.arrows import Stroke, draw_straight
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour
from render.kit.icons import icon
from render.kit.page import Canvas, finished, page
from render.kit.pen import Box
from render.kit.signs import flag
from render.kit.sprites import Rect, Sprite, middle_of, row, stamp
from render.kit.text import BOLD, label
from rules.amulet.model.abilities import open_tiles
from rules.amulet.model.amulets import amulet_of
from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Wear

_STATES: dict[Wear | None, tuple[str, Colour, Colour]] = {
    Wear.READY: ("ready", LEAF, DARK),
    Wear.DAMAGED: ("damaged", theme.ROSE, theme.WINE),
    Wear.ON_QUEST: ("on quest", GOLD, theme.WOOD),
    None: ("locked", DIM, DARK),
}
"""The word, its colour and the tile's."""
T = TypeVar("T")
_CAPTION, _TILE, _CARRIED_ACROSS = 56, 140, 3
_SMALL_AMULET, _LARGE_AMULET = 360, 560
_BETWEEN = 40
"""In the ability tree, from one tier to the next."""


class Sheet:
    """A picture under a player's banner. Its room is shared out from the top, before it is laid."""

    def __init__(self, position: Position, seat: int, name: str, *, small: bool = False) -> None:
        self.position, self.seat, self.name, self.small = position, seat, name, small
        self.player, self.top = position.world.players[seat], TOP
        self._captions: dict[int, str] = {}

    def room(self, height: int) -> int:
        """Set this much aside, and give its top."""
        self.top += height
        return self.top - height

    def boxes(self, items: Collection[T], across: int, height: int) -> dict[T, Rect]:
        top = self.room(height_of(len(items), across, height))
        return dict(zip(items, rows_of(len(items), across, top, height), strict=True))

    def caption(self, text: str) -> None:
        self._captions[self.room(_CAPTION) + _CAPTION // 2 - 4] = text

    def carried(self) -> dict[str, Rect]:
        return self.boxes(
            dict.fromkeys(sorted(self.player.spells) + sorted(self.player.potions)),
            _CARRIED_ACROSS,
            68,
        )

    def lay(self) -> Canvas:
        lay_cloth(canvas := page(self.top - GAP + MARGIN, None, small=self.small))
        draw_player(canvas, self.position, self.seat, self.name)
        for y, text in self._captions.items():
            caption(canvas, text, y)
        return canvas


def draw_tile(
    canvas: Canvas,
    style: TokenStyle,
    box: Rect,
    note: Sprite | None = None,
    colours: tuple[Colour, Colour] = (DARK, PLUM),
) -> None:
    left, top, right, bottom = box
    draw_box(canvas, box, *colours)
    stamp(canvas, medallion(style.icon, 48, DARK, style.colour), (left + 32, top + 32))
    write(canvas, style.name, (left + 64, top + 31), right - left - 76)
    y, room = (top + 50 + bottom) / 2, right - left - 28 - (note.width + 8 if note else 0)
    shape = lying_flat(style, room, bottom - top - 66, 60)
    stamp(canvas, shape, (right - 14 - room / 2, y))
    if note:
        stamp(canvas, note, (left + 14, y), "lm")


def draw_tag(canvas: Canvas, tag: str | None, box: Rect) -> None:
    if tag:
        stamp(canvas, flag(tag, (52, 52)), (box[2] - 6, box[1] + 6), "rt")


def _draw_weapons(canvas: Canvas, sheet: Sheet, boxes: Mapping[str, Rect]) -> None:
    pack = sheet.position.pack
    for weapon, box in boxes.items():
        wear = sheet.player.weapons.get(weapon)
        word, ink, ground = _STATES[wear]
        style = style_of(pack, weapon)
        if wear is not Wear.READY:
            style = style._replace(colour=SLATE)
        note = label(word, ink, BOLD, 122) if wear else signs.padlock(52, DIM)
        draw_tile(canvas, style, box, note, (ground, ink if wear else PLUM))


def draw_carried(canvas: Canvas, sheet: Sheet, boxes: Mapping[str, Rect]) -> None:
    pack, held = sheet.position.pack, Counter(sheet.player.spells + sheet.player.potions)
    for key, box in boxes.items():
        left, y = box[0], (box[1] + box[3]) / 2
        draw_box(canvas, box, DARK, PLUM)
        potion = pack.potions.get(key)
        sign = signs.bottle(potion, 52) if potion else lying_flat(style_of(pack, key), 112, 56, 28)
        stamp(canvas, sign, (left + 12, y), "lm")
        words = f"{held[key]} × {pack.name(key)}" if held[key] > 1 else pack.name(key)
        write(canvas, words, (left + sign.width + 22, y), box[2] - left - sign.width - 34)


def tiers(pack: Pack, character: str) -> list[list[str]]:
    """Each tile comes below all that lead to it. A tier of more than four is split."""
    depths = dict.fromkeys(pack.characters[character].tiles, 0)
    for key in depths:
        for later in pack.tiles[key].leads:
            depths[later] = max(depths[later], depths[key] + 1)
    whole = ([k for k in depths if depths[k] == depth] for depth in sorted(set(depths.values())))
    return [tier[at : at + 4] for tier in whole for at in range(0, len(tier), 4)]


def tile_boxes(pack: Pack, character: str, top: int, high: int) -> dict[str, Rect]:
    most, found = (theme.INNER + GAP) // 4 - GAP, dict[str, Rect]()
    for depth, tier in enumerate(tiers(pack, character)):
        boxes = columns(len(tier), top + depth * (high + _BETWEEN), high, most)
        found.update(zip(tier, boxes, strict=True))
    return found


def _draw_arrow(canvas: Canvas, earlier: Rect, later: Rect, colour: Colour) -> None:
    """From one tile down to another."""
    x, far = middle_of(earlier)[0], middle_of(later)[0]
    start, tip = (x + (far - x) * 0.36, earlier[3] - 4), (far - (far - x) * 0.36, later[1] - 1)
    draw_straight(canvas, (start, tip), Stroke(colour, DARK, 7, 20), (0, 0))


def tree_boxes(sheet: Sheet) -> dict[str, Rect]:
    return tile_boxes(sheet.position.pack, sheet.player.character, sheet.top + GAP, _TILE)


def draw_tree_panel(sheet: Sheet, tags: Mapping[str, str]) -> Image.Image:
    """Unlocked tiles are gold, and those that can take XP are rimmed in green."""
    player, pack = sheet.player, sheet.position.pack
    boxes = tree_boxes(sheet)
    sheet.top = max(bottom for *_, bottom in boxes.values()) + GAP
    canvas, learnable = sheet.lay(), open_tiles(sheet.position, sheet.seat)
    for key, box in boxes.items():
        for later in pack.tiles[key].leads:
            _draw_arrow(canvas, box, boxes[later], GOLD if key in player.tiles else DIM)
    for key, box in boxes.items():
        (left, top, right, bottom), tile, placed = box, pack.tiles[key], player.marks.get(key, 0)
        if key in player.tiles:
            draw_box(canvas, box, GOLD, theme.BRASS)
            ink, state = DARK, [signs.tick(36, DARK)]
            if placed:
                state += signs.xp(), label(str(placed), DARK)
        else:
            near = key in learnable
            draw_box(canvas, box, PLUM if near else DARK, LEAF if near else PLUM, 4 if near else 3)
            ink = PAPER if near else MIST
            cost = f"{placed}/{tile.cost}" if near else str(tile.cost)
            state = [signs.xp(), label(cost, WHITE if near else MIST)]
        write(canvas, tile.name, ((left + right) / 2, top + 26), right - left - 20, ink, BOLD, "mm")
        y = (top + 42 + bottom) / 2
        flags = [flag(letter, (48, 56)) for letter in tags.get(key, "")]
        emblem = row(flags, 3) if flags else icon(tile.icon, min(bottom - top - 54, 72), ink)
        stamp(canvas, emblem, (left + 14, y), "lm")
        width = sum(part.width + 6 for part in state)
        line_up(canvas, state, (right - 11 - width / 2, y), 6, width)
    return finished(canvas)


def _amulet_room(sheet: Sheet, height: int) -> int:
    """Under its caption."""
    aim = "complete that set" if sheet.position.world.cooperative else "score it"
    sheet.caption(f"Fill all slots joined to a number to {aim}")
    return sheet.room(height)


def draw_pad(sheet: Sheet) -> Image.Image:
    """The Amulet's caption and key give way to a second row of spells and potions."""
    player, amulet = sheet.player, amulet_of(sheet.position, sheet.seat)
    keyed = len({*player.spells, *player.potions}) <= _CARRIED_ACROSS
    top = _amulet_room(sheet, _SMALL_AMULET) if keyed else sheet.room(_SMALL_AMULET)
    key = sheet.room(KEY_HEIGHT if keyed else 0)
    loose = sheet.room(GAP + (LOOSE_HEIGHT if player.spare_gems else 0))
    weapons = sheet.boxes(sheet.position.pack.arsenal(player.character), 3, 150)
    carried, canvas = sheet.carried(), sheet.lay()
    stamp(canvas, pendant(amulet, key - top, player.slotted, {}), (0, top), "lt")
    if keyed:
        draw_amulet_key(canvas, key)
    if player.spare_gems:
        draw_loose(canvas, player, loose)
    _draw_weapons(canvas, sheet, weapons)
    draw_carried(canvas, sheet, carried)
    return finished(canvas)


def draw_gem_panel(sheet: Sheet, tags: Mapping[int, str]) -> Image.Image:
    """A panel is sent at half size, which smooths it."""
    top, key = _amulet_room(sheet, _LARGE_AMULET), sheet.room(KEY_HEIGHT)
    loose, canvas = sheet.room(LOOSE_HEIGHT + GAP), sheet.lay()
    amulet, filled = amulet_of(sheet.position, sheet.seat), sheet.player.slotted
    stamp(canvas, pendant(amulet, key - top, filled, tags, zoom=1), (0, top), "lt")
    draw_amulet_key(canvas, key)
    draw_loose(canvas, sheet.player, loose)
    return finished(canvas)


def gem_panel_slot(sheet: Sheet, number: int) -> Box:
    amulet, top = amulet_of(sheet.position, sheet.seat), _amulet_room(sheet, _LARGE_AMULET)
    return slot_box(amulet, top, _LARGE_AMULET, number)


def draw_weapon_panel(sheet: Sheet, tags: Mapping[str, str]) -> Image.Image:
    weapons = sheet.boxes(sheet.position.pack.arsenal(sheet.player.character), 2, 200)
    _draw_weapons(canvas := sheet.lay(), sheet, weapons)
    for weapon, box in weapons.items():
        draw_tag(canvas, tags.get(weapon), box)
    return finished(canvas)
