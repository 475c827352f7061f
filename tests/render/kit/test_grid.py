"""The kit's grid, as a map of several tiles would use it."""

from render.kit.grid import Cells
from rules.core.geometry.grid import Square

TILE = Cells((10, 20), (40, 30), 12, 12, Square.named("M13"))
ONE, NEXT = Square.named("M13"), Square.named("N13")


def test_a_tile_starts_at_its_own_first_square():
    assert TILE.box(ONE) == (10, 20, 50, 50)
    assert TILE.box(Square.named("X24"))[2:] == TILE.bounds[2:]


def test_neighbours_share_an_edge():
    assert TILE.edge(ONE, NEXT) == TILE.edge(NEXT, ONE) == (50, 20, 50, 50)
