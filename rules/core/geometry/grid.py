"""Squares on a grid where a diagonal step is as long as a straight one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple, Self

_NAME = re.compile(r"([a-z])([1-9]\d?)", re.ASCII | re.IGNORECASE)
_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


class Square(NamedTuple):
    """Counted from the top left, which is A1."""

    column: int
    row: int

    @classmethod
    def named(cls, name: str) -> Self:
        if not (found := _NAME.fullmatch(name)):
            raise ValueError(f"'{name}' is not a square; write a letter and a number, as in F4")
        return cls(ascii_uppercase.index(found[1].upper()), int(found[2]) - 1)

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"


def distance(one: Square, other: Square) -> int:
    """In steps, whatever lies between."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def crow_flight(one: Square, other: Square) -> int:
    """The straight line's length, squared: it tells apart squares that `distance` ties."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.within = lru_cache(4096)(self._within)
        squares = [Square(column, row) for column in range(width) for row in range(height)]
        self._around = {
            square: tuple(
                near
                for dx, dy in _STEPS
                if (near := Square(square[0] + dx, square[1] + dy)) in self
            )
            for square in squares
        }

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def __iter__(self) -> Iterator[Square]:
        return iter(self._around)

    def around(self, square: Square) -> tuple[Square, ...]:
        return self._around[square]

    def _within(self, centre: Square, steps: int) -> frozenset[Square]:
        return frozenset(square for square in self if distance(square, centre) <= steps)
