"""Where an enemy's move can end (GA-57 to GA-62, GA-R37 to GA-R39)."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from rules.core.geometry.grid import Square, crow_flight, distance
from rules.core.geometry.paths import Routes
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Gait
from rules.gargoyles.model.world import Figure

T = TypeVar("T")


def least(things: Iterable[T], measure: Callable[[T], int]) -> list[T]:
    """All that tie for the smallest measure."""
    measured = [(measure(thing), thing) for thing in things]
    smallest = min((size for size, _ in measured), default=0)
    return [thing for size, thing in measured if size == smallest]


class Pursuer:
    def __init__(self, position: Position, figure: Figure) -> None:
        self.city = position.pack.city
        self.figure = figure
        self.gait = position.pack.enemies[figure.kind].gait
        self.routes = self.city.enemy_routes(self.gait, figure.square)
        self.taken = position.world.taken(figure)
        self.heroes = {hero.square for hero in position.world.heroes()}

    def free_beside(self, square: Square) -> list[Square]:
        """The free squares next to that one which it can get to."""
        around = self.city.grid.around(square)
        return [near for near in around if near in self.routes.cost and near not in self.taken]

    def nearest(self, targets: Sequence[Figure]) -> list[Figure]:
        """By the cheapest way to a square beside them; by plain distance if none has one."""
        if reachable := [target for target in targets if self.free_beside(target.square)]:
            cost = self.routes.cost
            return least(reachable, lambda t: min(cost[s] for s in self.free_beside(t.square)))
        return least(targets, lambda target: distance(target.square, self.figure.square))

    def beside_hero(self, square: Square) -> bool:
        return not self.heroes.isdisjoint(self.city.grid.around(square))

    def _halts_on(self, square: Square) -> bool:
        return square not in self.taken and self.beside_hero(square)

    def path(self, end: Square) -> list[Square]:
        """A shortest route to one of its `ends` on which no hero would have stopped it sooner."""
        straightest = self.routes.path(end)
        if not any(map(self._halts_on, straightest[:-1])):
            return straightest

        def steps(square: Square) -> list[tuple[Square, int]]:
            return [] if self._halts_on(square) else self.city.enemy_steps(self.gait, square)

        return Routes(self.figure.square, steps, self.routes.cost[end]).path(end)

    def ends(self, aim: Square, goals: Collection[Square], steps: int) -> list[Square]:
        """Where its shortest routes to the goals leave it, the straightest first."""
        start = self.figure.square
        if self.beside_hero(start):
            return [start]
        # With no square beside its target, it gets as near as it ever could (GA-R39).
        goals = goals or least(self.routes.cost.keys() - self.taken, lambda s: distance(s, aim))
        ends = self._follow(goals, steps)
        return sorted(ends, key=lambda s: (crow_flight(s, aim), crow_flight(s, start), s))

    def _follow(self, goals: Collection[Square], steps: int) -> set[Square]:
        cost, start = self.routes.cost, self.figure.square
        total = min(cost[goal] for goal in goals)
        nearest = [goal for goal in goals if cost[goal] == total]

        def on_route(square: Square) -> bool:
            onward = self.city.enemy_routes(self.gait, square).cost
            return any(cost[square] + onward[goal] == total for goal in nearest)

        halted, passed, frontier = set(), {start}, [start]
        while frontier:
            here = frontier.pop()
            if self._halts_on(here):
                halted.add(here)
                continue
            for near, price in self.city.enemy_steps(self.gait, here):
                direct = cost[near] == cost[here] + price <= steps
                if direct and near not in passed and on_route(near):
                    passed.add(near)
                    frontier.append(near)
        free = passed - self.taken
        furthest = max(cost[square] for square in free)
        return halted | {square for square in free if cost[square] == furthest}


def room_at(
    position: Position, gait: Gait, place: str, mover: Figure | None = None
) -> list[Square]:
    """The place's free squares, or else the nearest; the most central first (GA-61, GA-R41)."""
    city, taken = position.pack.city, position.world.taken(mover)
    for ring in city.rings(place):
        if free := [square for square in ring if square not in taken and city.allows(gait, square)]:
            return free
    return []
