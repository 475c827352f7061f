"""Where a monster moves (SD-R58, SD-R59, SD-R60)."""

from rules.dungeon.model.influences import gang_kinds
from rules.dungeon.model.lookups import board_of, profile, rank, squares, still
from rules.dungeon.model.map.routes import SHUN, Going, Reach, Route, Search
from rules.dungeon.model.map.squares import base, first, touching
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import GANG_RANGE, Rank
from rules.dungeon.model.world import Model, Table, number
from rules.dungeon.play.combat.obstacles import felt_terrain, going
from rules.dungeon.play.combat.placing import room
from rules.dungeon.play.combat.targeting import shortened, soaring
from rules.dungeon.play.combat.wrath import by_wrath


def _nearest(table: Table, model: Model, among: list[Model]) -> Model | None:
    board, own = board_of(table), squares(table, model)
    return min(
        among, key=lambda m: (board.distance(squares(table, m), own), number(m.id)), default=None
    )


def _rallying_point(table: Table, minion: Model) -> Model | None:
    world, leaders = table.world, gang_kinds(table.pack, profile(table, minion).gang, Rank.ELITE)
    elites = [model for model in world.models.values() if model.kind in leaders]
    points = (point for point in world.points if leaders & profile(table, point).spawns.keys())
    return _nearest(table, minion, elites or [*points])


def _goals(table: Table, model: Model, quarry: Model) -> int:
    """The anchors at which it has arrived."""
    own, target = profile(table, model), squares(table, quarry)
    steps = max(1, shortened(table, own.solo.range, quarry)) if own.solo else 1
    vantage = board_of(table).vantage(target, steps, soaring(table, model, quarry))
    return touching(vantage & ~target, own.size)


class _Chase:
    def __init__(
        self, table: Table, model: Model, quarry: Model, goals: int, movement: int
    ) -> None:
        self.table, self.model, self.movement, self.board = table, model, movement, board_of(table)
        way, own = going(table, model), profile(table, model)
        self.way = way._replace(shunned=sum(mask for mask, _ in felt_terrain(table, way.gait)))
        self.size, self.quarry, self.goals = own.size, squares(table, quarry), goals
        self.free = room(table, way.gait, model)

    def _closest(self, anchors: int) -> int:
        rings = (touching(ring, self.size) for ring in self.board.rings(self.quarry))
        return first(next((found for ring in rings if (found := ring & anchors)), anchors))

    def _route(self, way: Going, goals: int) -> Route | None:
        reach = Search(self.board, way, self.model.at)
        return reach.route(self._closest(found)) if (found := reach.nearest(goals)) else None

    def with_gang(self, mate: Model) -> Route | None:
        """To a square in reach that is near this gang-mate, if that is worth going to."""
        reach = Reach(self.board, self.way, self.model.at, min(self.movement, SHUN - 1))
        ends = reach.all & self.free
        near = ends & touching(self.board.within(squares(self.table, mate), GANG_RANGE), self.size)
        if found := reach.nearest(near & self.goals):
            return reach.route(self._closest(found))
        if ends & self.goals or not near:
            return None
        end = self._closest(near)
        away = (
            self.board.distance(self.quarry, base(at, self.size)) for at in (end, self.model.at)
        )
        return reach.route(end) if next(away) < next(away) else None

    def alone(self) -> Route:
        route = self._route(self.way, self.goals & self.free)
        if route is None:
            route = self._route(self.way._replace(blocked=0), self.goals) or ()
        barred, last = touching(self.way.blocked, self.size), 0
        for steps, (at, spent) in enumerate(route, 1):
            if spent > self.movement or barred >> at & 1:
                break
            last = steps if self.free >> at & 1 else last
        return route[:last]


def _mate_to_join(table: Table, model: Model) -> Model | None:
    """In a gang of elites alone: the nearest that has already moved."""
    world, own = table.world, profile(table, model)
    if own.rank is not Rank.ELITE or not own.gang or gang_kinds(table.pack, own.gang, Rank.MINION):
        return None
    moved = (world.models[tag] for tag in (world.consul.moved if world.consul else ()))
    mates = [m for m in moved if m is not model and profile(table, m).gang == own.gang]
    return _nearest(table, model, mates)


def pursue(table: Table, model: Model, *, running: bool = False) -> Route:
    table = still(table)
    rallying = rank(table, model) is Rank.MINION
    quarry = _rallying_point(table, model) if rallying else next(iter(by_wrath(table)), None)
    if quarry is None or (goals := _goals(table, model, quarry)) >> model.at & 1:
        return ()
    chase = _Chase(table, model, quarry, goals, stats(table, model).move * (1 + running))
    mate = _mate_to_join(table, model)
    return (mate and chase.with_gang(mate)) or chase.alone()
