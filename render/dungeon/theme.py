"""Sizes and colours: bright floors on a dark backdrop. No floor is blue, the tint of a choice."""

from functools import lru_cache

from PIL import Image

from render.kit.backgrounds import bricks
from render.kit.colours import Colour
from render.kit.pen import Pen
from render.kit.sprites import WIDTH, Rect
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.terms import Crystal

HEIGHT = 1350
MARGIN = 24
RIM = 4
"""Of a rounded box."""
CELL = 70
TILE = SIDE * CELL
COLUMNS, ROWS = 14, SIDE
PANEL_ROWS = 14
"""Enough for a whole move up and down, where the dungeon is that tall."""

HEADING_BOTTOM = 164
MINIMAP: Rect = (604, 20, WIDTH - MARGIN, 156)
STRIP = 44
"""The height of a line of coordinates or of tile names."""
MAP_LEFT, MAP_TOP = WIDTH - MARGIN - 4 - COLUMNS * CELL, HEADING_BOTTOM + 2 * STRIP
FOOT = 208
"""The height of the Heroes' plates, and of the margin below them."""

NIGHT: Colour = (38, 22, 70)
DEEP: Colour = (20, 12, 40)
BRICK: Colour = (66, 40, 116)
FAINT: Colour = (200, 184, 240)
SPENT: Colour = (92, 76, 128)
WALL: Colour = (112, 92, 184)
STONE: Colour = (150, 144, 176)
HEART: Colour = (255, 72, 108)
WRATH: Colour = (255, 144, 40)
POTION: Colour = (112, 232, 152)
DANGER: Colour = (220, 28, 52)
PORTAL: Colour = (244, 72, 208)
REACH: Colour = (120, 228, 255)
REACH_RIM: Colour = (0, 72, 176)

FLOORS: tuple[Colour, ...] = (
    (244, 214, 150),
    (172, 220, 128),
    (224, 216, 200),
    (236, 184, 136),
    (244, 196, 204),
)
CRYSTALS: dict[Crystal, Colour] = {
    Crystal.CITRINE: (255, 196, 48),
    Crystal.RUBY: (244, 68, 92),
    Crystal.EMERALD: (56, 208, 120),
    Crystal.SAPPHIRE: (76, 148, 255),
}
DICE: tuple[Colour, ...] = ((44, 112, 236), (220, 44, 56), (24, 152, 80))
"""In the order of the rules' COLOURS."""


@lru_cache(maxsize=1)
def _lintel() -> Image.Image:
    size = WIDTH, HEADING_BOTTOM - 16
    pen = Pen(size, zoom=2)
    bricks(pen, size, BRICK)
    return Image.blend(pen.sprite().convert("RGB"), Image.new("RGB", size, NIGHT), 0.35)


def backdrop(height: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), NIGHT)
    image.paste(_lintel())
    return image
