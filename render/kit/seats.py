"""Each seat's colour and token. The shapes tell seats apart where colour does not."""

from functools import lru_cache
from typing import NamedTuple

from render.kit.colours import INK, WHITE, Colour, readable_on
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, mirrored, placed, star
from render.kit.sprites import Sprite, bearing


class SeatStyle(NamedTuple):
    colour: Colour
    outline: Outline


_CIRCLE = tuple((x * 0.94, y * 0.94) for x, y in star(24))
_SQUARE = ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))
_DIAMOND = ((0, -1.04), (1.04, 0), (0, 1.04), (-1.04, 0))
_SHIELD = mirrored((0, -0.92), (0.4, -0.7), (0.86, -0.92), (0.82, 0.1), (0.55, 0.62), (0, 1.04))
_STAR = tuple((x * 1.06, y * 1.06 + 0.06) for x, y in star(5, 0.56))
SEAT_STYLES = (
    SeatStyle((208, 156, 255), _CIRCLE),
    SeatStyle((48, 124, 240), _SQUARE),
    SeatStyle((72, 204, 112), _DIAMOND),
    SeatStyle((252, 196, 52), _SHIELD),
    SeatStyle((160, 255, 244), _STAR),
)
"""Violet, blue, green, gold and aqua. Red and orange are left to enemies and blows."""


def seat_colour(seat: int) -> Colour:
    return SEAT_STYLES[seat].colour


@lru_cache(maxsize=128)
def _bare(seat: int, size: int) -> Sprite:
    colour, outline = SEAT_STYLES[seat]
    pen, rim = Pen((size, size), zoom=6), size / 24
    corners = placed(outline, pen.middle, (size / 2 - 2.6 * rim) / 1.04)
    pen.polygon(corners, INK, 2.6 * rim)
    pen.polygon(corners, WHITE, 1.7 * rim)
    pen.polygon(corners, colour, 0.7 * rim)
    return pen.sprite()


@lru_cache(maxsize=64)
def token(seat: int, size: int, emblem: str | None = None) -> Sprite:
    """The seat's playing piece, bare or bearing an icon."""
    if not emblem:
        return _bare(seat, size)
    colour, outline = SEAT_STYLES[seat]
    share = 0.46 if outline is _DIAMOND else 0.54
    return bearing(_bare(seat, size), icon(emblem, round(size * share), readable_on(colour)))
