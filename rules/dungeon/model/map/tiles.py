"""One side of a tile, read from its drawing.

The drawing has 23 lines of 23 characters. Squares are at the even places, with `|` between two
for a wall, and `-` on the line between two rows. The tile's rim is all wall, but for a doorway two
squares wide in the middle of each side.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.model.map.squares import SIDE

OPEN, SPAWN, VOID = ".", "S", "x"
DOORWAY = (SIDE // 2 - 1, SIDE // 2)
DOORS = [at for edge in (0, SIDE - 1) for along in DOORWAY for at in ((edge, along), (along, edge))]
DRAWN = 2 * SIDE - 1

Cell = tuple[int, int]


class Side(NamedTuple):
    signs: dict[Cell, str]
    """Void squares are left out."""
    walls: frozenset[tuple[Cell, Cell]]


@lru_cache(64)
def read_side(text: str, turns: int = 0) -> Side:
    """After quarter turns clockwise."""
    lines = [line.ljust(DRAWN) for line in text.strip("\n").split("\n")]
    if len(lines) != DRAWN or any(len(line) != DRAWN for line in lines):
        raise ValueError(f"a tile is drawn in {DRAWN} lines of {DRAWN} characters")

    def cell(x: int, y: int) -> Cell:
        for _ in range(turns):
            x, y = SIDE - 1 - y, x
        return x, y

    cells = [(x, y) for y in range(SIDE) for x in range(SIDE)]
    signs = {cell(x, y): lines[2 * y][2 * x] for x, y in cells if lines[2 * y][2 * x] != VOID}
    walls = {
        (cell(x, y), cell(x + dx, y + dy))
        for x, y in cells
        for dx, dy, sign in ((1, 0, "|"), (0, 1, "-"))
        if max(x + dx, y + dy) < SIDE and lines[2 * y + dy][2 * x + dx] == sign
    }
    if list(signs.values()).count(SPAWN) != 1:
        raise ValueError(f"a tile has one spawn square, {SPAWN}")
    if any(signs.get(at) != OPEN for at in DOORS):
        raise ValueError("the two squares in the middle of each side are a doorway, and open")
    return Side(signs, frozenset(walls))
