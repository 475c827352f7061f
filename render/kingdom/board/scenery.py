"""What stays the same all game: the dungeon's walls, its corridor, its name and the key."""

from functools import lru_cache

from PIL import Image

from render.kingdom import theme
from render.kingdom.board.layout import Layout
from render.kingdom.cards.signs import kind_sign
from render.kingdom.theme import BEND, GAP, LEGEND, MARGIN, MIDDLE, ROOM, SIGN_WIDTH, TITLE, Decor
from render.kit.backgrounds import draw_inset_panel
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, mix
from render.kit.icons import icon
from render.kit.pen import Pen
from render.kit.sprites import WIDTH, Point, row, stamp
from render.kit.text import label, two_lines
from rules.kingdom.model.content import Dungeon
from rules.kingdom.model.terms import Kind

_CORRIDOR = 58


def _corridor(pen: Pen, layout: Layout, decor: Decor) -> None:
    loop = [layout.along(step) for step in range(0, int(layout.lap) + 6, 6)]
    pit = (MIDDLE - BEND, layout.top_bend - BEND, MIDDLE + BEND, layout.bottom_bend + BEND)
    pen.box(pit, mix(decor.stone, BLACK, 0.72), BEND)
    paving = mix(decor.floor, BLACK, 0.3)  # Dark enough for a path's white edge to show in grey.
    for swell, colour in ((8, INK), (0, decor.floor)):
        for tile in range(layout.tiles):
            pen.line([layout.node(tile), layout.door(tile)], colour, 34 + swell)
        pen.line(loop, colour, _CORRIDOR + swell)
    pen.line(loop, paving, _CORRIDOR - 6)
    joints = round(layout.lap / 30)
    for joint in range(joints):
        here, ahead = (layout.along(layout.lap * joint / joints + step) for step in (0, 1))
        dx, dy = ahead[0] - here[0], ahead[1] - here[1]
        ends = [(here[0] + dy * reach, here[1] - dx * reach) for reach in (-25, 25)]
        pen.line(ends, mix(paving, BLACK, 0.25), 2)


def _alcoves(layout: Layout) -> list[Point]:
    """The middles of the bare wall on each side of the lowest rooms."""
    x = (MARGIN + layout.room((layout.tiles + 1) // 2)[0] - GAP) / 2
    return [(at, layout.foot + ROOM[1] / 2) for at in (x, WIDTH - x)]


@lru_cache(maxsize=12)
def scenery(layout: Layout, decor: Decor, dungeon: Dungeon) -> Image.Image:
    """With a palette, which makes it a quarter of the size to keep."""
    pen = theme.dungeon_wall(decor, layout.size)
    _corridor(pen, layout, decor)
    for left in (MARGIN, WIDTH - MARGIN - SIGN_WIDTH):
        draw_inset_panel(
            pen, (left, MARGIN + 4, left + SIGN_WIDTH, MARGIN + ROOM[1] - 8), decor.stone
        )
    key = (MARGIN, layout.legend - LEGEND / 2 + 6, WIDTH - MARGIN, layout.legend + LEGEND / 2 - 6)
    pen.box(key, mix(decor.stone, BLACK, 0.72), 12)
    for x, y in _alcoves(layout):
        for inset, colour in ((0, decor.floor), (4, mix(decor.stone, BLACK, 0.72))):
            arch = (x - 44 + inset, y - 66 + inset, x + 44 - inset, y + 66 - inset)
            pen.box(arch, colour, 42 - inset, (True, True, False, False))
        for radius, share in ((37, 0.14), (27, 0.28)):
            pen.disc((x, y), radius, mix(mix(decor.stone, BLACK, 0.72), decor.light, share))
    image = pen.sprite().convert("RGB")

    for at in _alcoves(layout):
        stamp(image, icon(decor.lamp, 70, decor.light), (at[0], at[1] + 8))
    centre = (layout.top_bend + layout.bottom_bend) / 2
    stamp(image, icon(dungeon.icon, 52, decor.floor), (MIDDLE, centre))
    lines = two_lines(dungeon.name, TITLE, SIGN_WIDTH - 36)
    for index, line in enumerate(lines):
        y = MARGIN + ROOM[1] / 2 - 2 + (index - (len(lines) - 1) / 2) * 48
        stamp(image, label(line, GOLD, TITLE, SIGN_WIDTH - 36), (MARGIN + SIGN_WIDTH / 2, y))
    kinds = [row([kind_sign(k, 44, rim=WHITE), label(k.title(), PAPER)], 10) for k in Kind]
    stamp(image, row(kinds, 56), (MIDDLE, layout.legend))
    return image.quantize(method=Image.Quantize.FASTOCTREE)
