"""The map, and every way of getting across it. Figures never block a route (GA-17, GA-62)."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from rules.core.geometry.grid import Grid, Square, crow_flight, distance
from rules.core.geometry.paths import Routes
from rules.gargoyles.model.terms import Gait

STREET = "."


class Movement(NamedTuple):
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
        self.enemy_steps = lru_cache(2048)(self._enemy_steps)
        self.enemy_routes = lru_cache(512)(self._enemy_routes)
        self.rings = lru_cache(64)(self._rings)
        self.gap = lru_cache(4096)(self._gap)
        self.move_ends = lru_cache(2048)(self._move_ends)
        self.action_ends = lru_cache(1024)(self._action_ends)
        self.journeys = lru_cache(1024)(self._journeys)

    def squares_of(self, place: str) -> list[Square]:
        """A building's, or the one square so named."""
        on_it = [square for square, building in self.building.items() if building == place]
        return on_it or [Square.named(place)]

    def _gap(self, place: str, square: Square) -> tuple[int, int]:
        """How far off the place is: in steps, and then as the crow flies."""
        own = self.squares_of(place)
        return min((distance(square, part), crow_flight(square, part)) for part in own)

    def steps_to(self, place: str, square: Square) -> int:
        return self.gap(place, square)[0]

    def steps_toward(self, place: str, square: Square) -> list[Square]:
        """The squares around this one that are nearer to the place, the straightest first."""
        steps = self.steps_to(place, square)
        nearer = [near for near in self.grid.around(square) if self.steps_to(place, near) < steps]
        return sorted(nearer, key=lambda near: (self.gap(place, near), crow_flight(near, square)))

    def _rings(self, place: str) -> list[list[Square]]:
        """The squares at each distance from the place, the most central first."""
        middle = Square(self.grid.width // 2, self.grid.height // 2)
        steps = partial(self.steps_to, place)
        squares = sorted(self.grid, key=lambda s: (steps(s), crow_flight(s, middle), s))
        return [list(ring) for _, ring in groupby(squares, steps)]

    def allows(self, gait: Gait, square: Square) -> bool:
        return gait is not Gait.STREETS or square not in self.building  # GA-95

    def _enemy_steps(self, gait: Gait, square: Square) -> list[tuple[Square, int]]:
        return [
            (near, 2 if gait is Gait.WALKS and self.height[near] > self.height[square] else 1)
            for near in self._around[square]
            if self.allows(gait, near)
        ]

    def _enemy_routes(self, gait: Gait, start: Square) -> Routes[Square]:
        return Routes(start, lambda square: self.enemy_steps(gait, square))

    def reach(self, gait: Gait, start: Square, steps: int) -> list[Square]:
        return [s for s, cost in self.enemy_routes(gait, start).cost.items() if cost <= steps]

    def _steps_up_to(self, square: Square, height: int) -> list[tuple[Square, int]]:
        return [(near, 1) for near in self._around[square] if self.height[near] <= height]

    def _move_ends(self, start: Square, steps: int, by_step: bool) -> dict[Square, int]:
        """Where one move can end, and its extra action points: 1 if it has to go up (GA-19)."""
        if by_step:
            return dict.fromkeys(self.reach(Gait.WALKS, start, steps), 0)
        level = Routes(start, lambda s: self._steps_up_to(s, self.height[s]), steps).cost
        return {end: 0 if end in level else 1 for end in self.reach(Gait.FLIES, start, steps)}

    def _action_ends(self, start: Square, movement: Movement) -> dict[Square, int]:
        """Where one move or one glide can end, and its cost in action points."""
        ends = self.move_ends(start, movement.move, movement.climb_by_step)
        costs = {end: 1 + climb for end, climb in ends.items()}
        if height := self.height[start]:  # GA-21, GA-R28
            glides = Routes(start, lambda s: self._steps_up_to(s, height), movement.glide).cost
            costs |= dict.fromkeys(sorted(glides), 1)
        return costs

    def _journeys(self, start: Square, movement: Movement) -> Routes[Square]:
        """Moves and glides in a row, costed in action points (GA-R8)."""
        return Routes(start, lambda square: self.action_ends(square, movement).items())
