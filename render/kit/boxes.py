"""Rounded boxes with a rim, in any size."""

from functools import lru_cache

from render.kit.colours import Colour
from render.kit.page import SHRINK, Canvas, SmallPage
from render.kit.pen import nested_boxes
from render.kit.sprites import Rect, Size, Sprite, blank, stamp


@lru_cache(maxsize=192)
def _corners(ground: Colour, rim: Colour, radius: int, width: int) -> tuple[Sprite, ...]:
    disc = nested_boxes((2 * radius, 2 * radius), (0, rim, radius), (width, ground, radius - width))
    corners = ((x, y, x + radius, y + radius) for y in (0, radius) for x in (0, radius))
    return tuple(map(disc.sprite().crop, corners))


def draw_box(
    canvas: Canvas, box: Rect, ground: Colour, rim: Colour, width: int = 3, radius: int = 14
) -> None:
    """Only its corners are smoothed, so one of any size is cheap and needs no cache."""
    left, top, right, bottom = box
    if isinstance(canvas, SmallPage):  # Odd numbers would give its four sides different rims.
        left, top, right, bottom, radius = (each - each % SHRINK for each in (*box, radius))
        width = max(width - width % SHRINK, SHRINK)
    canvas.paste(rim, (left + radius, top, right - radius, top + width))
    canvas.paste(rim, (left + radius, bottom - width, right - radius, bottom))
    canvas.paste(rim, (left, top + radius, left + width, bottom - radius))
    canvas.paste(rim, (right - width, top + radius, right, bottom - radius))
    canvas.paste(ground, (left + radius, top + width, right - radius, top + radius))
    canvas.paste(ground, (left + width, top + radius, right - width, bottom - radius))
    canvas.paste(ground, (left + radius, bottom - radius, right - radius, bottom - width))
    places = ((x, y) for y in (top, bottom - radius) for x in (left, right - radius))
    for corner, at in zip(_corners(ground, rim, radius, width), places, strict=True):
        stamp(canvas, corner, at, "lt")


def box_sprite(size: Size, ground: Colour, rim: Colour, width: int = 3, radius: int = 12) -> Sprite:
    """The box as a new sprite, to draw on."""
    sprite = blank(size)
    draw_box(sprite, (0, 0, *size), ground, rim, width, radius)
    return sprite
