"""Sizes and colours. Floors are pale, so that dark monsters and red danger stand out."""

from functools import lru_cache

from PIL import Image

from render.kit.backgrounds import bricks
from render.kit.captions import CAPTION_HEIGHT
from render.kit.colours import Colour
from render.kit.page import WIDTH
from render.kit.pen import Pen
from rules.dungeon.model.terms import Crystal

HEIGHT, PANEL_HEIGHT = 1008, 1080
"""A panel has room for a longer legend."""
MARGIN = 24
RIM = 4
"""Of a rounded box."""
HEADING_BOTTOM = 164
"""On a page of cards."""
MAP_TOP, MAP_HEIGHT = CAPTION_HEIGHT, 720
"""Above the map are the Heroes' plates, or a caption. Below it is the legend."""
MAP_BOTTOM = MAP_TOP + MAP_HEIGHT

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
REACH: Colour = (0, 104, 240)
HELP: Colour = (24, 176, 88)

FLOORS: tuple[Colour, ...] = (
    (236, 220, 176),
    (196, 220, 172),
    (220, 216, 208),
    (188, 216, 208),
    (216, 208, 228),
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
