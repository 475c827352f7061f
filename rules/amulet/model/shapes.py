"""Cards and tokens as sets of squares, and every legal way to lay one on the other.

A set of squares is an integer with one bit each, on a grid that leaves room for overhang.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.amulet.model.refusals import Fault
from rules.core.geometry.grid import Square

LARGEST_CARD = 5
LONGEST_TOKEN = 4
LARGEST_TOKEN = 6
"""Squares. A token then covers a square in at most 24 ways, which fit in one menu."""
MARGIN = LONGEST_TOKEN - 1
STRIDE = LARGEST_CARD + 2 * MARGIN

BLANK, WEAK, ONE_WOUND, TWO_WOUNDS, COIN, GEM, SHIELD = ".", "X", "1", "2", "$", "G", "#"
CARD_SIGNS = WEAK, ONE_WOUND, TWO_WOUNDS, COIN, GEM, SHIELD
"""In the order of a card's fields."""
PLAIN, GUARD, EDGE = "#", "d", "e"


def bit(square: tuple[int, int]) -> int:
    return 1 << (square[1] + MARGIN) * STRIDE + square[0] + MARGIN


def bits(squares: Iterable[tuple[int, int]]) -> int:
    return sum(map(bit, squares))


def squares_in(mask: int) -> Iterator[Square]:
    """In reading order."""
    while mask:
        row, column = divmod((mask & -mask).bit_length() - 1, STRIDE)
        yield Square(column - MARGIN, row - MARGIN)
        mask &= mask - 1


