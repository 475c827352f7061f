"""Where the parts of the board go. It is square, which Discord shows larger than a tall picture."""

from render.gargoyles.theme import GAP, MARGIN
from render.kit.captions import CAPTION_HEIGHT
from render.kit.page import WIDTH
from render.kit.sprites import Rect, Size, side_by_side

HEIGHT = WIDTH
HEADING_HEIGHT = CAPTION_HEIGHT
"""An animation's captions cover it exactly."""
HEADLINE = 25
"""The middle of the top line."""
GOALS_TOP = 50
GOAL_HEIGHT = HEADING_HEIGHT - GOALS_TOP
HEADING_PARTS: dict[str, Rect] = {
    "actions": (0, 0, WIDTH // 2, GOALS_TOP),
    "moons": (WIDTH * 3 // 5, 0, WIDTH, GOALS_TOP),
    "goals": (0, GOALS_TOP, WIDTH, HEADING_HEIGHT),
}
COORDINATES: Size = (48, 38)
MAP_CORNER = COORDINATES[0], HEADING_HEIGHT + COORDINATES[1]
MAP: Size = (1032, 816)
KEY_TOP, KEY_HEIGHT = MAP_CORNER[1] + MAP[1], 46
PLATES_TOP = KEY_TOP + KEY_HEIGHT


def shared_row(count: int, top: int, height: int) -> list[Rect]:
    return side_by_side(count, top, height, MARGIN, GAP)


def plate_boxes(seats: int) -> list[Rect]:
    return shared_row(seats, PLATES_TOP, HEIGHT - PLATES_TOP - 2)
