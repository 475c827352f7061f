"""Colours that every game uses, and a way to derive more."""

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (30, 22, 26)
PAPER: Colour = (248, 236, 208)
GOLD: Colour = (255, 208, 72)
FLAVOUR_INK: Colour = (124, 76, 36)
"""On paper, to set flavour text apart from rules."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with that share of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def readable_on(colour: Colour) -> Colour:
    red, green, blue = colour
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE
