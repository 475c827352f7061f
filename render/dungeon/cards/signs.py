"""The small signs that the map, the plates and the cards share."""

from functools import lru_cache

from PIL import Image

from render.dungeon.theme import CRYSTALS, DANGER, DICE, HEART, NIGHT, POTION, WRATH
from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix, readable_on
from render.kit.fonts import Face
from render.kit.icons import icon
from render.kit.page import WIDTH
from render.kit.pen import Outline, Pen, mirrored, nested_boxes, nested_discs, placed, star
from render.kit.signs import HEART_OUTLINE, outlined, shape
from render.kit.sprites import Sprite, bearing
from render.kit.text import LEGIBLE, Style, label, sentence
from rules.dungeon.model.dice import COLOURS
from rules.dungeon.model.terms import Crystal, Status

STATUSES: dict[Status, tuple[str, Colour]] = {
    Status.FIRE: ("small-fire", (255, 120, 32)),
    Status.KNOCKDOWN: ("falling", (255, 232, 120)),
    Status.POISON: ("droplet", (136, 224, 56)),
    Status.BANE: ("broken-shield", (208, 208, 216)),
    Status.HEX: ("eyeball", (164, 64, 228)),
    Status.ICE: ("snowflake", (176, 232, 255)),
    Status.SLOW: ("snail", (156, 104, 56)),
}
_CROWN = mirrored((0, -0.7), (0.45, 0), (1, -0.45), (0.8, 0.6))
_PLUMP: Outline = tuple((x * (1 + max(y + 0.3, 0) * 0.5), y) for x, y in HEART_OUTLINE)
_CUTS: dict[Crystal, Outline] = {
    Crystal.CITRINE: ((0, -0.95), (1, 0.8), (-1, 0.8)),
    Crystal.RUBY: ((-0.55, -0.8), (0.55, -0.8), (1, -0.2), (0, 1), (-1, -0.2)),
    Crystal.EMERALD: ((0, -1), (0.7, -0.55), (0.7, 0.55), (0, 1), (-0.7, 0.55), (-0.7, -0.55)),
    Crystal.SAPPHIRE: ((0, -1), (0.9, 0), (0, 1), (-0.9, 0)),
}


@lru_cache(maxsize=256)
def lettering(text: str, colour: Colour = WHITE, size: int = LEGIBLE, width: int = 400) -> Sprite:
    return outlined(label(text, colour, Style(size=size), width))


@lru_cache(maxsize=128)
def on_night(text: str, colour: Colour, style: Style, width: int = WIDTH) -> Image.Image:
    """Words with their ground, which are pasted in a tenth of the time."""
    words = sentence(text, colour, style, width)
    return bearing(Image.new("RGB", words.size, NIGHT), words)


@lru_cache(maxsize=32)
def title(text: str, size: int, width: int) -> Sprite:
    return outlined(label(text, GOLD, Style(Face.TITLE, size), width))


@lru_cache(maxsize=64)
def edged(name: str, size: int, colour: Colour) -> Sprite:
    return outlined(icon(name, size, colour))


@lru_cache(maxsize=128)
def heart(size: int, colour: Colour = HEART, number: int | None = None) -> Sprite:
    if number is None:
        return shape(HEART_OUTLINE, size, colour)
    # The digits are nearly as tall as the heart: any that fitted inside would be lost on a phone.
    digits = label(str(number), WHITE, Style(size=size - 2), size - 8)
    digits = outlined(digits, mix(colour, BLACK, 0.55), 2)
    return bearing(shape(_PLUMP, size, colour, INK, 2), digits.crop(digits.getbbox()))


def crown(size: int) -> Sprite:
    return shape(_CROWN, size, GOLD)


@lru_cache(maxsize=48)
def burst(text: str, size: int, colour: Colour = DANGER) -> Sprite:
    """Dark on white, so as not to be taken for hearts left or lost against an arrow."""
    words = label(
        text, mix(colour, BLACK, 0.25), Style(size=round(size * 0.74)), round(size * 0.72)
    )
    return bearing(shape(star(9, 0.86), size, WHITE, colour), words)


@lru_cache(maxsize=64)
def status_sign(status: Status, size: int) -> Sprite:
    name, colour = STATUSES[status]
    emblem = icon(name, round(size * 0.68), readable_on(colour))
    return bearing(nested_discs(size, (size / 2, INK), (size / 2 - 2, colour)).sprite(), emblem)


@lru_cache(maxsize=16)
def crystal_sign(crystal: Crystal, size: int) -> Sprite:
    """Each has its own cut."""
    cut, colour, facet = _CUTS[crystal], CRYSTALS[crystal], Pen((size, size))
    facet.polygon(placed(cut, facet.middle, size / 5), mix(colour, WHITE, 0.55))
    return bearing(shape(cut, size, colour), facet.sprite())


@lru_cache(maxsize=8)
def die(colour: int, size: int) -> Sprite:
    side = mix(DICE[colour], BLACK, 0.3)
    pen = nested_boxes((size, size), (0, WHITE, size / 5), (3, side, size / 6))
    pen.box((3, 3, size - 3, size - 9), DICE[colour], size / 6)
    letter = label(COLOURS[colour].upper(), WHITE, Style(size=round(size * 0.66)))
    return bearing(pen.sprite(), letter, (size / 2, size / 2 - 2))


def star_sign(size: int) -> Sprite:
    return shape(star(5, 0.5), size, GOLD)


@lru_cache(maxsize=8)
def coin(size: int) -> Sprite:
    """Neither gold nor crowned, as the mark of the monsters' target is both."""
    pen = nested_discs(size, (size / 2, INK), (size / 2 - 3, WHITE), (size * 0.36, HEART))
    pen.polygon(placed(star(4, 0.45), pen.middle, size * 0.3), WHITE)
    return pen.sprite()


def key_sign(size: int) -> Sprite:
    return edged("key", size - 6, GOLD)


def potion_sign(size: int) -> Sprite:
    return edged("round-bottom-flask", size - 6, POTION)


def wrath_sign(size: int) -> Sprite:
    return edged("burning-eye", size - 6, WRATH)
