"""The Spawn command."""

from rules.dungeon.model.events import Spawned
from rules.dungeon.model.lookups import profile, rank
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ability, Rank, Status, Verb
from rules.dungeon.model.world import Model, Play, Table
from rules.dungeon.play.combat.exploring import Discover
from rules.dungeon.play.combat.placing import change_form, in_pool, spawn
from rules.dungeon.play.combat.wounds import Aftermath, Cause, heal, reconcile, wound
from rules.dungeon.play.consul.order import in_order


def recruits(table: Table, point: Model) -> list[str]:
    listed = profile(table, point).spawns.items()
    return [tag for kind, most in listed for tag in in_pool(table, kind)[:most]]


def _shift_forms(run: Play) -> None:
    turn = run.world.consul
    assert turn
    for model in () if turn.shifted else in_order(run):
        fixed = Ability.FIXED_FORM in stats(run, model).abilities
        if not fixed and Status.KNOCKDOWN not in model.statuses and change_form(run, model):
            reconcile(run, model)
    turn.shifted = True
    run.then(Aftermath(), Discover())


def spawn_command(run: Play) -> bool:
    """Whether any point could spawn."""
    world = run.world
    assert world.consul
    _shift_forms(run)
    points = (model for model in in_order(run) if rank(run, model) is Rank.POINT)
    if not (point := next((point for point in points if recruits(run, point)), None)):
        return False
    for model in in_order(run):
        if world.roster[model.id] in profile(run, point).spawns:
            heal(run, model, model.wounds, list(model.statuses))
    placed = spawn(run, recruits(run, point), point.at)
    world.consul.disturbed += placed
    run.emit(Spawned(placed, point.id))
    wound(run, point, 1, Cause(Verb.SPAWN))
    return True
