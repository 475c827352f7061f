"""Where the activating model can go, and what it would meet on the way."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import NamedTuple

from rules.dungeon.model.lookups import standing_on, still, under
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.routes import Going, Route, reach_from
from rules.dungeon.model.map.squares import base, each, touching
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.obstacles import armed_traps, felt_terrain, going, unexplored
from rules.dungeon.play.combat.walking import movement_left


class Hazards(NamedTuple):
    traps: list[str]
    tile: int | None
    """A new one."""
    statuses: list[Status]


class Mover(NamedTuple):
    """What a model's moves depend on, besides its movement points."""

    board: Board
    going: Going
    start: int
    danger: int
    """The squares of traps, new tiles and harmful ground."""
    free: int
    """The anchors at which it could stop."""


class Stops:
    """Routes avoid danger if they can, and are then the cheapest."""

    def __init__(self, mover: Mover, movement: int) -> None:
        board, way, start, danger, free = self.mover = mover
        self.board, self.size, self.movement = board, way.gait.size, movement
        self.safe = self.any = reach_from(board, way, start, movement)
        if self.any.all & touching(danger, self.size):
            careful = Going(way.gait, way.blocked | danger, way.hard)
            self.safe = reach_from(board, careful, start, movement)
        self.ends = self.any.all & free
        """The anchors at which it can stop."""

    def route(self, end: int) -> Route:
        return (self.safe if self.safe.all >> end & 1 else self.any).route(end)

    def best_of(self, anchors: int, test: Callable[[int], bool] | None = None) -> int | None:
        """The cheapest to get to safely, or else at all."""
        anchors &= self.ends
        for reach in (self.safe, self.any):
            if not anchors:
                break
            for layer in reach.layers.values():
                if found := layer & anchors:
                    for at in each(found):
                        if test is None or test(at):
                            return at
                    anchors ^= found
        return None

    def along(self, way: list[int]) -> int | None:
        """As far along as can be got, stepping round any model that stands on the way."""
        last = next((n for n in reversed(range(len(way))) if self.ends >> way[n] & 1), -1)
        for ahead in reversed(way[last + 2 : self.movement + 1]):
            detours = self.ends & self.safe.all & ~(1 << self.mover.start)
            if found := self.board.within(1 << ahead, 1) & detours:
                return self.best_of(found)
        return way[last] if last >= 0 else None


class Outlook(Stops):
    """For a party model, with the movement that it has left unless another is given."""

    def __init__(self, table: Table, model: Model, movement: int | None = None) -> None:
        self.table = table = still(table)
        self.model, own = model, stats(table, model).body
        self.zones, self.unknown = armed_traps(table, model), unexplored(table, model)
        terrain = felt_terrain(table, own.gait)
        self.harmful = [(m, status) for m, status in terrain if status and status not in own.immune]
        danger = reduce(or_, [*self.zones.values(), *(m for m, _ in self.harmful)], self.unknown)
        way = going(table, model)
        taken = way.blocked | under(table, table.world.party, model)
        free = table.board.room(own.gait, taken) | 1 << model.at
        movement = movement_left(table, model) if movement is None else movement
        super().__init__(Mover(table.board, way, model.at, danger, free), movement)
        self._around: dict[int, list[Model]] = {}

    def running(self) -> Stops:
        """With the movement that a Run adds."""
        return Stops(self.mover, movement_left(self.table, self.model, running=True))

    def beside(
        self, target: int, steps: int, *, soars: bool = False, sight: bool = True
    ) -> int | None:
        """From where to act on these squares."""
        board = self.board
        near = touching(board.within(target, steps, soars), self.size)
        return self.best_of(
            near, lambda at: not sight or board.sees(base(at, self.size), target, soars)
        )

    def around(self, steps: int) -> list[Model]:
        """The models that are this near, at best, to anywhere that it can stop."""
        if steps not in self._around:
            nearby = self.board.within(self.ends, steps + self.size - 1, True)
            self._around[steps] = standing_on(self.table, nearby)
        return self._around[steps]

    def hazards(self, end: int) -> Hazards:
        """Up to the first trap or new tile, where the move would stop."""
        statuses: list[Status] = []
        before = base(self.model.at, self.size)
        for at, _ in () if self.safe.all >> end & 1 else self.route(end):
            here = base(at, self.size)
            statuses += (
                s for mask, s in self.harmful if mask & here & ~before and s not in statuses
            )
            traps = [tag for tag, zone in self.zones.items() if zone & here]
            if traps or here & self.unknown:
                return Hazards(
                    traps, next(iter(self.board.tiles_under(here & self.unknown)), None), statuses
                )
            before = here
        return Hazards([], None, statuses)
