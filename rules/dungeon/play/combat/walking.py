"""A model moving square by square, by its own will or another's."""

from functools import reduce
from itertools import takewhile
from operator import or_

from rules.core.engine.steps import Step
from rules.dungeon.model.events import Moved
from rules.dungeon.model.lookups import occupied, squares, still
from rules.dungeon.model.map.routes import Route
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.stats import body, stats
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model, Play, Table
from rules.dungeon.play.combat import exploring, traps
from rules.dungeon.play.combat.obstacles import armed_traps, felt_terrain, going, unexplored
from rules.dungeon.play.combat.placing import relocate
from rules.dungeon.play.combat.wounds import Aftermath, afflict


def movement_left(table: Table, model: Model, *, running: bool = False) -> int:
    """For the model that is activating; with `running`, if it were to Run (SD-R38, SD-R39)."""
    turn = table.world.activation
    assert turn
    if turn.grounded or Status.KNOCKDOWN in model.statuses:
        return 0
    return max(0, stats(table, model).move * (1 + (running or turn.running)) - turn.moved)


class Walk(Step):
    """It stops at anything that happens on the way."""

    model: str
    route: Route
    forced: bool = False
    last_free: int | None = None
    sprung: tuple[str, ...] = ()
    """The traps that this move has already fired."""

    def run(self, run: Play) -> None:
        if not (model := run.world.models.get(self.model)):
            return
        table, turn = still(run), run.world.activation
        gait = body(table, model).gait
        paying = turn if turn and not self.forced else None
        zones, unknown = armed_traps(table, model), unexplored(table, model)
        zones = {tag: zone for tag, zone in zones.items() if tag not in self.sprung}
        eventful = reduce(or_, zones.values(), unknown)
        harmful = [(mask, status) for mask, status in felt_terrain(table, gait) if status]
        taken = occupied(run, model) if model.in_party else 0  # Nothing interrupts a monster.
        path, spent = [model.at], 0
        last_free = model.at if self.last_free is None else self.last_free
        caught: list[Status] = []
        events: list[Step] = []
        fired: list[str] = []
        for at, total in self.route:
            here = base(at, gait.size)
            for mask, status in harmful:
                if mask & here & ~base(path[-1], gait.size):
                    caught.append(status)
            path.append(at)
            spent, last_free = total, last_free if here & taken else at
            if here & eventful:
                tiles = table.board.tiles_under(here & unknown)
                fired = [tag for tag, zone in zones.items() if zone & here]
                events += (exploring.Enter(model.id, tile) for tile in tiles)
                events += (traps.Spring(tag, model.id) for tag in fired)
                break
        model.at = path[-1]
        if paying:
            paying.moved += spent
        if len(path) > 1:
            run.emit(Moved(model.id, tuple(path), self.forced))
        afflict(run, model, caught)
        rest = tuple((at, total - spent) for at, total in self.route[len(path) - 1 :])
        if model.in_party:
            known = tuple(tag for tag in run.world.traps if tag not in (*self.sprung, *fired))
            run.then(*events, MoveOn(model.id, rest, self.forced, last_free, known), Aftermath())


class MoveOn(Step):
    """After an interruption a forced move goes on, as does one on a friend's square (SD-R8)."""

    model: str
    route: Route
    forced: bool
    last_free: int
    unfired: tuple[str, ...]
    """The traps that lay there before, and that this move has not fired."""

    def _onward(self, run: Play, model: Model, taken: int) -> Route:
        size, barred = body(run, model).gait.size, going(run, model).blocked
        route = tuple(takewhile(lambda step: not base(step[0], size) & barred, self.route))
        stops = [n for n, (at, _) in enumerate(route, 1) if not base(at, size) & taken]
        if self.forced:
            return route[: max(stops, default=0)]
        onward = route[: min(stops, default=0)]
        return onward if onward and onward[-1][1] <= movement_left(run, model) else ()

    def run(self, run: Play) -> None:
        if not (model := run.world.models.get(self.model)):
            return
        taken = occupied(run, model)
        stacked = squares(run, model) & taken
        if (stacked or self.forced) and (onward := self._onward(run, model, taken)):
            sprung = tuple(tag for tag in run.world.traps if tag not in self.unfired)
            run.then(Walk(model.id, onward, self.forced, self.last_free, sprung))
        elif stacked and base(self.last_free, body(run, model).gait.size) & taken:
            relocate(run, model)
        elif stacked:
            run.emit(Moved(model.id, (model.at, self.last_free), forced=True))
            model.at = self.last_free
