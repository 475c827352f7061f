"""Sizes and colours. The colours are flat, and far enough apart for a 256-colour palette."""

from render.kit.colours import Colour
from render.kit.fonts import Face
from render.kit.page import WIDTH
from render.kit.text import Style
from rules.amulet.model.terms import Gem, Result

MARGIN, GAP = 16, 10
KEY_HEIGHT = 54
INNER = WIDTH - 2 * MARGIN
TITLE = Style(Face.TITLE, 52)
HEADING = Style(Face.TITLE, 38)

CLOTH: Colour = (44, 26, 52)
WEAVE: Colour = (58, 36, 68)
DARK: Colour = (22, 14, 28)
PLUM: Colour = (78, 52, 92)
MIST: Colour = (200, 184, 214)
DIM: Colour = (136, 120, 150)
BRASS: Colour = (196, 146, 58)
WOOD: Colour = (84, 52, 34)
STEEL: Colour = (196, 206, 220)
SLATE: Colour = (92, 102, 122)

BLOOD: Colour = (196, 24, 40)
WINE: Colour = (112, 22, 44)
HEART: Colour = (255, 92, 112)
ROSE: Colour = (246, 196, 180)
LEAF: Colour = (132, 226, 132)
PINE: Colour = (24, 92, 62)
ARCANE: Colour = (190, 140, 255)
WEAPON: Colour = (84, 156, 250)
WEAPONS: tuple[Colour, ...] = (
    WEAPON,
    (176, 160, 24),
    (244, 104, 168),
    (120, 72, 40),
    (0, 140, 150),
    (64, 56, 208),
)
"""One for each of a character's, since those of a fight often touch."""
ALLY: Colour = (60, 196, 130)
AMBER: Colour = (255, 140, 60)

LEVELS: dict[int, Colour] = {1: (26, 78, 88), 2: WINE}
LEGEND: Colour = (64, 34, 124)
GEMS: dict[Gem | None, Colour] = {
    Gem.RED: (232, 44, 60),
    Gem.BLUE: (52, 124, 250),
    Gem.GREEN: (44, 190, 96),
    Gem.YELLOW: (255, 226, 60),
    Gem.BLACK: (40, 38, 52),
    None: (236, 240, 250),
}
RESULTS: dict[Result, Colour] = {
    Result.VICTORY: PINE,
    Result.ERADICATION: (132, 76, 16),
    Result.RETREAT: (66, 74, 100),
    Result.DEFEAT: WINE,
}
