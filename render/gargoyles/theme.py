"""Sizes, and the night's colours: flat, and far enough apart to survive a 256-colour palette."""

from render.kit.colours import Colour, mix

MARGIN = 14
GAP = 10

SKY: Colour = (22, 22, 58)
SKYLINE: Colour = (40, 38, 88)
DARK: Colour = (10, 10, 26)
SLATE: Colour = (36, 40, 72)
MIST: Colour = (172, 182, 222)
DIM = mix(SKY, MIST, 0.45)
MOON: Colour = (255, 244, 200)
LAMP: Colour = (255, 214, 110)

FOE: Colour = (255, 122, 36)
"""No seat and no building has this colour."""
BLOOD: Colour = (208, 28, 48)
HEART: Colour = (255, 96, 112)
ALLY: Colour = (36, 104, 232)
STEEL: Colour = (204, 212, 226)
MAGIC: Colour = (214, 150, 255)
REACH: Colour = (176, 255, 214)
OUTLINE: Colour = (48, 232, 120)
DISK: Colour = (190, 240, 60)

BUILDINGS: dict[str, Colour] = {
    "police": (190, 66, 72),
    "eyrie": (206, 168, 62),
    "studio": (66, 164, 104),
    "terraces": (142, 92, 196),
    "warehouse": (66, 128, 206),
}
OTHER_BUILDING: Colour = (140, 140, 150)

EMBLEMS: dict[str, Colour] = {
    "knight-helmet": FOE,
    "batwings": (130, 200, 255),
    "cracked-helm": (255, 255, 255),
    "chain": MAGIC,
    "spiked-mace": LAMP,
}
"""An enemy's colour, by its icon. None is red, which marks blows and life."""
