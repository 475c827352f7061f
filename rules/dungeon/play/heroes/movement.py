"""Where the activating model can go: by purpose first, and then every square."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice
from typing import Self

from msgspec.structs import replace

from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.lookups import board_of, ranked, squares_of, under
from rules.dungeon.model.map.routes import Route, Search, reach_from
from rules.dungeon.model.map.squares import base, each, first, touching, union
from rules.dungeon.model.stats import CachedPosition, can_run, movement_left, stats
from rules.dungeon.model.terms import BOSSES, FIGHTERS, RANK_AND_FILE, Find, Rank
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play.combat.placing import armed_traps, felt_terrain, obstacles, unexplored
from rules.dungeon.play.rewards import healing_squares

NEAREST = 2
"""Of each kind of landmark."""


class MovementRange:
    """With the movement that the model has left, unless another is given.

    Routes avoid traps, new tiles and harmful ground if they can, and are then the cheapest.
    """

    def __init__(self, position: Position, model: Model, movement: int | None = None) -> None:
        self.position = position = CachedPosition(position)
        self.model, self.board, own = model, board_of(position), stats(position, model)
        self.size, self.way = own.gait.size, obstacles(position, model)
        self.unknown = unexplored(position, model)
        self.danger = self.unknown | union(armed_traps(position, model).values())
        for key, mask in felt_terrain(position, own.gait).items():
            if position.pack.terrain[key].inflicts not in (None, *own.immune):
                self.danger |= mask
        taken = self.way.blocked | under(position, position.world.party, model)
        self.free = self.board.room(own.gait, taken) | 1 << model.at
        self._search(movement_left(position, model) if movement is None else movement)

    def _search(self, movement: int) -> None:
        self.movement = movement
        self.safe = self.any = reach_from(self.board, self.way, self.model.at, movement)
        if self.any.all & touching(self.danger, self.size):
            careful = self.way._replace(blocked=self.way.blocked | self.danger)
            self.safe = reach_from(self.board, careful, self.model.at, movement)
        self._layers = [*self.safe.layers.values(), *self.any.layers.values()]
        self.ends = self.any.all & self.free
        """The anchors at which it can stop."""

    def running(self) -> Self:
        """With the movement that a Run adds."""
        longer = copy(self)
        longer._search(movement_left(self.position, self.model, running=True))
        return longer

    def route(self, end: int) -> Route:
        return (self.safe if self.safe.all >> end & 1 else self.any).route(end)

    def best_of(self, anchors: int, test: Callable[[int], bool] | None = None) -> int | None:
        """The cheapest to get to safely, or else at all."""
        untried = anchors & self.ends
        for layer in self._layers:
            if not untried:
                break
            if found := layer & untried:
                untried ^= found
                for at in each(found):
                    if test is None or test(at):
                        return at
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


def takeable(position: Position, model: Model) -> list[str]:
    """The tokens on the map, but for potions that it has no room for."""
    world = position.world
    full = world.heroes[model.seat].potions >= stats(position, model).capacity
    return [tag for tag, token in world.tokens.items() if not (full and token.find is Find.POTION)]


def _landmarks(reach: MovementRange) -> Iterator[tuple[str, int]]:
    """Each one's tag and squares."""
    position, world, own = reach.position, reach.position.world, base(reach.model.at, reach.size)
    for tags, most in (
        ([model.id for model in ranked(position, *BOSSES)], NEAREST),
        ([point.id for point in world.points], NEAREST),
        ([model.id for model in ranked(position, Rank.CREEP, *RANK_AND_FILE)], 1),
        (takeable(position, reach.model), NEAREST),
        (list(world.chests), 1),
        ([hero.id for hero in ranked(position, Rank.HERO) if hero is not reach.model], 4),
    ):
        places = {tag: squares_of(position, tag) for tag in tags}
        for tag in islice(reach.board.by_distance(own, places), most):
            yield tag, places[tag]


def _approaches(
    paces: list[MovementRange], far: Search, near: int, tag: str
) -> Iterator[MoveChoice]:
    """To these anchors, or toward them as `far` leads; with a Run as well, if that gets further."""
    walk, way, reached = paces[0], None, None
    if near >> walk.model.at & 1:
        return
    for pace in paces:
        if (at := pace.best_of(near)) is not None:
            yield MoveChoice(at, walk.board.name(at), MoveGoal.BESIDE, tag, pace is not walk)
            return
        if way is None:
            ends = far.nearest(near)
            way = [at for at, _ in far.route(first(ends))] if ends else []
        at = pace.along(way)
        if at is not None and at != reached:
            yield MoveChoice(at, walk.board.name(at), MoveGoal.TOWARD, tag, pace is not walk)
        reached = at


def _doorways(paces: list[MovementRange], far: Search) -> Iterator[MoveChoice]:
    walk = paces[0]
    board, explored = walk.board, walk.position.world.explored
    doors = (door for tile in explored for door in board.doorways[tile])
    for beyond, door in {door.beyond: door.squares for door in doors}.items():
        if beyond is None or beyond in explored:
            continue
        tag = Piece.TILE.tag(beyond)
        before = touching(door, walk.size) & ~touching(walk.unknown, walk.size)
        within = touching(board.tiles[beyond] & walk.unknown, walk.size)
        for why, anchors in ((MoveGoal.DOORWAY, before & walk.safe.all), (MoveGoal.ENTER, within)):
            if (at := walk.best_of(anchors)) is not None and at != walk.model.at:
                yield MoveChoice(at, board.name(at), why, tag)
        if not before & walk.ends:
            for move in _approaches(paces, far, before, tag):
                yield replace(move, why=MoveGoal.TOWARD)


def _shelter(reach: MovementRange) -> Iterator[MoveChoice]:
    """The safe square farthest from any monster that fights."""
    left = reach.safe.all & reach.ends
    for ring in reach.board.rings(under(reach.position, ranked(reach.position, *FIGHTERS))):
        left = left & ~touching(ring, reach.size) or left
    if not left >> reach.model.at & 1 and (at := reach.best_of(left)) is not None:
        yield MoveChoice(at, reach.board.name(at), MoveGoal.SHELTER)


def destinations(reach: MovementRange) -> Iterator[MoveChoice]:
    position, model, paces = reach.position, reach.model, [reach]
    if can_run(position, model):
        paces.append(reach.running())
    if not paces[-1].movement:
        return
    unhindered = reach.way._replace(blocked=0, shunned=reach.danger & ~reach.unknown)
    far = Search(reach.board, unhindered, reach.model.at)
    for tag, place in _landmarks(reach):
        yield from _approaches(paces, far, touching(reach.board.within(place, 1), reach.size), tag)
    yield from _doorways(paces, far)
    for terrain, blessed in healing_squares(position, model).items():
        at = reach.best_of(touching(blessed, reach.size))
        if at is not None and at != model.at:
            yield MoveChoice(at, reach.board.name(at), MoveGoal.BESIDE, terrain)
    yield from _shelter(reach)


def plain_moves(reach: MovementRange) -> Iterator[MoveChoice]:
    ends = each(reach.ends & ~(1 << reach.model.at))
    return (MoveChoice(at, reach.board.name(at)) for at in ends)
