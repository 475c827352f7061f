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
from render.kit.colours import GOLD, PAPER, WHITE, Colour, mix
from render.kit.page import WIDTH, Canvas
from render.kit.pen import Box, Pen, nested_discs, placed
from render.kit.signs import flag, tally
from render.kit.sprites import Point, Sprite, narrowed, row, stamp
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
        self.size = round(min(self.across * 0.95, self.down * 1.1, 92))

    def at(self, square: Square) -> Point:
        x, y = square.column - self.middle[0], square.row - self.middle[1]
        return WIDTH / 2 + x * self.across, self.height / 2 + y * self.down


def _ink(kind: Gem | None) -> Colour:
    """Of an empty slot and its links. Black would not show on the dark ground."""
    return DIM if kind is Gem.BLACK else mix(GEMS[kind], WHITE, 0.2)


def _metalwork(
    amulet: AmuletGrid, layout: AmuletLayout, filled: Collection[int], zoom: int
) -> Sprite:
    """Each set is a disc, with a link to each of its slots in that slot's colour."""
    pen, size = Pen((WIDTH, layout.height), zoom), layout.size
    panes = [
        [layout.at(Square(x + i, y + j)) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for (x, y), _, _ in amulet.sections
    ]
    for swell, colour in ((30, DARK), (26, GOLD), (21, BRASS), (14, LEGEND)):
        for corners in panes:
            pen.polygon(corners, colour, swell)
    for section, corners in zip(amulet.sections, panes, strict=True):
        if section.slots.issubset(filled):
            pen.polygon(corners, ARCANE)
    for section in amulet.sections:
        centre, complete = layout.at(section.square), section.slots.issubset(filled)
        for square, kind in (amulet.slots[number] for number in section.slots):
            pen.line([centre, layout.at(square)], _ink(kind), size * 0.17)
        pen.disc(centre, size * 0.5, DARK)
        pen.disc(centre, size * 0.5 - 4, GOLD if complete else PAPER)
    for number, (square, _) in amulet.slots.items():
        setting = ((3, GOLD), (7, BRASS), (10, DARK)) if number in filled else ()
        for inset, colour in ((0, DARK), *setting):
            pen.disc(layout.at(square), size * 0.58 - inset, colour)
    return pen.sprite()


@lru_cache(64)
def _socket(kind: Gem | None, size: int) -> Sprite:
    """A broken outline of the gem that belongs there."""
    pen = Pen((size, size))
    corners = placed(signs.CUTS[kind], pen.middle, size / 2 - 3)
    for (x, y), (far_x, far_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        ends = [(x + (far_x - x) * part, y + (far_y - y) * part) for part in (0.2, 0.8)]
        pen.line(ends, _ink(kind), 6)
    return pen.sprite()


def pendant(
    amulet: AmuletGrid, height: int, filled: Collection[int], tags: Mapping[int, str], zoom: int = 2
) -> Sprite:
    """`tags` holds the slots on offer, each with any letter. With one, empty slots are numbered."""
    layout = AmuletLayout(amulet, height)
    sprite, size = _metalwork(amulet, layout, filled, zoom), layout.size
    for square, points, _ in amulet.sections:
        stamp(sprite, label(str(points), DARK, Style(size=round(size * 0.7))), layout.at(square))
    for number, (square, kind) in amulet.slots.items():
        x, y = layout.at(square)
        if number in filled:
            stamp(sprite, signs.gem(kind, size), (x, y))
            continue
        stamp(sprite, _socket(kind, round(size * 0.98)), (x, y))
        if tags:  # A bare number would read as a score, like those of the sets.
            digits = label(f"#{number}", WHITE, Style(size=round(size * 0.4)), round(size * 0.9))
            stamp(sprite, digits, (x, y - size * 0.1 if kind is Gem.RED else y))
        if tags.get(number):
            stamp(sprite, flag(tags[number], (54, 54)), (x + size * 0.8, y))
    return sprite


def slot_box(amulet: AmuletGrid, top: int, height: int, number: int) -> Box:
    layout = AmuletLayout(amulet, height)
    (x, y), reach = layout.at(amulet.slots[number].square), layout.size * 0.58
    past_its_letter = x + layout.size * 0.8 + 32
    return x - reach, top + y - reach, past_its_letter, top + y + reach


def draw_amulet_key(canvas: Canvas, top: int) -> None:
    entries = (
        (signs.gem(Gem.BLUE, 48), "your gem"),
        (_socket(Gem.BLUE, 48), "empty slot"),
        (nested_discs(40, (20, PAPER)).sprite(), "set"),
        (nested_discs(40, (20, GOLD)).sprite(), "complete set"),
    )
    parts = [row([sign, label(words, PAPER, PLAIN)], 8) for sign, words in entries]
    stamp(canvas, narrowed(row(parts, 52), INNER), (WIDTH / 2, top + KEY_HEIGHT / 2))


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
