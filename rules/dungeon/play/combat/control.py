"""A model's blows, which unlike a trap's can Push, Pull and Compel."""

from collections.abc import Iterator
from functools import cache

from rules.core.geometry.paths import Routes
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.content import Action
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.routes import Route, Search
from rules.dungeon.model.map.squares import base, crow_flight
from rules.dungeon.model.stats import CachedPosition
from rules.dungeon.model.terms import Control
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import Blow, Landing
from rules.dungeon.play.combat.guarding import guarded
from rules.dungeon.play.combat.placing import obstacles, room
from rules.dungeon.play.combat.standing import SquareQuestion
from rules.dungeon.play.combat.walking import Walk
from rules.dungeon.play.deciding import deciders


class Volley(Step):
    """All the blows of one action."""

    hits: tuple[tuple[Blow, str], ...]

    def run(self, run: Run) -> None:
        position, models = CachedPosition(run), run.world.models
        hits = ((blow, models[tag]) for blow, tag in self.hits if tag in models)
        run.then(*guarded(run, (self.landing(position, blow, model) for blow, model in hits)))

    def landing(self, position: Position, blow: Blow, model: Model) -> Landing:
        return Land.of(position, blow, model)


class Land(Landing):
    def effects(self, run: Run, action: Action, model: Model) -> Iterator[Step]:
        yield from super().effects(run, action, model)
        if action.control:
            yield Force(self.blow.user, model.id, action.control, action.distance)
        elif self.blow.pulls:
            yield Force(self.blow.user, model.id, Control.PULL, self.blow.pulls)


def forced_routes(
    position: Position, user: Model, model: Model, how: Control, most: int
) -> dict[int, Route]:
    """By where each ends, staying put included; the fullest and straightest first (SD-R12)."""
    board, way, source = board_of(position), obstacles(position, model), squares(position, user)
    ground = Search(board, way, model.at)

    @cache
    def away(at: int) -> int:
        return board.distance(source, base(at, way.gait.size))

    def allowed(at: int, onward: int) -> bool:
        if how is Control.PULL:
            return away(onward) < away(at) and away(at) > 1
        return how is Control.COMPEL or away(onward) > away(at)

    def steps(at: int) -> Iterator[tuple[int, int]]:
        return ((onward, cost) for onward, cost in ground.steps_from(at) if allowed(at, onward))

    routes, free = Routes(model.at, steps, most), room(position, way.gait, model)
    sign = -1 if how is Control.PUSH else 1
    ends = [at for at in routes.cost if free >> at & 1 or at == model.at]
    ends.sort(key=lambda at: (sign * away(at), crow_flight(at, model.at), at))
    return {end: tuple((at, routes.cost[at]) for at in routes.path(end)[1:]) for end in ends}


class Force(Step):
    user: str
    model: str
    how: Control
    most: int

    def run(self, run: Run) -> None:
        user, model = run.world.models.get(self.user), run.world.models.get(self.model)
        if not (user and model) or model.piece is Piece.POINT:
            return
        if user.in_party:
            run.then(ForceWhere(user.seat, self.user, self.model, self.how, self.most))
            return
        how = Control.PULL if self.how is Control.COMPEL else self.how
        routes, board = forced_routes(run, user, model, how, self.most), board_of(run)
        size, source = profile(run, model).size, squares(run, user)
        away = {at: board.distance(source, base(at, size)) for at in routes}
        fullest = away[next(iter(routes))]
        ends = [Spot(at, board.name(at), routes[at]) for at in routes if away[at] == fullest]
        EndMove(deciders(run, orders.TIES), model.id, ends, forced=True).put(run)


class EndMove(SquareQuestion):
    """A monster's move, or one that it forces, can end on any of these squares."""

    rule = "SD-R55"
    order = orders.TIES.key

    ends: list[Spot]
    forced: bool = False

    def options(self, position: Position) -> list[Spot]:
        return self.ends

    def decide(self, run: Run, choice: Spot) -> None:
        run.then(Walk(self.model, choice.route, self.forced))


class ForceWhere(SeatQuestion[Spot], tag="Shove"):
    rule = "SD-261"

    user: str
    model: str
    how: Control
    most: int

    def choices(self, position: Position, seat: int) -> list[Spot]:
        models, board = position.world.models, board_of(position)
        routes = forced_routes(position, models[self.user], models[self.model], self.how, self.most)
        return [Spot(at, board.name(at), route) for at, route in routes.items()]

    def assumed(self, position: Position, seat: int) -> Spot:
        return max(self.choices(position, seat), key=lambda spot: len(spot.route))

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        run.then(Walk(self.model, choice.route, forced=True))
