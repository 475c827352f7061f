"""The dark surround of every picture, and the boxes set into it."""

from functools import lru_cache

from PIL import Image, ImageDraw

from render.dungeon.layout import HEADING_BOTTOM
from render.dungeon.palette import BRICK, NIGHT
from render.kit.colours import Colour
from render.kit.layout import WIDTH, Rect
from render.kit.masonry import ashlar
from render.kit.pen import Pen
from render.kit.sprites import Sprite, stamp

_RADIUS = 14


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


@lru_cache(maxsize=64)
def _corners(fill: Colour, rim: Colour, width: int) -> list[Sprite]:
    pen, side = Pen((2 * _RADIUS, 2 * _RADIUS)), 2 * _RADIUS
    pen.disc((_RADIUS, _RADIUS), _RADIUS, rim)
    pen.disc((_RADIUS, _RADIUS), _RADIUS - width, fill)
    disc, halves = pen.sprite(), ((0, _RADIUS), (_RADIUS, side))
    return [disc.crop((x[0], y[0], x[1], y[1])) for y in halves for x in halves]


def draw_box(canvas: Image.Image, box: Rect, fill: Colour, rim: Colour, width: int = 4) -> None:
    """Rounded. Only its corners are sprites, so a box of any size costs no memory."""
    (left, top, right, bottom), draw = box, ImageDraw.Draw(canvas)
    for colour, inset in ((rim, 0), (fill, width)):
        draw.rectangle((left + _RADIUS, top + inset, right - _RADIUS, bottom - inset - 1), colour)
        draw.rectangle((left + inset, top + _RADIUS, right - inset - 1, bottom - _RADIUS), colour)
    places = ((left, top), "lt"), ((right, top), "rt"), ((left, bottom), "lb"), (box[2:], "rb")
    for corner, (at, anchor) in zip(_corners(fill, rim, width), places, strict=True):
        stamp(canvas, corner, at, anchor)
