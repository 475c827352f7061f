"""Cheapest routes, worked out for whole sets of squares at a time."""

from typing import NamedTuple

from rules.dungeon.map.board import Board, Gait
from rules.dungeon.map.squares import DIRECTIONS, entering, touching

Route = tuple[tuple[int, int], ...]
"""Each anchor after the start, with the movement points spent on getting to it."""
SHUN = 1000
"""What a shunned step adds to a route's cost: more than any number of movement points."""


class Going(NamedTuple):
    """All that a model's steps depend on. The sets are of squares, not of anchors."""

    gait: Gait
    blocked: int = 0
    hard: int = 0
    """Squares that cost 2 to enter."""
    shunned: int = 0


def moves(board: Board, going: Going) -> list[tuple[int, int, int]]:
    """Each kind of step: its direction, its cost, and the anchors that it may end on."""
    gait, size = going.gait, going.gait.size
    edges = board.steps(size, solid=not (gait.flies or gait.burrows), walled=not gait.burrows)
    free = board.footing(gait) & ~touching(going.blocked, size)
    kinds = zip(DIRECTIONS, entering(going.hard, size), entering(going.shunned, size), strict=True)
    return [
        (step, cost + extra, ends)
        for step, hard, shunned in kinds
        for cost, some in ((1, ~hard), (2, hard))
        for extra, others in ((0, ~shunned), (SHUN, shunned))
        if (ends := edges[step] & free & some & others)
    ]


class Reach:
    """From one anchor to all within `limit`, or until one of the `goal` anchors is reached."""

    def __init__(
        self, board: Board, going: Going, start: int, limit: int = SHUN**2, goal: int = 0
    ) -> None:
        self.start = start
        self.moves = moves(board, going)
        self.layers: dict[int, int] = {}
        """The anchors at each cost, cheapest first."""
        self.all = 0
        pending = {0: 1 << start}
        while pending and not self.all & goal:
            cost = min(pending)
            if not (fresh := pending.pop(cost) & ~self.all):
                continue
            self.layers[cost] = fresh
            self.all |= fresh
            for step, price, ends in self.moves:
                landed = (fresh << step if step > 0 else fresh >> -step) & ends
                if landed and (total := cost + price) <= limit:
                    pending[total] = pending.get(total, 0) | landed

    def cost(self, at: int) -> int:
        return next(cost for cost, layer in self.layers.items() if layer >> at & 1)

    def nearest(self, among: int) -> int:
        """The cheapest of these anchors, if any is reached."""
        return next((found for layer in self.layers.values() if (found := layer & among)), 0)

    def route(self, end: int) -> Route:
        route, cost = [], self.cost(end)
        while cost:
            route.append((end, cost % SHUN))
            end, cost = next(
                (end - step, cost - price)
                for step, price, ends in self.moves
                if end >= step
                and self.layers.get(cost - price, 0) >> (end - step) & 1
                and ends >> end & 1
            )
        return tuple(route[::-1])
