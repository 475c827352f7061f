"""Pointing at parts of a finished picture, for a lesson."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.colours import BLACK, INK, WHITE, Colour
from render.kit.page import WIDTH
from render.kit.pen import Box, Pen

COLOUR: Colour = (255, 64, 200)
"""No game marks anything else with it."""
_SHADE = 0.22
_GROWN, _RADIUS = 13, 20


def pointed(picture: Image.Image, boxes: Sequence[Box]) -> Image.Image:
    """A frame round each box, and the rest in shade. Boxes are in full-size coordinates."""
    scale, picture = picture.width / WIDTH, picture.convert("RGB")
    lit, pen = Image.new("L", picture.size), Pen(picture.size, zoom=2)
    for left, top, right, bottom in boxes:
        assert 0 < (left + right) / 2 < WIDTH, "it is out of view"
        assert 0 < (top + bottom) / 2 < picture.height / scale, "it is out of view"
        near, far = (left - _GROWN, top - _GROWN), (right + _GROWN, bottom + _GROWN)
        box = near[0] * scale, near[1] * scale, far[0] * scale, far[1] * scale
        ImageDraw.Draw(lit).rounded_rectangle(box, _RADIUS * scale, 255)
        for colour, width in ((INK, 14), (WHITE, 12), (COLOUR, 9)):
            pen.frame(box, colour, _RADIUS * scale, round(width * scale))
    shaded = Image.blend(picture, Image.new("RGB", picture.size, BLACK), _SHADE)
    shaded.paste(picture, mask=lit)
    frames = pen.sprite()
    shaded.paste(frames, mask=frames)
    return shaded