def read_grid(text: str, signs: str) -> dict[Square, str]:
    """A drawing, one row to a line. Spaces are only for the eye."""
    rows = [row for line in text.splitlines() if (row := "".join(line.split()))]
    if not rows or len(set(map(len, rows))) > 1:
        raise ValueError("a grid needs rows of equal length")
    if strange := sorted(set("".join(rows)) - set(signs)):
        raise ValueError(f"'{strange[0]}' is not one of the signs {' '.join(signs)}")
    return {Square(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


class Card(NamedTuple):
    width: int
    height: int
    weak: int
    single: int = 0
    """Squares with one damage symbol."""
    double: int = 0
    coins: int = 0
    gem: int = 0
    shields: int = 0

    @property
    def squares(self) -> list[Square]:
        return [Square(x, y) for y in range(self.height) for x in range(self.width)]

    @property
    def area(self) -> int:
        return _area(self.width, self.height)

    @property
    def back(self) -> "Card":
        """What can be seen of it face down (AM-R15)."""
        return Card(self.width, self.height, self.weak)

    def sign_at(self, square: tuple[int, int]) -> str:
        masks = self.weak, self.single, self.double, self.coins, self.gem, self.shields
        marked = zip(CARD_SIGNS, masks, strict=True)
        return next((sign for sign, mask in marked if mask & bit(square)), BLANK)

    def wounds(self, among: int) -> int:
        return (self.single & among).bit_count() + 2 * (self.double & among).bit_count()


@lru_cache(32)
def _area(width: int, height: int) -> int:
    return bits((x, y) for y in range(height) for x in range(width))


@lru_cache(32)
def _rim(width: int, height: int) -> int:
    """The outer ring, and the squares that share a side with it from outside (AM-R11)."""
    beside = bits((x, y) for x in (-1, 0, width - 1, width) for y in range(height))
    return beside | bits((x, y) for y in (-1, 0, height - 1, height) for x in range(width))


@lru_cache(1024)
def read_card(text: str) -> Card:
    grid = read_grid(text, BLANK + WEAK + COIN + GEM + SHIELD + ONE_WOUND + TWO_WOUNDS)
    width, height = (last + 1 for last in max(grid))
    if not (2 <= width <= LARGEST_CARD and 2 <= height <= LARGEST_CARD):
        raise ValueError(f"a card has 2 to {LARGEST_CARD} rows and columns")
    return Card(width, height, *(bits(s for s in grid if grid[s] == sign) for sign in CARD_SIGNS))


Shape = tuple[tuple[Square, str], ...]
"""A token's squares, counted from its top left, each plain, defence-only or edge-marked."""


def extent(shape: Shape) -> tuple[int, int]:
    """Its width and height."""
    return max(x for (x, _), _ in shape) + 1, max(y for (_, y), _ in shape) + 1


def _squared_up(cells: Iterable[tuple[tuple[int, int], str]]) -> Shape:
    cells = list(cells)
    left, top = (min(square[axis] for square, _ in cells) for axis in (0, 1))
    return tuple(sorted((Square(x - left, y - top), sign) for (x, y), sign in cells))


@lru_cache(1024)
def read_shape(text: str) -> Shape:
    grid = read_grid(text, BLANK + PLAIN + GUARD + EDGE)
    cells = [(square, sign) for square, sign in grid.items() if sign != BLANK]
    if not 1 <= len(cells) <= LARGEST_TOKEN:
        raise ValueError(f"a token has 1 to {LARGEST_TOKEN} squares")
    shape = _squared_up(cells)
    if max(extent(shape)) > LONGEST_TOKEN:
        raise ValueError(f"a token is at most {LONGEST_TOKEN} squares long")
    return shape


@lru_cache(4096)
def turned(shape: Shape, turns: int) -> Shape:
    """After quarter turns clockwise. Tokens are never mirrored (AM-R9)."""
    for _ in range(turns):
        shape = _squared_up(((-y, x), sign) for (x, y), sign in shape)
    return shape


class Spot(NamedTuple):
    """Where a token lies: the top left of its outline, after its quarter turns."""

    column: int
    row: int
    turns: int


def lay(shape: Shape, spot: Spot) -> dict[Square, str]:
    cells = turned(shape, spot.turns)
    return {Square(x + spot.column, y + spot.row): sign for (x, y), sign in cells}


def fault(shape: Shape, spot: Spot, card: Card, *, pierces: bool) -> Fault | None:
    """Why the token cannot lie there even on an empty card."""
    cells = lay(shape, spot)
    if not any(0 <= x < card.width and 0 <= y < card.height for x, y in cells):
        return Fault.OFF_THE_CARD
    if not pierces and bits(cells) & card.shields:
        return Fault.ON_A_SHIELD
    if bits(s for s in cells if cells[s] == GUARD) & card.weak:
        return Fault.GUARD_ON_WEAK_SPOT
    if bits(s for s in cells if cells[s] == EDGE) & ~_rim(card.width, card.height):
        return Fault.EDGE_OFF_BORDER
    return None


@lru_cache(512)
def _on_blank(shape: Shape, width: int, height: int) -> list[tuple[Spot, int, int]]:
    """Each spot on a blank card, with the token's squares and its defence-only ones."""
    blank, found = Card(width, height, 0), []
    for turns in range(4):
        if any(turned(shape, earlier) == turned(shape, turns) for earlier in range(turns)):
            continue
        for row in range(-MARGIN, height):
            for column in range(-MARGIN, width):
                if not fault(shape, spot := Spot(column, row, turns), blank, pierces=True):
                    cells = lay(shape, spot)
                    found.append((spot, bits(cells), bits(s for s in cells if cells[s] == GUARD)))
    return found


@lru_cache(1024)
def fits(shape: Shape, card: Card, pierces: bool) -> dict[Spot, int]:
    """Every spot without a fault, and the squares that the token takes there. Do not change it."""
    barred = 0 if pierces else card.shields
    spots = _on_blank(shape, card.width, card.height)
    return {spot: mask for spot, mask, guard in spots if not (mask & barred or guard & card.weak)}


def plainest(shape: Shape, spot: Spot) -> Spot:
    """The same spot with the fewest turns, as `fits` names it."""
    final = turned(shape, spot.turns)
    return spot._replace(turns=next(t for t in range(4) if turned(shape, t) == final))
