"""The ability tree, growing down the picture from the starting tile."""

from collections.abc import Mapping

from PIL import Image

from render.amulet.cards import signs
from render.amulet.cards.cloth import columns
from render.amulet.theme import BRASS, DARK, DIM, GAP, INNER, LEAF, MIST, PLUM
from render.kit.arrows import arrowhead
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour
from render.kit.icons import icon
from render.kit.pen import Pen
from render.kit.signs import flag, tally
from render.kit.sprites import Rect, middle_of, row, stamp
from render.kit.text import BOLD, label
from rules.amulet.model.abilities import open_tiles
from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack

_BETWEEN, _MARGIN = 40, 20


def tiers(pack: Pack, character: str) -> list[list[str]]:
    """Each tile comes below all that lead to it. A tier of more than four is split."""
    depths = dict.fromkeys(pack.characters[character].tiles, 0)
    for key in depths:
        for later in pack.tiles[key].leads:
            depths[later] = max(depths[later], depths[key] + 1)
    whole = ([k for k in depths if depths[k] == depth] for depth in sorted(set(depths.values())))
    return [tier[at : at + 4] for tier in whole for at in range(0, len(tier), 4)]


def tile_boxes(pack: Pack, character: str, top: int, high: int) -> dict[str, Rect]:
    most, found = (INNER + GAP) // 4 - GAP, dict[str, Rect]()
    for depth, tier in enumerate(tiers(pack, character)):
        boxes = columns(len(tier), top + depth * (high + _BETWEEN), high, most)
        found.update(zip(tier, boxes, strict=True))
    return found


def _draw_arrow(canvas: Image.Image, earlier: Rect, later: Rect, colour: Colour) -> None:
    """From one tile down to another."""
    x, far = middle_of(earlier)[0], middle_of(later)[0]
    start_x, tip_x = x + (far - x) * 0.36, far - (far - x) * 0.36
    left, top = int(min(start_x, tip_x)) - _MARGIN, earlier[3] - 4 - _MARGIN
    start, tip = (start_x - left, _MARGIN), (tip_x - left, later[1] - 1 - top)
    pen = Pen((int(max(start[0], tip[0])) + _MARGIN, tip[1] + _MARGIN), zoom=2)
    head = arrowhead(start, tip, 20)
    neck = (head[0][0] + head[2][0]) / 2, (head[0][1] + head[2][1]) / 2
    pen.line([start, neck], colour, 7)
    pen.polygon(head, colour)
    stamp(canvas, pen.sprite(), (left, top), "lt")


def draw_tree(
    canvas: Image.Image,
    position: Position,
    seat: int,
    boxes: Mapping[str, Rect],
    tags: Mapping[str, str],
) -> None:
    """Unlocked tiles are gold, and those that can take XP are rimmed in green."""
    player, pack = position.world.players[seat], position.pack
    learnable = open_tiles(position, seat)
    for key, box in boxes.items():
        for later in pack.tiles[key].leads:
            _draw_arrow(canvas, box, boxes[later], GOLD if key in player.tiles else DIM)
    for key, box in boxes.items():
        (left, top, right, bottom), tile, placed = box, pack.tiles[key], player.marks.get(key, 0)
        if key in player.tiles:
            draw_box(canvas, box, GOLD, BRASS)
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
