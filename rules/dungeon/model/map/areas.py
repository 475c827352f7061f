"""The squares of an area effect, before line of sight trims them (SD-R6)."""

from functools import lru_cache

from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import EAST, SOUTH, STRAIGHT, shift
from rules.dungeon.model.terms import Area

AIMED = (Area.LANCE, Area.SWEEP)
"""These have a facing."""


def _ahead(board: Board, origin: int, facing: int, depth: int, *, wide: bool) -> int:
    row, found = shift(origin, facing) & ~origin, 0
    if wide:
        aside = SOUTH if abs(facing) == EAST else EAST
        row |= shift(row, aside) | shift(row, -aside)
    for _ in range(depth):
        row &= board.floor
        found |= row
        row = shift(row, facing)
    return found


@lru_cache(1024)
def area_squares(
    board: Board, area: Area, size: int, origin: int, facing: int, soaring: bool
) -> int:
    """`origin` is the user's base, or a Burst's centre."""
    if area in AIMED:
        return _ahead(board, origin, facing, size, wide=area is Area.SWEEP)
    if area is Area.CROSS:
        return origin | sum(_ahead(board, origin, step, size, wide=False) for step in STRAIGHT)
    return board.within(origin, size, soaring)
