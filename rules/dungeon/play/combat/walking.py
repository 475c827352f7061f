"""A model moving square by square, by its own will or another's."""

from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

from rules.dungeon.model.bound import ModelStep, Position, Run
from rules.dungeon.model.events import Moved
from rules.dungeon.model.lookups import board_of, occupied, profile, squares
from rules.dungeon.model.map.routes import Route
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.stats import movement_left, stats
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat import placing
from rules.dungeon.play.combat.exploring import Enter, Spring
from rules.dungeon.play.combat.placing import obstacles, relocate
from rules.dungeon.play.combat.wounds import Aftermath, afflict


class Leg(NamedTuple):
    """A route as far as the first trap or new tile, where a move stops."""

    route: Route
    ground: list[tuple[str, Status]]
    """Each harmful terrain entered, and what it inflicts."""
    traps: list[str]
    tiles: list[int]

    @property
    def interrupted(self) -> bool:
        return bool(self.traps or self.tiles)


def first_leg(position: Position, model: Model, route: Route, fired: Container[str] = ()) -> Leg:
    if not route:
        return Leg(route, [], [], [])
    gait, terrain = stats(position, model).gait, position.pack.terrain
    zones, unknown = placing.armed_traps(position, model), placing.unexplored(position, model)
    felt, ground, before = placing.felt_terrain(position, gait), [], squares(position, model)
    for steps, (at, _) in enumerate(route, 1):
        here = base(at, gait.size)
        entered = (key for key, mask in felt.items() if mask & here & ~before)
        ground += [(key, status) for key in entered if (status := terrain[key].inflicts)]
        traps = [tag for tag, zone in zones.items() if zone & here and tag not in fired]
        if traps or here & unknown:
            return Leg(route[:steps], ground, traps, board_of(position).tiles_under(here & unknown))
        before = here
    return Leg(route, ground, [], [])


class Walk(ModelStep):
    route: Route
    forced: bool = False
    last_free: int | None = None
    sprung: tuple[str, ...] = ()
    """The traps that this move has already fired."""
    willing: bool = False

    def act(self, run: Run, model: Model) -> None:
        leg, turn = first_leg(run, model, self.route, self.sprung), run.world.activation
        path = (model.at, *(at for at, _ in leg.route))
        model.at, spent = leg.route[-1] if leg.route else (model.at, 0)
        if turn and not self.forced:
            turn.moved += spent
        if leg.route:
            run.emit(Moved(model.id, path, self.forced, self.willing))
        for terrain, status in leg.ground:
            with run.because(terrain):
                afflict(run, model, [status])
        if not model.in_party:
            return  # Nothing interrupts a monster.
        size, taken = profile(run, model).size, occupied(run, model)
        free = [path[0] if self.last_free is None else self.last_free]
        free += (at for at in path[1:] if not base(at, size) & taken)
        rest = tuple((at, total - spent) for at, total in self.route[len(leg.route) :])
        unfired = tuple(tag for tag in run.world.traps if tag not in (*self.sprung, *leg.traps))
        run.then(MoveOn(model.id, rest, self.forced, free[-1], unfired), Aftermath())
        run.then(*(Spring(tag, model.id) for tag in leg.traps))
        run.then(*(Enter(model.id, tile) for tile in leg.tiles))


class MoveOn(ModelStep):
    """After an interruption a forced move goes on, as does one on a friend's square (SD-R8)."""

    route: Route
    forced: bool
    last_free: int
    unfired: tuple[str, ...]
    """The traps that lay there before, and that this move has not fired."""

    def _onward(self, run: Run, model: Model, taken: int) -> Route:
        size, barred = profile(run, model).size, obstacles(run, model).blocked
        route = tuple(takewhile(lambda step: not base(step[0], size) & barred, self.route))
        stops = [n for n, (at, _) in enumerate(route, 1) if not base(at, size) & taken]
        if self.forced:
            return route[: max(stops, default=0)]
        onward = route[: min(stops, default=0)]
        return onward if onward and onward[-1][1] <= movement_left(run, model) else ()

    def act(self, run: Run, model: Model) -> None:
        taken = occupied(run, model)
        stacked = squares(run, model) & taken
        if (stacked or self.forced) and (onward := self._onward(run, model, taken)):
            sprung = tuple(tag for tag in run.world.traps if tag not in self.unfired)
            run.then(Walk(model.id, onward, self.forced, self.last_free, sprung))
        elif stacked and base(self.last_free, profile(run, model).size) & taken:
            relocate(run, model)
        elif stacked:
            run.emit(Moved(model.id, (model.at, self.last_free), forced=True))
            model.at = self.last_free
