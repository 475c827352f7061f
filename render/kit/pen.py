"""Shapes with smooth edges, which Pillow gives only by drawing large and shrinking."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.colours import Colour
from render.kit.sprites import Point, Rect, Size, Sprite, blank

Box = tuple[float, float, float, float]
Corners = tuple[bool, bool, bool, bool]
"""Which of a box's are rounded, clockwise from the top left."""
Outline = tuple[Point, ...]
"""A polygon around the origin, reaching to about 1 each way."""

_BAND_PIXELS = 2**18


def star(points: int, waist: float = 1.0) -> Outline:
    """A star with a point at the top, whose notches are at the radius `waist`."""
    angles = (math.pi * corner / points for corner in range(2 * points))
    return tuple(
        (math.sin(angle) * radius, -math.cos(angle) * radius)
        for angle, radius in zip(angles, (1.0, waist) * points, strict=True)
    )


def mirrored(*right: Point) -> Outline:
    """A symmetrical outline, from its right half going down."""
    return *right, *((-x, y) for x, y in reversed(right) if x)


def placed(outline: Outline, centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]


class Pen:
    """Draws in the coordinates of the finished sprite."""

    def __init__(self, size: Size, zoom: int = 3) -> None:
        self._zoom, self.middle = zoom, (size[0] / 2, size[1] / 2)
        self._image = Image.new("RGBA", (size[0] * zoom, size[1] * zoom))
        self._draw = ImageDraw.Draw(self._image)

    def _zoomed(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def _pixels(self, box: Box) -> Rect:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        return left, top, right - 1, bottom - 1

    def box(self, box: Box, fill: Colour, radius: float = 0, only: Corners | None = None) -> None:
        self._draw.rounded_rectangle(self._pixels(box), radius * self._zoom, fill, corners=only)

    def frame(self, box: Box, colour: Colour, radius: float, width: int) -> None:
        radius, width = radius * self._zoom, width * self._zoom
        self._draw.rounded_rectangle(self._pixels(box), radius, outline=colour, width=width)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        corners = (x - radius, y - radius), (x + radius, y + radius)
        self._draw.ellipse(self._zoomed(corners), colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """With round ends and joints."""
        self._draw.line(self._zoomed(points), colour, round(width * self._zoom))
        for point in points:
            self.disc(point, width / 2 - 1 / self._zoom, colour)

    def polygon(self, points: Sequence[Point], colour: Colour, swell: float = 0) -> None:
        """`swell` grows it all round, which rounds its corners."""
        self._draw.polygon(self._zoomed(points), colour)
        if swell:
            self.line([*points, points[0]], colour, 2 * swell)

    def sprite(self) -> Sprite:
        """Shrunk in bands, since Pillow first copies all that it is given."""
        (width, height), zoom = self._image.size, self._zoom
        rows = max(_BAND_PIXELS // max(width * zoom, 1), 1) * zoom
        if height <= rows:
            return self._image.reduce(zoom)
        sprite = blank((width // zoom, height // zoom))
        for top in range(0, height, rows):
            band = self._image.crop((0, top, width, min(top + rows, height)))
            sprite.paste(band.reduce(zoom), (0, top // zoom))
        return sprite

    def scaled(self, size: Size) -> Sprite:
        """For a drawing that is shown at several sizes."""
        return self._image.resize(size, Image.Resampling.BOX)


def nested_boxes(size: Size, *layers: tuple[int, Colour, float]) -> Pen:
    """Each layer is an inset, a colour and a corner radius, from the outside in."""
    (width, height), pen = size, Pen(size)
    for inset, colour, radius in layers:
        pen.box((inset, inset, width - inset, height - inset), colour, radius)
    return pen


def nested_discs(size: int, *layers: tuple[float, Colour]) -> Pen:
    """Each layer is a radius and a colour, from the outside in."""
    pen = Pen((size, size))
    for radius, colour in layers:
        pen.disc(pen.middle, radius, colour)
    return pen
