"""The width of every picture, and boxes within it."""

from render.kit.sprites import Point

WIDTH = 1080

Rect = tuple[int, int, int, int]


def middle_of(box: Rect) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def side_by_side(count: int, top: int, height: int, margin: int, gap: int) -> list[Rect]:
    """Equal boxes from margin to margin."""
    pitch = (WIDTH - 2 * margin + gap) // count
    lefts = (margin + place * pitch for place in range(count))
    return [(left, top, left + pitch - gap, top + height) for left in lefts]
