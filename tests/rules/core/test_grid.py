import pytest

from rules.core.geometry.grid import Grid, Square, crow_flight, distance


@pytest.mark.parametrize(("name", "square"), [("A1", (0, 0)), ("f4", (5, 3)), ("Z12", (25, 11))])
def test_a_square_is_named_by_column_and_row_in_any_case(name, square):
    assert Square.named(name) == square
    assert Square(*square).name == name.upper()


@pytest.mark.parametrize("name", ["", "A", "4F", "A0", "A01", "AA1", "A100", "É1", "A1\n"])
def test_anything_else_is_not_a_square(name):
    with pytest.raises(ValueError, match="is not a square"):
        Square.named(name)


def test_a_diagonal_is_as_many_steps_but_a_longer_line():
    here, straight, diagonal = Square(3, 3), Square(1, 3), Square(5, 1)
    assert distance(here, straight) == distance(here, diagonal) == 2
    assert crow_flight(here, straight) < crow_flight(here, diagonal)


@pytest.mark.parametrize(("name", "neighbours"), [("A1", 3), ("D3", 3), ("B1", 5), ("B2", 8)])
def test_neighbours_stay_on_the_grid(name, neighbours):
    assert len(Grid(4, 3).around(Square.named(name))) == neighbours


def test_a_grid_holds_exactly_its_squares():
    grid = Grid(4, 3)
    assert len(set(grid)) == 12
    assert all(square in grid for square in grid)
    assert not any(Square(*off) in grid for off in [(4, 0), (0, 3), (-1, 0), (0, -1)])


def test_within_includes_the_centre():
    assert {s.name for s in Grid(4, 3).within(Square(0, 0), 1)} == {"A1", "A2", "B1", "B2"}
