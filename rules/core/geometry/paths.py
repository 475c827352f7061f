"""Cheapest routes over any graph: squares, or squares with what happened on the way."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)


class Routes(Generic[N]):
    """From one start to everywhere within `limit`. `steps` gives a node's neighbours and costs.

    Of equally cheap routes it keeps the first found, so the order of `steps` breaks ties.
    """

    def __init__(
        self, start: N, steps: Callable[[N], Iterable[tuple[N, int]]], limit: float = inf
    ) -> None:
        self.start = start
        self.cost: dict[N, int] = {start: 0}
        self._before: dict[N, N] = {}
        order = count(1)
        frontier = [(0, 0, start)]
        while frontier:
            spent, _, node = heappop(frontier)
            if spent > self.cost[node]:
                continue
            for near, price in steps(node):
                total = spent + price
                if total <= limit and total < self.cost.get(near, inf):
                    self.cost[near], self._before[near] = total, node
                    heappush(frontier, (total, next(order), near))

    def path(self, goal: N) -> list[N]:
        """From the start to the goal, both included."""
        nodes = [goal]
        while nodes[-1] != self.start:
            nodes.append(self._before[nodes[-1]])
        return nodes[::-1]
