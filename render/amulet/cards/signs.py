"""The small signs: gems, coins, health, Power, and what a card's squares show."""

from functools import lru_cache

from render.amulet.theme import ARCANE, BLOOD, BRASS, DARK, GEMS, HEART, LEAF, MIST, STEEL, WEAPON
from render.kit.colours import GOLD, WHITE, Colour, mix, readable_on
from render.kit.icons import icon
from render.kit.pen import Outline, Pen, mirrored, nested_discs, placed, star
from render.kit.seats import token
from render.kit.signs import outlined, shape
from render.kit.sprites import Sprite, bearing, blank, stamp
from render.kit.text import LEGIBLE, Style, label
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Potion
from rules.amulet.model.terms import Bonus, Gem

_DROP = mirrored((0, -1), (0.5, -0.3), (0.7, 0.15), (0.7, 0.45), (0.52, 0.8), (0.2, 1))
_SHIELD = mirrored((0, -1), (0.82, -0.72), (0.78, 0.16), (0.46, 0.68), (0, 1))
CUTS: dict[Gem | None, Outline] = {
    Gem.RED: ((-1, -0.8), (1, -0.8), (1, -0.6), (0.1, 1), (-0.1, 1), (-1, -0.6)),
    Gem.BLUE: ((0, -1), (0.98, -0.26), (0.62, 0.92), (-0.62, 0.92), (-0.98, -0.26)),
    Gem.GREEN: (
        *((-0.42, -1), (0.42, -1), (0.64, -0.76), (0.64, 0.76)),
        *((0.42, 1), (-0.42, 1), (-0.64, 0.76), (-0.64, -0.76)),
    ),
    Gem.YELLOW: ((0, -1), (0.92, 0), (0, 1), (-0.92, 0)),
    Gem.BLACK: ((-0.52, -0.86), (0.52, -0.86), (1, 0), (0.52, 0.86), (-0.52, 0.86), (-1, 0)),
    None: ((-0.55, -0.75), (0.55, -0.75), (1, -0.2), (0, 0.95), (-1, -0.2)),
}
"""None is a gem of the player's choice, or of the card's colour."""
_INITIALS = {Gem.RED: "R", Gem.BLUE: "B", Gem.GREEN: "G", Gem.YELLOW: "Y"}
"""Black has none: B is blue's, and no other gem is dark."""
_LETTERED = 52


@lru_cache(maxsize=64)
def gem(kind: Gem | None, size: int) -> Sprite:
    """Each colour has its own cut, and its initial where there is room."""
    pen, colour = Pen((size, size)), GEMS[kind]
    rim = max(size / 22, 1.5)
    outer, inner = (placed(CUTS[kind], pen.middle, (size / 2 - 2 * rim) * k) for k in (1, 0.62))
    pen.polygon(outer, DARK, 2 * rim)
    pen.polygon(outer, mix(colour, WHITE, 0.75), rim)
    for at, (x, y) in enumerate(outer):
        lit = x + y + sum(outer[at - 1]) < 2 * size
        facet = mix(colour, WHITE, 0.3) if lit else mix(colour, DARK, 0.25)
        pen.polygon([outer[at - 1], (x, y), inner[at], inner[at - 1]], facet)
    pen.polygon(inner, colour)
    sprite = pen.sprite()
    if kind in _INITIALS and size >= _LETTERED:
        initial = label(_INITIALS[kind], readable_on(colour), Style(size=round(size * 0.46)))
        stamp(sprite, initial, (size / 2, size * (0.42 if kind is Gem.RED else 0.5)))
    return sprite


@lru_cache(maxsize=128)
def edged(name: str, size: int, colour: Colour) -> Sprite:
    """An icon with a dark edge, which reads on any ground."""
    return bearing(blank((size, size)), outlined(icon(name, size - 4, colour), DARK, 2))


def heart(size: int = LEGIBLE) -> Sprite:
    return edged("hearts", size, HEART)


def sword(size: int = LEGIBLE) -> Sprite:
    return edged("plain-dagger", size, WEAPON)


