"""The map, and every way of getting across it. Figures never block a route (GA-17, GA-62)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.grid import Grid, Square, crow_flight, distance
from rules.core.paths import Routes
from rules.gargoyles.terms import Gait

STREET = "."


class Legs(NamedTuple):
    """How one hero moves."""

    move: int
    glide: int
    climb_by_step: bool
    """Going up costs an extra step, instead of an extra action point (GA-R1)."""


class City:
    """`rows` has a word per square: a dot, or a building's letter and the height there."""

    def __init__(self, rows: Sequence[str], buildings: Mapping[str, str]) -> None:
        cells = [row.split() for row in rows]
        if len({len(row) for row in cells}) != 1 or not 0 < len(cells[0]) <= 26:
            raise ValueError("the map's rows must all have the same number of squares, 26 at most")
        self.grid = Grid(len(cells[0]), len(cells))
        self.height: dict[Square, int] = {}
        self.building: dict[Square, str] = {}
        for square in self.grid:
            cell = cells[square.row][square.column]
            if cell != STREET and (cell[0] not in buildings or cell[1:] not in tuple("12345")):
                raise ValueError(f"the map has '{cell}' at {square.name}: no building and height")
            self.height[square] = 0 if cell == STREET else int(cell[1:])
            if cell != STREET:
                self.building[square] = buildings[cell[0]]
        # Straight steps first, so that a route does not zigzag where it need not.
        self._around = {
            square: sorted(self.grid.around(square), key=lambda near: crow_flight(near, square))
            for square in self.grid
        }
        self.enemy_routes = lru_cache(None)(self._enemy_routes)
        self.squares_of = lru_cache(None)(self._squares_of)
        self.gap = lru_cache(None)(self._gap)
        self.stride = lru_cache(2048)(self._stride)
        self.glide = lru_cache(1024)(self._glide)
        self.journeys = lru_cache(256)(self._journeys)

    def _squares_of(self, place: str) -> list[Square]:
        """A building's, or the one square so named."""
        on_it = [square for square, building in self.building.items() if building == place]
        return on_it or [Square.named(place)]

    def _gap(self, place: str, square: Square) -> tuple[int, int]:
        """How far off the place is: in steps, and then as the crow flies."""
        own = self.squares_of(place)
        return min((distance(square, part), crow_flight(square, part)) for part in own)

    def allows(self, gait: Gait, square: Square) -> bool:
        return gait is not Gait.STREETS or square not in self.building  # GA-95

    def enemy_steps(self, gait: Gait, square: Square) -> Iterator[tuple[Square, int]]:
        for near in self._around[square]:
            if self.allows(gait, near):
                yield near, 1 + (gait is Gait.WALKS and self.height[near] > self.height[square])

    def _enemy_routes(self, gait: Gait, start: Square) -> Routes[Square]:
        return Routes(start, lambda square: self.enemy_steps(gait, square))

    def _stride(self, start: Square, steps: int, by_step: bool) -> dict[Square, int]:
        """Where one move can end, and its extra action points: 1 if it has to go up (GA-19)."""
        if by_step:
            walked = self.enemy_routes(Gait.WALKS, start).cost
            return {square: 0 for square, cost in walked.items() if cost <= steps}

        def level(square: Square) -> Iterator[tuple[Square, int]]:
            return ((n, 1) for n in self._around[square] if self.height[n] <= self.height[square])

        free = Routes(start, level, steps).cost
        flown = self.enemy_routes(Gait.FLIES, start).cost
        return {square: int(square not in free) for square, cost in flown.items() if cost <= steps}

    def _glide(self, start: Square, steps: int) -> frozenset[Square]:
        """GA-21, GA-R28"""
        if not self.height[start]:
            return frozenset()

        def below(square: Square) -> Iterator[tuple[Square, int]]:
            return ((n, 1) for n in self._around[square] if self.height[n] <= self.height[start])

        return frozenset(Routes(start, below, steps).cost)

    def _journeys(self, start: Square, legs: Legs) -> Routes[Square]:
        """Moves and glides in a row, costed in action points (GA-R8)."""

        def actions(square: Square) -> Iterator[tuple[Square, int]]:
            for end, climb in self.stride(square, legs.move, legs.climb_by_step).items():
                yield end, 1 + climb
            yield from ((end, 1) for end in sorted(self.glide(square, legs.glide)))

        return Routes(start, actions)
