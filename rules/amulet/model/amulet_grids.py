"""An Amulet's slots and sections, read from its drawing in a pack."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from rules.amulet.model.shapes import BLANK, read_grid
from rules.amulet.model.terms import Gem
from rules.core.geometry.grid import Square
from rules.core.packs.faults import require

SLOT_SIGNS = {"r": Gem.RED, "b": Gem.BLUE, "g": Gem.GREEN, "y": Gem.YELLOW, "k": Gem.BLACK}
GRAY = "o"
AMULET_COLUMNS, AMULET_ROWS = 11, 7


class Slot(NamedTuple):
    square: Square
    gem: Gem | None
    """None for a gray slot."""


class Section(NamedTuple):
    square: Square
    points: int
    slots: frozenset[int]
    """The coloured slots at its corners."""


class AmuletGrid(NamedTuple):
    slots: dict[int, Slot]
    """The coloured ones, numbered from 1 in reading order."""
    gray: tuple[Square, ...]
    sections: tuple[Section, ...]

    def charged(self, filled: Collection[int]) -> list[Section]:
        return [section for section in self.sections if section.slots.issubset(filled)]

    def points(self, filled: Collection[int]) -> int:
        return sum(section.points for section in self.charged(filled))


@lru_cache(64)
def read_amulet(text: str) -> AmuletGrid:
    """A digit is a section, and the letters diagonally next to it are its slots."""
    grid = read_grid(text, BLANK + GRAY + "".join(SLOT_SIGNS) + "123456789")
    fits = max(grid).column < AMULET_COLUMNS and max(grid).row < AMULET_ROWS
    require(fits, f"an Amulet has {AMULET_ROWS} rows of {AMULET_COLUMNS} signs at most")
    coloured = (Slot(at, SLOT_SIGNS[sign]) for at, sign in grid.items() if sign in SLOT_SIGNS)
    slots, sections = dict(enumerate(coloured, 1)), []
    for (x, y), sign in grid.items():
        if sign.isdigit():
            corners = {(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)}
            around = frozenset(number for number, slot in slots.items() if slot.square in corners)
            require(around, "a gem set needs a coloured slot at one of its corners")
            sections.append(Section(Square(x, y), int(sign), around))
    require(sections and len(slots) <= 16, "an Amulet has gem sets, and 16 slots at most")
    gray = tuple(at for at, sign in grid.items() if sign == GRAY)
    return AmuletGrid(slots, gray, tuple(sections))
