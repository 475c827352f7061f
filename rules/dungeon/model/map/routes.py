"""Cheapest routes, worked out for whole sets of squares at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import entering, stepper, touching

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


class _Steps:
    """Every step that a model can take on this ground, and what it costs."""

    def __init__(self, board: Board, gait: Gait, hard: int, shunned: int) -> None:
        self.all: list[tuple[int, int, int]] = []
        """Each direction and cost, with the anchors that such a step may end on. Straight first."""
        by_cost: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for step, ends in board.steps(gait).items():
            dear, shun = entering(hard, gait.size, step), entering(shunned, gait.size, step)
            for cost, some in ((1, ~dear), (2, dear)):
                for extra, others in ((0, ~shun), (SHUN, shun)):
                    if priced := ends & board.footing(gait) & some & others:
                        self.all.append((step, cost + extra, priced))
                        by_cost[cost + extra][step] = priced
        self.by_cost = {cost: stepper(ends) for cost, ends in by_cost.items()}


_steps_on = lru_cache(32)(_Steps)


class Search:
    """From one anchor, worked out only as far as `nearest` has had to look."""

    def __init__(self, board: Board, way: Obstacles, start: int, limit: int = ANY_COST) -> None:
        self._start, self._limit = start, limit
        self._steps = _steps_on(board, way.gait, way.hard, way.shunned)
        self._free = board.floor & ~touching(way.blocked, way.gait.size) | 1 << start
        self.layers: dict[int, int] = {}
        """The anchors at each cost, cheapest first."""
        self.all, self._unseen = 0, self._free
        self._untried: set[int] = set()
        """The costs at which there may be further layers."""
        self._before: dict[int, tuple[int, int]] = {}
        """The results of `_step_to`, as routes from one start have much in common."""
        self._add_layer(0, 1 << start)

    def _add_layer(self, cost: int, layer: int) -> None:
        self.layers[cost] = layer
        self.all |= layer
        self._unseen ^= layer
        for price in self._steps.by_cost:
            if cost + price <= self._limit:
                self._untried.add(cost + price)

    def _spread(self) -> None:
        cost, landed = min(self._untried), 0
        self._untried.remove(cost)
        for price, step in self._steps.by_cost.items():
            if before := self.layers.get(cost - price):
                landed |= step(before)
        if layer := landed & self._unseen:
            self._add_layer(cost, layer)

    def nearest(self, among: int) -> int:
        """The cheapest of these anchors, if any can be reached."""
        while self._untried and not self.all & among:
            self._spread()
        for layer in self.layers.values():
            if found := layer & among:
                return found
        return 0

    def cost(self, at: int) -> int:
        for cost, layer in self.layers.items():
            if layer >> at & 1:
                return cost
        raise ValueError(f"square {at} is out of reach")

    def steps_from(self, at: int) -> Iterator[tuple[int, int]]:
        """Each anchor that one step leads to, with its cost."""
        for step, price, ends in self._steps.all:
            if at + step >= 0 and (ends & self._free) >> at + step & 1:
                yield at + step, price

    def _step_to(self, end: int, cost: int) -> tuple[int, int]:
        """The anchor before this one, and its cost."""
        anchor = 1 << end
        for step, price, ends in self._steps.all:
            if ends & anchor and end >= step and self.layers.get(cost - price, 0) >> end - step & 1:
                return end - step, cost - price
        raise ValueError(f"no step leads to square {end}")

    def route(self, end: int) -> Route:
        steps, at, cost = [], end, self.cost(end)
        while at != self._start:
            steps.append((at, cost % SHUN))
            if at not in self._before:
                self._before[at] = self._step_to(at, cost)
            at, cost = self._before[at]
        return tuple(reversed(steps))


class Reach(Search):
    """Worked out at once, to all the anchors within `limit`."""

    def __init__(self, board: Board, way: Obstacles, start: int, limit: int = ANY_COST) -> None:
        super().__init__(board, way, start, limit)
        while self._untried:
            self._spread()


reach_from = lru_cache(32)(Reach)
"""Remembered, as one move asks for the same reach when it is listed, chosen and walked."""