def oath(size: int = LEGIBLE) -> Sprite:
    return edged("scroll-unfurled", size, LEAF)


@lru_cache(64)
def coin(size: int = LEGIBLE) -> Sprite:
    rings = (0.5, DARK), (0.45, GOLD), (0.33, BRASS), (0.27, GOLD)
    pen = nested_discs(size, *((size * share, colour) for share, colour in rings))
    pen.box((size * 0.45, size * 0.34, size * 0.55, size * 0.66), BRASS)
    return pen.sprite()


def _plain(outline: Outline, size: int, colour: Colour) -> Sprite:
    return shape(outline, size, colour, DARK, max(size / 20, 1))


@lru_cache(8)
def power(size: int = LEGIBLE) -> Sprite:
    return _plain(star(4, 0.48), size, ARCANE)


def upgrade(size: int) -> Sprite:
    return _plain(star(5, 0.5), size, WHITE)


def drop(size: int) -> Sprite:
    return _plain(_DROP, size, BLOOD)


def shield(size: int) -> Sprite:
    return _plain(_SHIELD, size, STEEL)


@lru_cache(64)
def target(size: int) -> Sprite:
    rings = [(0.5, WHITE), (0.39, BLOOD), (0.26, WHITE), (0.14, BLOOD)]
    if size < 24:
        rings = [(0.5, WHITE), (0.26, BLOOD)]
    return nested_discs(size, *((size * share, colour) for share, colour in rings)).sprite()


@lru_cache(64)
def xp(size: int = LEGIBLE) -> Sprite:
    pen = Pen((size, size))
    pen.box((0, size * 0.08, size, size * 0.92), DARK, size * 0.24)
    pen.box((2, size * 0.08 + 2, size - 2, size * 0.92 - 2), LEAF, size * 0.2)
    return bearing(pen.sprite(), label("XP", DARK, Style(size=round(size * 0.62))))


@lru_cache(64)
def padlock(size: int, colour: Colour = WHITE) -> Sprite:
    pen = Pen((size, size))
    pen.frame((size * 0.26, size * 0.04, size * 0.74, size * 0.7), colour, size * 0.24, size // 9)
    pen.box((size * 0.12, size * 0.42, size * 0.88, size * 0.98), colour, size * 0.1)
    pen.line([(size / 2, size * 0.62), (size / 2, size * 0.8)], DARK, size * 0.14)
    return pen.sprite()


@lru_cache(64)
def tick(size: int, colour: Colour = LEAF) -> Sprite:
    pen = Pen((size, size))
    points = [(size * x, size * y) for x, y in ((0.14, 0.54), (0.4, 0.8), (0.86, 0.2))]
    pen.line(points, colour, size * 0.2)
    return pen.sprite()


def bonus(kind: Bonus, size: int) -> Sprite:
    if kind is Bonus.GEM:
        return gem(None, size)
    if kind is Bonus.HEART:
        return heart(size)
    return coin(size) if kind is Bonus.COIN else xp(size)


@lru_cache(64)
def locked(size: int) -> Sprite:
    disc = nested_discs(size, (size / 2, DARK)).sprite()
    return bearing(disc, padlock(round(size * 0.68)), (size / 2, size * 0.47))


@lru_cache(64)
def alarm(size: int) -> Sprite:
    x = size / 2
    pen = nested_discs(size, (x, DARK), (x - 2, WHITE))
    pen.line([(x, size * 0.26), (x, size * 0.52)], DARK, size / 5)
    pen.disc((x, size * 0.75), size / 9, DARK)
    return pen.sprite()


def emblem_of(position: Position, seat: int) -> str | None:
    """None until the seat has picked its character."""
    character = position.world.players[seat].character
    return None if seat in position.world.undrafted else position.pack.characters[character].icon


def seat_piece(position: Position, seat: int, size: int) -> Sprite:
    return token(seat, size, emblem_of(position, seat))


def bottle(potion: Potion, size: int, colour: Colour = MIST) -> Sprite:
    return edged(potion.icon, size, HEART if potion.heals else colour)
