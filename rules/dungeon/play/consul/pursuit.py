"""Where a monster moves (SD-R58, SD-R59, SD-R60)."""

from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, by_nearness, profile, squares
from rules.dungeon.model.map.routes import SHUN, Obstacles, Reach, Route, Search
from rules.dungeon.model.map.squares import base, each, first, touching, union
from rules.dungeon.model.stats import CachedPosition, gang_kinds
from rules.dungeon.model.terms import GANG_RANGE, Rank
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.placing import felt_terrain, obstacles, room
from rules.dungeon.play.combat.targeting import shortened, soaring
from rules.dungeon.play.combat.wrath import by_wrath


def _rallying_points(position: Position, minion: Model) -> list[Model]:
    world, gang = position.world, profile(position, minion).gang
    leaders = gang_kinds(position.pack, gang, Rank.ELITE)
    elites = [model for model in world.models.values() if model.kind in leaders]
    points = (point for point in world.points if leaders & profile(position, point).spawns.keys())
    return by_nearness(position, minion, elites or points)


class _Chase:
    def __init__(self, position: Position, model: Model, quarry: int, goals: int) -> None:
        """`goals` are the anchors at which it has arrived."""
        self.start, self.quarry, self.goals = model.at, quarry, goals
        self.board, way = board_of(position), obstacles(position, model)
        self.way = way._replace(shunned=union(felt_terrain(position, way.gait).values()))
        self.size, self.free = way.gait.size, room(position, way.gait, model)

    def _closest(self, anchors: int) -> int:
        rings = (touching(ring, self.size) for ring in self.board.rings(self.quarry))
        return first(next((found for ring in rings if (found := ring & anchors)), anchors))

    def _route(self, way: Obstacles, goals: int) -> Route | None:
        reach = Search(self.board, way, self.start)
        return reach.route(self._closest(found)) if (found := reach.nearest(goals)) else None

    def with_gang(self, mate: int, movement: int) -> Route | None:
        """To a square in reach that is near a gang-mate's squares, if that is worth going to."""
        reach = Reach(self.board, self.way, self.start, min(movement, SHUN - 1))
        ends = reach.all & self.free
        near = ends & touching(self.board.within(mate, GANG_RANGE), self.size)
        if found := reach.nearest(near & self.goals):
            return reach.route(self._closest(found))
        if ends & self.goals or not near:
            return None
        end = self._closest(near)
        away = self.board.distance(self.quarry, base(self.start, self.size))
        nearer = self.board.distance(self.quarry, base(end, self.size)) < away
        return reach.route(end) if nearer else None

    def alone(self, movement: int) -> Route:
        route = self._route(self.way, self.goals & self.free)
        if route is None:
            route = self._route(self.way._replace(blocked=0), self.goals) or ()
        barred, last = touching(self.way.blocked, self.size), 0
        for steps, (at, spent) in enumerate(route, 1):
            if spent > movement or barred >> at & 1:
                break
            last = steps if self.free >> at & 1 else last
        return route[:last]

    def _still_to_go(self, at: int) -> int | None:
        unblocked = self.way._replace(blocked=0)
        for way, goals in ((self.way, self.goals & self.free), (unblocked, self.goals)):
            onward = Search(self.board, way, at)
            if found := onward.nearest(goals):
                return onward.cost(first(found))
        return None

    def as_good_as(self, route: Route, mate: int) -> list[Route]:
        """To other squares that cost as much, leave as far to go, and are as near its gang."""
        (end, spent), reach = route[-1], Search(self.board, self.way, self.start)
        if not reach.nearest(1 << end):
            return []
        ends = reach.layers[reach.cost(end)] & self.free & ~(1 << end)
        if (ganged := touching(self.board.within(mate, GANG_RANGE), self.size)) >> end & 1:
            ends &= ganged
        if self.goals >> end & 1:
            ends &= self.goals
        left = self._still_to_go(end)
        routes = (reach.route(at) for at in each(ends) if self._still_to_go(at) == left)
        return [other for other in routes if other[-1][1] <= spent]


def _mates_to_join(position: Position, model: Model) -> list[Model]:
    """In a gang of elites alone: those that have already moved, the nearest first."""
    world, own = position.world, profile(position, model)
    elite = own.rank is Rank.ELITE and own.gang
    if not elite or gang_kinds(position.pack, own.gang, Rank.MINION):
        return []
    moved = (world.models[tag] for tag in (world.consul.moved if world.consul else ()))
    mates = [m for m in moved if m is not model and profile(position, m).gang == own.gang]
    return by_nearness(position, model, mates)


def pursue(position: Position, model: Model, movement: int, *, ties: bool = False) -> list[Route]:
    """The bot's route, if it moves; and with `ties`, any that are as good (SD-R55)."""
    position, own = CachedPosition(position), profile(position, model)
    quarries = _rallying_points(position, model) if own.rank is Rank.MINION else by_wrath(position)
    if not quarries:
        return []
    quarry, target = quarries[0], squares(position, quarries[0])
    steps = max(1, shortened(position, own.solo.range, quarry)) if own.solo else 1
    vantage = board_of(position).vantage(target, steps, soaring(position, model, quarry))
    if (goals := touching(vantage & ~target, own.size)) >> model.at & 1:
        return []
    chase, mates = _Chase(position, model, target, goals), _mates_to_join(position, model)
    mate = squares(position, mates[0]) if mates else 0
    if not (route := (mate and chase.with_gang(mate, movement)) or chase.alone(movement)):
        return []
    return [route, *chase.as_good_as(route, mate)] if ties else [route]
