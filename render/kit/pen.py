"""Shapes with smooth edges, which Pillow gives only by drawing large and shrinking."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.colours import Colour
from render.kit.sprites import Point, Size, Sprite

Box = tuple[float, float, float, float]
Outline = tuple[Point, ...]
"""A polygon around the origin, reaching to about 1 each way."""


def star(points: int, waist: float = 1.0) -> Outline:
    """A star with a point at the top, whose notches are at the radius `waist`."""
    angles = (math.pi * corner / points for corner in range(2 * points))
    return tuple(
        (math.sin(angle) * radius, -math.cos(angle) * radius)
        for angle, radius in zip(angles, (1.0, waist) * points, strict=True)
    )


def placed(outline: Outline, centre: Point, radius: float) -> list[Point]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]


class Pen:
    """Draws in the coordinates of the finished sprite."""

    def __init__(self, size: Size, zoom: int = 3) -> None:
        self._zoom = zoom
        self._image = Image.new("RGBA", (size[0] * zoom, size[1] * zoom))
        self._draw = ImageDraw.Draw(self._image)

    def _zoomed(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def box(
        self,
        box: Box,
        colour: Colour,
        radius: float = 0,
        corners: tuple[bool, bool, bool, bool] | None = None,
    ) -> None:
        """`corners` says which are rounded, clockwise from the top left."""
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1), radius * self._zoom, colour, corners=corners
        )

    def frame(self, box: Box, colour: Colour, radius: float, width: int) -> None:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1),
            radius * self._zoom,
            outline=colour,
            width=width * self._zoom,
        )

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(
            self._zoomed([(x - radius, y - radius), (x + radius, y + radius)]), colour
        )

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
        return self._image.reduce(self._zoom)


def nested_boxes(size: Size, *layers: tuple[int, Colour, float]) -> Pen:
    """Each layer is an inset, a colour and a corner radius, from the outside in."""
    (width, height), pen = size, Pen(size)
    for inset, colour, radius in layers:
        pen.box((inset, inset, width - inset, height - inset), colour, radius)
    return pen
