"""Cheapest routes, worked out for whole sets of squares at a time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import DIRECTIONS, entering, stepper, touching

Route = tuple[tuple[int, int], ...]
"""Each anchor after the start, with the movement points spent on getting to it."""
SHUN = 1000
"""What a shunned step adds to a route's cost: more than any number of movement points."""
ANY_COST = SHUN**2


class Obstacles(NamedTuple):
    """All that a model's steps depend on. The sets are of squares, not of anchors."""

    gait: Gait
    blocked: int = 0
    hard: int = 0
    """Squares that cost 2 to enter."""
    shunned: int = 0


@lru_cache(32)
def _steps_by_cost(board: Board, gait: Gait, hard: int, shunned: int) -> dict[int, dict[int, int]]:
    """By cost and then direction, the anchors that a step may end on."""
    found: dict[int, dict[int, int]] = {}
    for step, ends in board.steps(gait).items():
        dear, shun = entering(hard, gait.size, step), entering(shunned, gait.size, step)
        for cost, some in ((1, ~dear), (2, dear)):
            for extra, others in ((0, ~shun), (SHUN, shun)):
                if priced := ends & board.footing(gait) & some & others:
                    found.setdefault(cost + extra, dict.fromkeys(DIRECTIONS, 0))[step] = priced
    return found


class Search:
    """From one anchor, worked out only as far as `nearest` has had to look."""

    def __init__(self, board: Board, way: Obstacles, start: int, limit: int = ANY_COST) -> None:
        self._start, self._limit = start, limit
        self._ends = _steps_by_cost(board, way.gait, way.hard, way.shunned)
        self._steppers = {price: stepper(ends) for price, ends in self._ends.items()}
        self._free = board.floor & ~touching(way.blocked, way.gait.size) | 1 << start
        self._pending = {0: 1 << start}
        self.layers: dict[int, int] = {}
        """The anchors at each cost, cheapest first."""
        self.all = 0

    def _spread(self) -> None:
        cost = min(self._pending)
        if layer := self._pending.pop(cost) & self._free & ~self.all:
            self.layers[cost] = layer
            self.all |= layer
            for price, step in self._steppers.items():
                if (total := cost + price) <= self._limit and (onward := step(layer)):
                    self._pending[total] = self._pending.get(total, 0) | onward

    def nearest(self, among: int) -> int:
        """The cheapest of these anchors, if any can be reached."""
        while self._pending and not self.all & among:
            self._spread()
        return next((layer & among for layer in self.layers.values() if layer & among), 0)

    def cost(self, at: int) -> int:
        return next(cost for cost, layer in self.layers.items() if layer >> at & 1)

    def steps_from(self, at: int) -> Iterator[tuple[int, int]]:
        """Each anchor that one step leads to, with its cost."""
        for step in DIRECTIONS:
            for price, ends in self._ends.items():
                if at + step >= 0 and (ends[step] & self._free) >> at + step & 1:
                    yield at + step, price

    def _step_to(self, end: int, cost: int) -> tuple[int, int]:
        """The anchor before this one, and its cost."""
        for step in DIRECTIONS:
            for price, ends in self._ends.items():
                before, layer = end - step, self.layers.get(cost - price, 0)
                if before >= 0 and layer >> before & 1 and ends[step] >> end & 1:
                    return before, cost - price
        raise ValueError(f"no step leads to square {end}")

    def route(self, end: int) -> Route:
        steps, at, cost = [], end, self.cost(end)
        while at != self._start:
            steps.append((at, cost % SHUN))
            at, cost = self._step_to(at, cost)
        return tuple(reversed(steps))


class Reach(Search):
    """Worked out at once, to all the anchors within `limit`."""

    def __init__(self, board: Board, way: Obstacles, start: int, limit: int = ANY_COST) -> None:
        super().__init__(board, way, start, limit)
        while self._pending:
            self._spread()


reach_from = lru_cache(32)(Reach)
"""Remembered, as one move asks for the same reach when it is listed, chosen and walked."""
