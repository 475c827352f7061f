"""Push, Pull and Compel."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.geometry.paths import Routes
from rules.dungeon.model.lookups import board_of, rank, squares
from rules.dungeon.model.map.routes import Route, moves
from rules.dungeon.model.map.squares import base, crow_flight
from rules.dungeon.model.terms import Control, Rank
from rules.dungeon.model.world import Model, Play, Table
from rules.dungeon.play.combat import walking
from rules.dungeon.play.combat.obstacles import going
from rules.dungeon.play.combat.placing import room


def forced_routes(
    table: Table, user: Model, model: Model, how: Control, most: int
) -> dict[int, Route]:
    """By where each ends, staying put included; the fullest and straightest first (SD-R12)."""
    board, way, source = board_of(table), going(table, model), squares(table, user)
    kinds = moves(board, way)

    def away(at: int) -> int:
        return board.distance(source, base(at, way.gait.size))

    def steps(at: int) -> Iterator[tuple[int, int]]:
        for step, price, ends in kinds:
            if at + step >= 0 and ends >> at + step & 1:
                change = away(at + step) - away(at)
                if {Control.PUSH: change > 0, Control.PULL: change < 0 < away(at) - 1}.get(
                    how, True
                ):
                    yield at + step, price

    routes, free = Routes(model.at, steps, most), room(table, way.gait, model)
    sign = -1 if how is Control.PUSH else 1
    ends = [at for at in routes.cost if free >> at & 1 or at == model.at]
    ends.sort(key=lambda at: (sign * away(at), crow_flight(at, model.at), at))
    return {end: tuple((at, routes.cost[at]) for at in routes.path(end)[1:]) for end in ends}


class Force(Step):
    user: str
    model: str
    how: Control
    most: int

    def run(self, run: Play) -> None:
        user, model = run.world.models.get(self.user), run.world.models.get(self.model)
        if not (user and model) or rank(run, model) is Rank.POINT:
            return
        if user.in_party:
            run.then(Shove(user.seat, self.user, self.model, self.how, self.most))
            return
        how = Control.PULL if self.how is Control.COMPEL else self.how
        route = next(iter(forced_routes(run, user, model, how, self.most).values()))
        run.then(walking.Walk(model.id, route, forced=True))


class Spot(Choice, frozen=True):
    at: int
    name: str

    @property
    def key(self) -> str:
        return self.name.lower()


class Shove(SeatQuestion):
    rule: ClassVar = "SD-261"
    branching: ClassVar = False

    user: str
    model: str
    how: Control
    most: int

    def _routes(self, position: Table) -> dict[int, Route]:
        models = position.world.models
        return forced_routes(position, models[self.user], models[self.model], self.how, self.most)

    def choices(self, position: Table, seat: int) -> Sequence[Spot]:
        return [Spot(at, board_of(position).name(at)) for at in self._routes(position)]

    def shortlist(self, position: Table, seat: int) -> Sequence[Spot]:
        """The fullest move, and none."""
        spots, at = self.choices(position, seat), position.world.models[self.model].at
        return [spots[0], *(spot for spot in spots[1:] if spot.at == at)]

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        run.then(walking.Walk(self.model, self._routes(run)[choice.at], forced=True))
