"""Cheapest routes, worked out for whole sets of squares at a time."""

from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.map.board import Board, Gait
from rules.dungeon.map.squares import DIRECTIONS, entering, stepped, touching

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


@lru_cache(32)
def _terrain_moves(board: Board, gait: Gait, hard: int, shunned: int) -> list[tuple[int, int, int]]:
    size, footing = gait.size, board.footing(gait)
    edges = board.steps(size, solid=not (gait.flies or gait.burrows), walled=not gait.burrows)
    kinds = zip(DIRECTIONS, entering(hard, size), entering(shunned, size), strict=True)
    return [
        (step, cost + extra, ends)
        for step, dear, shun in kinds
        for cost, some in ((1, ~dear), (2, dear))
        for extra, others in ((0, ~shun), (SHUN, shun))
        if (ends := edges[step] & footing & some & others)
    ]


def moves(board: Board, going: Going) -> list[tuple[int, int, int]]:
    """Each kind of step: its direction, its cost, and the anchors that it may end on."""
    free = ~touching(going.blocked, going.gait.size)
    kinds = _terrain_moves(board, going.gait, going.hard, going.shunned)
    return [(step, cost, ends & free) for step, cost, ends in kinds]


class _Spread(NamedTuple):
    """Steps that can be taken all at once, and priced afterwards."""

    ends: list[int]
    """By direction, the anchors that they may end on."""
    prices: dict[int, int]
    """By cost, the anchors that it takes to get to."""


@lru_cache(32)
def _spreads(board: Board, gait: Gait, hard: int, shunned: int) -> list[_Spread]:
    """A small model has just one, as its step costs the same from every direction."""
    found: dict[int, _Spread] = {}
    for step, price, ends in _terrain_moves(board, gait, hard, shunned):
        spread = found.setdefault(price * (gait.size > 1), _Spread([0] * len(DIRECTIONS), {}))
        spread.ends[DIRECTIONS.index(step)] |= ends
        spread.prices[price] = spread.prices.get(price, 0) | ends
    return [*found.values()]


@lru_cache(32)
def _ways_to(*_ground: object) -> dict[int, list[tuple[int, int]]]:
    """Filled as routes are traced: the anchors from which a step leads to each, with its cost."""
    return {}


class Reach:
    """From one anchor to all within `limit`, or until one of the `goal` anchors is reached."""

    def __init__(
        self, board: Board, going: Going, start: int, limit: int = SHUN**2, goal: int = 0
    ) -> None:
        ground = board, going.gait, going.hard, going.shunned
        self.start = start
        self._moves, self._ways_to = _terrain_moves(*ground), _ways_to(*ground)
        self._routes: dict[int, Route] = {start: ()}
        self.layers: dict[int, int] = {}
        """The anchors at each cost, cheapest first."""
        spreads = _spreads(*ground)
        unseen = board.floor & ~touching(going.blocked, going.gait.size) | 1 << start
        pending, reached = {0: 1 << start}, 0
        while pending and not reached & goal:
            cost = min(pending)
            if not (fresh := pending.pop(cost) & unseen):
                continue
            self.layers[cost] = fresh
            reached, unseen = reached | fresh, unseen ^ fresh
            for ends, prices in spreads if cost < limit else ():
                onward = stepped(fresh, ends) & unseen
                for price, anchors in prices.items():
                    if (total := cost + price) <= limit and (landed := onward & anchors):
                        pending[total] = pending.get(total, 0) | landed
        self.all = reached

    def cost(self, at: int) -> int:
        anchor = 1 << at
        for cost, layer in self.layers.items():
            if layer & anchor:
                return cost
        raise ValueError(f"square {at} is out of reach")

    def nearest(self, among: int) -> int:
        """The cheapest of these anchors, if any is reached."""
        for layer in self.layers.values():
            if found := layer & among:
                return found
        return 0

    def _step_to(self, end: int, cost: int) -> tuple[int, int]:
        """The anchor before this one, and its cost."""
        if (ways := self._ways_to.get(end)) is None:
            anchor = 1 << end
            ways = [(end - step, price) for step, price, ends in self._moves if ends & anchor]
            self._ways_to[end] = ways
        for before, price in ways:
            if before >= 0 and self.layers.get(cost - price, 0) >> before & 1:
                return before, cost - price
        raise ValueError(f"no step leads to square {end}")

    def route(self, end: int) -> Route:
        """Routes to far squares share their first part, which is traced only once."""
        steps, at, cost = [], end, self.cost(end)
        while at not in self._routes:
            steps.append((at, cost % SHUN))
            at, cost = self._step_to(at, cost)
        route = self._routes[at]
        for step in reversed(steps):
            self._routes[step[0]] = route = (*route, step)
        return route


reach_from = lru_cache(32)(Reach)
"""Remembered, as one move asks for the same reach when it is listed, chosen and walked."""
