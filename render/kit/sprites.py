"""Places in a picture, and sprites: small RGBA images that are drawn once and pasted often.

A sprite that is costly to make is kept in a bounded `lru_cache`, so every thread may see the same
image: paste such a sprite, and never draw on it.
"""

from collections.abc import Sequence

from PIL import Image

from render.kit.colours import Colour
from render.kit.page import WIDTH, Canvas

Sprite = Image.Image
Point = tuple[float, float]
Size = tuple[int, int]
Rect = tuple[int, int, int, int]

_ACROSS = {"l": 0.0, "m": 0.5, "r": 1.0}
_DOWN = {"t": 0.0, "m": 0.5, "b": 1.0}


def middle_of(box: Rect) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def side_by_side(count: int, top: int, height: int, margin: int, gap: int) -> list[Rect]:
    """Equal boxes from margin to margin."""
    pitch = (WIDTH - 2 * margin + gap) // count
    lefts = (margin + place * pitch for place in range(count))
    return [(left, top, left + pitch - gap, top + height) for left in lefts]


def blank(size: Size) -> Sprite:
    return Image.new("RGBA", size)


def tinted(mask: Image.Image, colour: Colour) -> Sprite:
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


def corner_of(sprite: Sprite, at: Point, anchor: str = "mm") -> tuple[int, int]:
    """With the sprite's anchor (left, middle or right; top, middle or bottom) on `at`."""
    across, down = sprite.width * _ACROSS[anchor[0]], sprite.height * _DOWN[anchor[1]]
    return int(at[0] - across), int(at[1] - down)


def stamp(canvas: Canvas, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
    left, top = corner_of(sprite, at, anchor)
    if isinstance(canvas, Image.Image) and canvas.mode == "RGBA":
        canvas.alpha_composite(sprite, (left, top))
    else:
        canvas.paste(sprite, (left, top), sprite)


def bearing(base: Sprite, face: Sprite, at: Point | None = None) -> Sprite:
    """A copy of `base` with `face` on it: in its middle, unless `at` says where."""
    sprite = base.copy()
    stamp(sprite, face, at or (base.width / 2, base.height / 2))
    return sprite


def row(sprites: Sequence[Sprite], gap: int) -> Sprite:
    """Side by side, centred on one line."""
    width = sum(sprite.width for sprite in sprites) + gap * (len(sprites) - 1)
    joined = blank((width, max(sprite.height for sprite in sprites)))
    left = 0
    for sprite in sprites:
        joined.alpha_composite(sprite, (left, (joined.height - sprite.height) // 2))
        left += sprite.width + gap
    return joined


def narrowed(sprite: Sprite, width: int) -> Sprite:
    """No wider than `width`, and as high as before: height is what keeps type legible."""
    if sprite.width <= width:
        return sprite
    return sprite.resize((width, sprite.height), Image.Resampling.LANCZOS)
