"""Cheapest routes, worked out for whole sets of squares at a time."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.squares import DIRECTIONS, Stepper, entering, stepper, touching

Route = tuple[tuple[int, int], ...]
"""Each anchor after the start, with the movement points spent on getting to it."""
SHUN = 1000
"""What a shunned step adds to a route's cost: more than any number of movement points."""
ANY_COST = SHUN**2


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

    step: Stepper
    prices: list[tuple[int, int]]
    """Each cost, with the anchors that it takes to get to."""


@lru_cache(32)
def _spreads(board: Board, gait: Gait, hard: int, shunned: int) -> list[_Spread]:
    """A small model has just one, as its step costs the same from every direction."""
    found: dict[int, tuple[dict[int, int], dict[int, int]]] = {}
    for step, price, ends in _terrain_moves(board, gait, hard, shunned):
        steps, prices = found.setdefault(
            price * (gait.size > 1), (dict.fromkeys(DIRECTIONS, 0), {})
        )
        steps[step] |= ends
        prices[price] = prices.get(price, 0) | ends
    return [_Spread(stepper(steps), [*prices.items()]) for steps, prices in found.values()]


def _flood(board: Board, going: Going, start: int, limit: int) -> Iterator[tuple[int, int]]:
    """Each cost with its anchors, cheapest first."""
    spreads = _spreads(board, going.gait, going.hard, going.shunned)
    unseen = board.floor & ~touching(going.blocked, going.gait.size) | 1 << start
    pending = {0: 1 << start}
    while pending:
        cost = min(pending)
        if not (fresh := pending.pop(cost) & unseen):
            continue
        yield cost, fresh
        unseen ^= fresh
        for step, prices in spreads if cost < limit else ():
            onward = step(fresh)
            for price, anchors in prices:
                if (total := cost + price) <= limit and (landed := onward & anchors):
                    pending[total] = pending[total] | landed if total in pending else landed


@lru_cache(32)
def _ways_to(*_ground: object) -> dict[int, list[tuple[int, int]]]:
    """Filled as routes are traced: the anchors from which a step leads to each, with its cost."""
    return {}


class _Routes:
    """From one anchor to those in its `layers`."""

    def __init__(self, board: Board, going: Going, start: int) -> None:
        ground = board, going.gait, going.hard, going.shunned
        self._moves, self._ways_to = _terrain_moves(*ground), _ways_to(*ground)
        self._routes: dict[int, Route] = {start: ()}
        self.layers: dict[int, int] = {}
        """The anchors at each cost, cheapest first."""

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


class Reach(_Routes):
    """To all the anchors within `limit`."""

    def __init__(self, board: Board, going: Going, start: int, limit: int = ANY_COST) -> None:
        super().__init__(board, going, start)
        self.layers.update(_flood(board, going, start, limit))
        self.all = reduce(or_, self.layers.values())


class Search(_Routes):
    """Across the whole dungeon, but worked out only as far as `nearest` has had to look."""

    def __init__(self, board: Board, going: Going, start: int) -> None:
        super().__init__(board, going, start)
        self._farther = _flood(board, going, start, ANY_COST)

    def nearest(self, among: int) -> int:
        if found := super().nearest(among):
            return found
        for cost, layer in self._farther:
            self.layers[cost] = layer
            if found := layer & among:
                return found
        return 0


reach_from = lru_cache(32)(Reach)
"""Remembered, as one move asks for the same reach when it is listed, chosen and walked."""
search_from = lru_cache(8)(Search)
"""Remembered, as a Hero often chooses more than once from the same square."""
