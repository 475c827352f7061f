"""Where the activating model can go."""

from collections.abc import Callable

from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, standing_on, under
from rules.dungeon.model.map.routes import Route, reach_from
from rules.dungeon.model.map.squares import base, each, touching, union
from rules.dungeon.model.stats import CachedPosition, stats
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.obstacles import armed_traps, felt_terrain, obstacles, unexplored
from rules.dungeon.play.combat.walking import Leg, first_leg, movement_left


class MovementRange:
    """With the movement that the model has left, unless another is given.

    Routes avoid traps, new tiles and harmful ground if they can, and are then the cheapest.
    """

    def __init__(self, position: Position, model: Model, movement: int | None = None) -> None:
        self.position = position = CachedPosition(position)
        self.model, self.board, own = model, board_of(position), stats(position, model)
        self.movement = movement_left(position, model) if movement is None else movement
        self.size, self.way = own.gait.size, obstacles(position, model)
        self.unknown = unexplored(position, model)
        self.danger = self.unknown | union(armed_traps(position, model).values())
        for key, mask in felt_terrain(position, own.gait).items():
            if position.pack.terrain[key].inflicts not in (None, *own.immune):
                self.danger |= mask
        self.safe = self.any = reach_from(self.board, self.way, model.at, self.movement)
        if self.any.all & touching(self.danger, self.size):
            careful = self.way._replace(blocked=self.way.blocked | self.danger)
            self.safe = reach_from(self.board, careful, model.at, self.movement)
        taken = self.way.blocked | under(position, position.world.party, model)
        self.free = self.board.room(own.gait, taken) | 1 << model.at
        self.ends = self.any.all & self.free
        """The anchors at which it can stop."""

    def running(self) -> "MovementRange":
        """With the movement that a Run adds."""
        movement = movement_left(self.position, self.model, running=True)
        return MovementRange(self.position, self.model, movement)

    def route(self, end: int) -> Route:
        return (self.safe if self.safe.all >> end & 1 else self.any).route(end)

    def leg_to(self, end: int) -> Leg:
        return first_leg(self.position, self.model, self.route(end))

    def best_of(self, anchors: int, test: Callable[[int], bool] | None = None) -> int | None:
        """The cheapest to get to safely, or else at all."""
        for reach, some in ((self.safe, self.safe.all), (self.any, ~self.safe.all)):
            if wanted := anchors & self.ends & some:
                found = (at for layer in reach.layers.values() for at in each(layer & wanted))
                if (best := next(filter(test, found) if test else found, None)) is not None:
                    return best
        return None

    def along(self, way: list[int]) -> int | None:
        """As far along as can be got, stepping round any model that stands on the way."""
        last = next((n for n in reversed(range(len(way))) if self.ends >> way[n] & 1), -1)
        detours = self.ends & self.safe.all & ~(1 << self.model.at)
        for ahead in reversed(way[last + 2 : self.movement + 1]):
            if found := self.board.within(1 << ahead, 1) & detours:
                return self.best_of(found)
        return way[last] if last >= 0 else None

    def beside(self, goal: int, steps: int, soars: bool = False, sight: bool = True) -> int | None:
        """From where to act on these squares."""
        board, size = self.board, self.size
        near = touching(board.within(goal, steps, soars), size)
        return self.best_of(near, lambda at: not sight or board.sees(base(at, size), goal, soars))

    def around(self, steps: int) -> list[Model]:
        """The models that are this near, at best, to anywhere that it can stop."""
        return standing_on(self.position, self.board.within(self.ends, steps + self.size - 1, True))
