"""The dark surround of every picture."""

from functools import lru_cache

from PIL import Image

from render.dungeon.board.layout import HEADING_BOTTOM
from render.dungeon.theme import BRICK, NIGHT
from render.kit.layout import WIDTH
from render.kit.masonry import ashlar
from render.kit.pen import Pen


@lru_cache(maxsize=1)
def _lintel() -> Image.Image:
    size = WIDTH, HEADING_BOTTOM - 16
    pen = Pen(size, zoom=2)
    ashlar(pen, size, BRICK)
    return Image.blend(pen.sprite().convert("RGB"), Image.new("RGB", size, NIGHT), 0.35)


def cabinet(height: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), NIGHT)
    image.paste(_lintel())
    return image
