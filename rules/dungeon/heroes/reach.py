"""Where the activating model can go, and what it would meet on the way."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

from rules.dungeon.combat.going import armed_traps, felt_terrain, going, unexplored
from rules.dungeon.combat.placing import room
from rules.dungeon.combat.walking import movement_left
from rules.dungeon.map.routes import Route, Search, reach_from
from rules.dungeon.map.squares import base, each, first, touching
from rules.dungeon.stats import body
from rules.dungeon.terms import Status
from rules.dungeon.world import Model, Table, standing_on, still


class Hazards(NamedTuple):
    traps: list[str]
    tile: int | None
    """A new one."""
    statuses: list[Status]


class Outlook:
    """Routes avoid traps, new tiles and harmful ground if they can, and are then the cheapest."""

    def __init__(self, table: Table, model: Model, movement: int | None = None) -> None:
        self.table = table = still(table)
        self.model, self.board = model, table.board
        self.going = going(table, model)
        self.size = self.going.gait.size
        self.zones, self.unknown = armed_traps(table, model), unexplored(table, model)
        immune = body(table, model).immune
        terrain = felt_terrain(table, self.going.gait)
        self.harmful = [
            (mask, status) for mask, status in terrain if status and status not in immune
        ]
        self.danger = self.unknown
        for mask in (*self.zones.values(), *(mask for mask, _ in self.harmful)):
            self.danger |= mask
        self.free = room(table, self.going.gait, model) | 1 << model.at
        self._spend(movement_left(table, model) if movement is None else movement)

    def _spend(self, movement: int) -> None:
        self.movement, way, start = movement, self.going, self.model.at
        self.safe = self.any = reach_from(self.board, way, start, movement)
        if self.any.all & touching(self.danger, self.size):
            careful = way._replace(blocked=way.blocked | self.danger)
            self.safe = reach_from(self.board, careful, start, movement)
        self.ends = self.any.all & self.free
        """The anchors at which it can stop."""
        self._around: dict[int, list[Model]] = {}

    def running(self) -> Self:
        """With the movement that a Run adds."""
        faster = copy(self)
        faster._spend(movement_left(self.table, self.model, running=True))
        return faster

    def route(self, end: int) -> Route:
        return (self.safe if self.safe.all >> end & 1 else self.any).route(end)

    def best_of(self, anchors: int, test: Callable[[int], bool] | None = None) -> int | None:
        """The cheapest to get to safely, or else at all."""
        anchors &= self.ends
        for reach in (self.safe, self.any):
            for layer in reach.layers.values() if anchors else ():
                for at in each(layer & anchors):
                    if test is None or test(at):
                        return at
            anchors &= ~reach.all
        return None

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

    @cached_property
    def far(self) -> Search:
        """Across the whole dungeon, as if no model were in the way."""
        way = self.going._replace(blocked=0, shunned=self.danger & ~self.unknown)
        return Search(self.board, way, self.model.at)

    def toward(self, anchors: int) -> list[int]:
        """The anchors on the way to the nearest of these."""
        ends = self.far.nearest(anchors)
        return [at for at, _ in self.far.route(first(ends))] if ends else []

    def along(self, way: list[int]) -> int | None:
        """As far along as can be got, stepping round any model that stands on the way."""
        last = next((n for n in reversed(range(len(way))) if self.ends >> way[n] & 1), -1)
        detours = self.ends & self.safe.all & ~(1 << self.model.at)
        for ahead in reversed(way[last + 2 : self.movement + 1]):
            if found := self.board.within(1 << ahead, 1) & detours:
                return self.best_of(found)
        return way[last] if last >= 0 else None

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
