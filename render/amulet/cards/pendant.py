"""A player's Amulet: its slots, its sections, and the gems that lie loose beside it."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

from render.amulet.cards import signs
from render.amulet.cards.cloth import pill, spread_out
from render.amulet.theme import (
    ARCANE,
    BRASS,
    DARK,
    DIM,
    GEMS,
    INNER,
    KEY_HEIGHT,
    LEGEND,
    MIST,
    PLUM,
)
from render.kit.colours import GOLD, PAPER, WHITE, mix
from render.kit.page import WIDTH, Canvas
from render.kit.pen import Box, Pen, placed, star
from render.kit.signs import flag, tally
from render.kit.sprites import Point, Sprite, row, stamp
from render.kit.text import PLAIN, Style, label
from rules.amulet.model.amulet_grids import AmuletGrid
from rules.amulet.model.terms import Gem
from rules.amulet.model.world import Player
from rules.core.geometry.grid import Square

LOOSE_HEIGHT = 76
_RIM = 64


class AmuletLayout:
    """Where an Amulet's squares lie on a picture of this height."""

    def __init__(self, amulet: AmuletGrid, height: int) -> None:
        squares = [*amulet.gray, *(slot.square for slot in amulet.slots.values())]
        squares += (section.square for section in amulet.sections)
        across, down = zip(*squares, strict=True)
        self.middle = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
        self.height = height
        self.down = (height - 2 * _RIM) / max(max(down) - min(down), 2)
        widest = (INNER - 2 * _RIM - 60) / max(max(across) - min(across), 2)
        self.across = min(widest, self.down * 2)
        self.size = round(min(self.across * 1.15, self.down * 1.15, 108))

    def at(self, square: Square) -> Point:
        x, y = square.column - self.middle[0], square.row - self.middle[1]
        return WIDTH / 2 + x * self.across, self.height / 2 + y * self.down


def _metalwork(
    amulet: AmuletGrid, layout: AmuletLayout, filled: Collection[int], zoom: int
) -> Sprite:
    pen, size = Pen((WIDTH, layout.height), zoom), layout.size
    lit = {section.square for section in amulet.charged(filled)}
    panes = {
        (x, y): [layout.at(Square(x + i, y + j)) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for (x, y), _, _ in amulet.sections
    }
    for swell, colour in ((30, DARK), (26, GOLD), (21, BRASS), (9, mix(BRASS, DARK, 0.5))):
        for corners in panes.values():
            pen.polygon(corners, colour, swell)
    for square, corners in panes.items():
        centre, glowing = layout.at(Square(*square)), square in lit
        pen.polygon(corners, ARCANE if glowing else LEGEND)
        for at, corner in enumerate(corners):
            shade = mix(ARCANE, WHITE, 0.5) if glowing else mix(LEGEND, DARK, 0.45)
            if at % 2:
                pen.polygon([corners[at - 1], corner, centre], shade)
        pen.polygon(placed(star(4, 0.56), centre, size * 0.72), WHITE if glowing else DARK, 2)
    for corners in panes.values():
        pen.line([*corners, corners[0]], BRASS, 10)
    for square in amulet.gray:  # Mere rivets, since they take no gem.
        pen.disc(layout.at(square), size * 0.16, BRASS)
    for number, (square, _) in amulet.slots.items():
        setting = ((3, GOLD), (7, BRASS), (10, DARK)) if number in filled else ()
        for inset, colour in ((0, DARK), *setting):
            pen.disc(layout.at(square), size * 0.58 - inset, colour)
    return pen.sprite()


@lru_cache(64)
def _socket(kind: Gem | None, size: int) -> Sprite:
    """A broken outline of the gem that belongs there."""
    pen = Pen((size, size))
    colour, reach = mix(GEMS[kind], WHITE, 0.2), size / 2 - 3
    if kind is Gem.BLACK:  # Black shows only on a lighter ground.
        pen.disc(pen.middle, size / 2, DIM)
        colour, reach = DARK, size * 0.41
    corners = placed(signs.CUTS[kind], pen.middle, reach)
    for (x, y), (far_x, far_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        ends = [(x + (far_x - x) * part, y + (far_y - y) * part) for part in (0.2, 0.8)]
        pen.line(ends, colour, 6)
    return pen.sprite()


def pendant(
    amulet: AmuletGrid, height: int, filled: Collection[int], tags: Mapping[int, str], zoom: int = 2
) -> Sprite:
    """`tags` holds the slots on offer, which show their numbers, each with its letter if any."""
    layout, lit = AmuletLayout(amulet, height), {each.square for each in amulet.charged(filled)}
    sprite, size = _metalwork(amulet, layout, filled, zoom), layout.size
    for square, points, _ in amulet.sections:
        ink = DARK if square in lit else MIST
        stamp(sprite, label(str(points), ink, Style(size=round(size * 0.6))), layout.at(square))
    for number, (square, kind) in amulet.slots.items():
        x, y = layout.at(square)
        if number in filled:
            stamp(sprite, signs.gem(kind, size), (x, y))
            continue
        stamp(sprite, _socket(kind, round(size * 0.92)), (x, y))
        if number not in tags:
            continue
        # A bare number would read as a score, like those of the sets.
        digits = label(f"#{number}", WHITE, Style(size=round(size * 0.36)), round(size * 0.56))
        stamp(sprite, digits, (x, y - size * 0.1 if kind is Gem.RED else y))
        if tags[number]:
            stamp(sprite, flag(tags[number], (54, 54)), (x + size * 0.66, y - size * 0.3))
    return sprite


def slot_box(amulet: AmuletGrid, top: int, height: int, number: int) -> Box:
    layout = AmuletLayout(amulet, height)
    (x, y), reach = layout.at(amulet.slots[number].square), layout.size * 0.58
    past_its_letter = x + layout.size * 0.66 + 32
    return x - reach, top + y - reach, past_its_letter, top + y + reach


def draw_amulet_key(canvas: Canvas, top: int) -> None:
    parts = [
        row([signs.gem(Gem.BLUE, 48), label("your gem", PAPER, PLAIN)], 8),
        row([_socket(Gem.BLUE, 48), label("gem needed", PAPER, PLAIN)], 8),
        label("Sets share slots", PAPER, PLAIN),
    ]
    spread_out(canvas, parts, (WIDTH / 2, top + KEY_HEIGHT / 2), INNER)


def draw_loose(canvas: Canvas, player: Player, top: int) -> None:
    parts = []
    for words, gems in (("To place", player.fresh), ("Loose", player.loose)):
        held = [
            tally(signs.gem(kind, 60), f"×{many}") if many > 1 else signs.gem(kind, 60)
            for kind, many in sorted(Counter(gems).items())
        ]
        if held:
            parts.append(pill([label(words, PAPER, PLAIN), *held], DARK, PLUM))
    none = [label("No loose gems", MIST, PLAIN)]
    spread_out(canvas, parts or none, (WIDTH / 2, top + LOOSE_HEIGHT / 2), INNER)
