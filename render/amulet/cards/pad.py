"""A character's pad, whole or the part of it that a decision needs."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from PIL import Image

from render.amulet import theme
from render.amulet.cards import signs
from render.amulet.cards.cloth import caption, cloth, columns, height_of, medallion, rows_of
from render.amulet.cards.pendant import LOOSE_HEIGHT, draw_loose, pendant
from render.amulet.cards.surround import TOP, draw_player
from render.amulet.cards.tokens import TokenStyle, lying_flat, style_of
from render.amulet.theme import DARK, DIM, GAP, LEAF, MARGIN, MIST, PLUM, SLATE, WEAPON
from render.kit.arrows import arrowhead
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour
from render.kit.icons import icon
from render.kit.pen import Pen
from render.kit.signs import flag, tally
from render.kit.sprites import WIDTH, Rect, Sprite, middle_of, row, stamp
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
_TALLEST = 3200
_CAPTION, _TILE = 56, 140
_BETWEEN, _REACH = 40, 20
"""In the ability tree: from one tier to the next, and the room round an arrow."""


class Sheet:
    """A picture under a player's banner, which is filled from the top down and then cut off."""

    def __init__(self, position: Position, seat: int, name: str) -> None:
        self.position, self.seat = position, seat
        self.player = position.world.players[seat]
        self.canvas, self.top = cloth(_TALLEST), TOP
        draw_player(self.canvas, position, seat, name)

    def room(self, height: int) -> int:
        """Set this much aside, and give its top."""
        self.top += height
        return self.top - height

    def boxes(self, items: Collection[T], across: int, height: int) -> Iterator[tuple[T, Rect]]:
        top = self.room(height_of(len(items), across, height))
        return zip(items, rows_of(len(items), across, top, height), strict=True)

    def caption(self, text: str) -> None:
        caption(self.canvas, text, self.room(_CAPTION) + _CAPTION // 2 - 4)

    def cut(self, spare: int = 0) -> Image.Image:
        return self.canvas.crop((0, 0, WIDTH, self.top + spare + MARGIN))


def draw_tile(
    canvas: Image.Image,
    style: TokenStyle,
    box: Rect,
    note: Sprite | None = None,
    colours: tuple[Colour, Colour] = (DARK, PLUM),
) -> None:
    left, top, right, bottom = box
    draw_box(canvas, box, *colours)
    stamp(canvas, medallion(style.icon, 48, DARK, style.colour), (left + 32, top + 32))
    stamp(canvas, label(style.name, PAPER, BOLD, right - left - 76), (left + 64, top + 31), "lm")
    y, room = (top + 50 + bottom) / 2, right - left - 28 - (note.width + 8 if note else 0)
    shape = lying_flat(style, room, bottom - top - 66, 60)
    stamp(canvas, shape, (right - 14 - room / 2, y))
    if note:
        stamp(canvas, note, (left + 14, y), "lm")


def draw_tag(canvas: Image.Image, tag: str | None, box: Rect) -> None:
    if tag:
        stamp(canvas, flag(tag, (52, 52)), (box[2] - 6, box[1] + 6), "rt")


def _draw_weapons(sheet: Sheet, across: int, height: int, tags: Mapping[str, str]) -> None:
    pack = sheet.position.pack
    for weapon, box in sheet.boxes(pack.arsenal(sheet.player.character), across, height):
        wear = sheet.player.weapons.get(weapon)
        word, ink, ground = _STATES[wear]
        style = style_of(pack, weapon)._replace(colour=WEAPON if wear is Wear.READY else SLATE)
        note = label(word, ink, BOLD, 122) if wear else signs.padlock(52, DIM)
        draw_tile(sheet.canvas, style, box, note, (ground, ink if wear else PLUM))
        draw_tag(sheet.canvas, tags.get(weapon), box)


def draw_carried(sheet: Sheet) -> None:
    canvas, pack = sheet.canvas, sheet.position.pack
    held = Counter([*sorted(sheet.player.spells), *sorted(sheet.player.potions)])
    for key, box in sheet.boxes(held, 3, 68):
        left, y = box[0], (box[1] + box[3]) / 2
        draw_box(canvas, box, DARK, PLUM)
        potion = pack.potions.get(key)
        sign = signs.bottle(potion, 52) if potion else lying_flat(style_of(pack, key), 112, 56, 28)
        stamp(canvas, sign, (left + 12, y), "lm")
        words = f"{held[key]} × {pack.name(key)}" if held[key] > 1 else pack.name(key)
        name = label(words, PAPER, BOLD, box[2] - left - sign.width - 34)
        stamp(canvas, name, (left + sign.width + 22, y), "lm")


def _draw_amulet(sheet: Sheet, height: int, tags: Mapping[int, str]) -> None:
    amulet, filled = amulet_of(sheet.position, sheet.seat), sheet.player.slotted
    stamp(sheet.canvas, pendant(amulet, height, filled, tags), (0, sheet.room(height)), "lt")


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


def _draw_arrow(canvas: Image.Image, earlier: Rect, later: Rect, colour: Colour) -> None:
    """From one tile down to another."""
    x, far = middle_of(earlier)[0], middle_of(later)[0]
    start_x, tip_x = x + (far - x) * 0.36, far - (far - x) * 0.36
    left, top = int(min(start_x, tip_x)) - _REACH, earlier[3] - 4 - _REACH
    start, tip = (start_x - left, _REACH), (tip_x - left, later[1] - 1 - top)
    pen = Pen((int(max(start[0], tip[0])) + _REACH, tip[1] + _REACH), zoom=2)
    head = arrowhead(start, tip, 20)
    neck = (head[0][0] + head[2][0]) / 2, (head[0][1] + head[2][1]) / 2
    pen.line([start, neck], colour, 7)
    pen.polygon(head, colour)
    stamp(canvas, pen.sprite(), (left, top), "lt")


def _draw_tree(sheet: Sheet, tags: Mapping[str, str]) -> None:
    """Unlocked tiles are gold, and those that can take XP are rimmed in green."""
    canvas, player, pack = sheet.canvas, sheet.player, sheet.position.pack
    learnable = open_tiles(sheet.position, sheet.seat)
    boxes = tile_boxes(pack, player.character, sheet.top, _TILE)
    sheet.top = max(bottom for *_, bottom in boxes.values())
    for key, box in boxes.items():
        for later in pack.tiles[key].leads:
            _draw_arrow(canvas, box, boxes[later], GOLD if key in player.tiles else DIM)
    for key, box in boxes.items():
        (left, top, right, bottom), tile, placed = box, pack.tiles[key], player.marks.get(key, 0)
        if key in player.tiles:
            draw_box(canvas, box, GOLD, theme.BRASS)
            ink, state = DARK, [signs.tick(36, DARK)]
            if placed:
                state.append(tally(signs.xp(), placed, DARK))
        else:
            near = key in learnable
            draw_box(canvas, box, PLUM if near else DARK, LEAF if near else PLUM, 4 if near else 3)
            ink = PAPER if near else MIST
            cost = f"{placed}/{tile.cost}" if near else tile.cost
            state = [tally(signs.xp(), cost, WHITE if near else MIST)]
        name = label(tile.name, ink, BOLD, right - left - 20)
        stamp(canvas, name, ((left + right) / 2, top + 26))
        y = (top + 42 + bottom) / 2
        flags = [flag(letter, (48, 56)) for letter in tags.get(key, "")]
        emblem = row(flags, 3) if flags else icon(tile.icon, min(bottom - top - 54, 72), ink)
        stamp(canvas, emblem, (left + 14, y), "lm")
        stamp(canvas, row(state, 6), (right - 14, y), "rm")


def draw_pad(sheet: Sheet) -> Image.Image:
    _draw_amulet(sheet, 380, {})
    if sheet.player.spare_gems:
        draw_loose(sheet.canvas, sheet.player, sheet.room(LOOSE_HEIGHT))
    sheet.room(GAP)
    _draw_weapons(sheet, 3, 150, {})
    draw_carried(sheet)
    return sheet.cut(-GAP)


def draw_gem_panel(sheet: Sheet, tags: Mapping[int, str]) -> Image.Image:
    _draw_amulet(sheet, 600, tags)
    draw_loose(sheet.canvas, sheet.player, sheet.room(LOOSE_HEIGHT))
    return sheet.cut()


def draw_tree_panel(sheet: Sheet, tags: Mapping[str, str]) -> Image.Image:
    sheet.room(GAP)
    _draw_tree(sheet, tags)
    return sheet.cut()


def draw_weapon_panel(sheet: Sheet, tags: Mapping[str, str]) -> Image.Image:
    _draw_weapons(sheet, 2, 200, tags)
    return sheet.cut(-GAP)
