"""A model moving square by square, by its own will or another's."""

from rules.core.steps import Step
from rules.dungeon.combat import exploring, traps
from rules.dungeon.combat.going import armed_traps, felt_terrain, unexplored
from rules.dungeon.combat.placing import relocate
from rules.dungeon.combat.wounds import Aftermath, afflict
from rules.dungeon.events import Moved
from rules.dungeon.map.squares import base
from rules.dungeon.stats import stats
from rules.dungeon.terms import Status
from rules.dungeon.world import Model, Play, Table, board_of, occupied, squares

Route = tuple[tuple[int, int], ...]
"""Each anchor on the way, with the movement points spent by then."""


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

    def run(self, run: Play) -> None:
        if not (model := run.world.models.get(self.model)):
            return
        gait, turn = stats(run, model).gait, run.world.activation
        paying = turn if turn and not self.forced else None
        zones, unknown = armed_traps(run, model), unexplored(run, model)
        harmful = [(mask, status) for mask, status in felt_terrain(run, gait) if status]
        taken, path, spent = occupied(run, model), [model.at], 0
        last_free = model.at if self.last_free is None else self.last_free
        caught: list[Status] = []
        events: list[Step] = []
        for at, total in self.route:
            here = base(at, gait.size)
            caught += (s for mask, s in harmful if mask & here & ~base(path[-1], gait.size))
            path.append(at)
            spent, last_free = total, last_free if here & taken else at
            events = [
                exploring.Enter(model.id, t) for t in board_of(run).tiles_under(here & unknown)
            ]
            events += (traps.Spring(tag, model.id) for tag, zone in zones.items() if zone & here)
            if events:
                break
        model.at = path[-1]
        if paying:
            paying.moved += spent
        if len(path) > 1:
            run.emit(Moved(model.id, tuple(path), self.forced))
        afflict(run, model, caught)
        rest = tuple((at, total - spent) for at, total in self.route[len(path) - 1 :])
        if model.in_party:
            run.then(*events, MoveOn(model.id, rest, self.forced, last_free), Aftermath())


class MoveOn(Step):
    """After an interruption on a friend's square, it goes on, or drops back (SD-R8)."""

    model: str
    route: Route
    forced: bool
    last_free: int

    def run(self, run: Play) -> None:
        model = run.world.models.get(self.model)
        if not model or not squares(run, model) & (taken := occupied(run, model)):
            return
        size = stats(run, model).gait.size
        clear = (n for n, (at, _) in enumerate(self.route, 1) if not base(at, size) & taken)
        onward = self.route[: next(clear, 0)]
        if onward and (self.forced or onward[-1][1] <= movement_left(run, model)):
            run.then(Walk(model.id, onward, self.forced, self.last_free))
        elif base(self.last_free, size) & taken:
            relocate(run, model)
        else:
            run.emit(Moved(model.id, (model.at, self.last_free), forced=True))
            model.at = self.last_free
