"""Bright floors in a dark cabinet. No floor is blue, since that is the tint of a choice."""

from render.kit.colours import Colour
from rules.dungeon.model.terms import Crystal

NIGHT: Colour = (38, 22, 70)
DEEP: Colour = (20, 12, 40)
BRICK: Colour = (66, 40, 116)
FAINT: Colour = (200, 184, 240)
SPENT: Colour = (92, 76, 128)
WALL: Colour = (112, 92, 184)
STONE: Colour = (150, 144, 176)
HEART: Colour = (255, 72, 108)
WRATH: Colour = (255, 144, 40)
POTION: Colour = (112, 232, 152)
DANGER: Colour = (220, 28, 52)
PORTAL: Colour = (244, 72, 208)
REACH: Colour = (120, 228, 255)
REACH_RIM: Colour = (0, 72, 176)

FLOORS: tuple[Colour, ...] = (
    (244, 214, 150),
    (172, 220, 128),
    (224, 216, 200),
    (236, 184, 136),
    (244, 196, 204),
)
CRYSTALS: dict[Crystal, Colour] = {
    Crystal.CITRINE: (255, 196, 48),
    Crystal.RUBY: (244, 68, 92),
    Crystal.EMERALD: (56, 208, 120),
    Crystal.SAPPHIRE: (76, 148, 255),
}
DICE: tuple[Colour, ...] = ((44, 112, 236), (220, 44, 56), (24, 152, 80))
"""In the order of the rules' COLOURS."""
