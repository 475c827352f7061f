"""What stays the same all game: the dungeon's walls, its corridor, its lamps and the key."""

from functools import lru_cache

from PIL import Image

from render.kingdom.board.layout import LAP, Layout, along
from render.kingdom.cards.signs import coin, kind_sign, wound
from render.kingdom.theme import BRIGHT_BLOOD, HEADER, MIDDLE, ROOM, SIZE, Decor, dungeon_wall
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, mix
from render.kit.icons import icon
from render.kit.page import WIDTH
from render.kit.pen import Pen
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import PLAIN, label
from rules.kingdom.model.terms import Kind

_CORRIDOR = 38
_KEY_AT = MIDDLE, HEADER - 28


def _corridor(pen: Pen, layout: Layout, decor: Decor) -> None:
    loop = [along(step) for step in range(0, int(LAP) + 6, 6)]
    pen.polygon(loop, INK)
    paving = mix(decor.floor, BLACK, 0.3)  # Dark enough for a path's white edge to show in grey.
    for swell, colour in ((8, INK), (0, decor.floor), (-6, paving)):
        for tile, room in enumerate(layout.rooms):
            pen.line([layout.node(tile), room], colour, _CORRIDOR + swell)
        pen.line(loop, colour, _CORRIDOR + swell)
    joints = round(LAP / 30)
    for joint in range(joints):
        here, ahead = (along(LAP * joint / joints + step) for step in (0, 1))
        dx, dy = ahead[0] - here[0], ahead[1] - here[1]
        ends = [(here[0] + dy * reach, here[1] - dx * reach) for reach in (-15, 15)]
        pen.line(ends, mix(paving, BLACK, 0.25), 2)


def _key() -> Sprite:
    signs = {kind.title(): kind_sign(kind, 40, rim=WHITE) for kind in Kind}
    signs |= {"coins": coin(), "wounds": wound(34, BRIGHT_BLOOD)}
    return row([row([sign, label(word, PAPER, PLAIN)], 8) for word, sign in signs.items()], 26)


@lru_cache(maxsize=12)
def scenery(layout: Layout, decor: Decor) -> Image.Image:
    """With a palette, which makes it a quarter of the size to keep."""
    pen, dark = dungeon_wall(decor, SIZE), mix(decor.stone, BLACK, 0.72)
    _corridor(pen, layout, decor)
    for x, y in layout.rooms:  # A recess, which takes in the room's dark corners.
        across, down = ROOM[0] / 2 + 2, ROOM[1] / 2 + 2
        pen.box((x - across, y - down, x + across, y + down), INK, 7)
    pen.box((0, 0, WIDTH, HEADER), INK)
    pen.box((0, HEADER, WIDTH, HEADER + 3), mix(GOLD, BLACK, 0.3))
    for x, y in layout.alcoves:
        for inset, colour in ((0, decor.floor), (4, dark)):
            arch = (x - 48 + inset, y - 78 + inset, x + 48 - inset, y + 78 - inset)
            pen.box(arch, colour, 46 - inset, (True, True, False, False))
        for radius, share in ((42, 0.14), (31, 0.28)):
            pen.disc((x, y), radius, mix(dark, decor.light, share))
    image = pen.sprite().convert("RGB")
    for x, y in layout.alcoves:
        stamp(image, icon(decor.lamp, 78, decor.light), (x, y + 8))
    stamp(image, _key(), _KEY_AT)
    return image.quantize(method=Image.Quantize.FASTOCTREE)
