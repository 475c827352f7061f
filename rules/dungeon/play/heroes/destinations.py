"""Where to go: by purpose first, and then every square."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from msgspec.structs import replace

from rules.dungeon.model.lookups import placed, squares
from rules.dungeon.model.map.routes import Going, search_from
from rules.dungeon.model.map.squares import each, first, touching
from rules.dungeon.model.terms import RANK_AND_FILE, Rank
from rules.dungeon.play.heroes.actions import can_run, thing
from rules.dungeon.play.heroes.choices import Go, Why
from rules.dungeon.play.heroes.movement import Outlook, Stops

NEAREST = 2
"""Of each kind of landmark."""
FIGHTERS = (Rank.CREEP, Rank.BOSS, Rank.MINI_BOSS, Rank.ELITE)


def _landmarks(view: Outlook) -> Iterator[tuple[str, int]]:
    """Each one's tag and squares."""
    table, world, own = view.table, view.table.world, squares(view.table, view.model)
    heroes = placed(table, Rank.HERO)
    heroes.pop(view.model.id, None)
    for things, most in (
        (placed(table, Rank.BOSS, Rank.MINI_BOSS), NEAREST),
        ({point.id: squares(table, point) for point in world.points}, NEAREST),
        (placed(table, Rank.CREEP, *RANK_AND_FILE), 1),
        ({tag: thing(table, tag) for tag in world.tokens}, NEAREST),
        ({tag: thing(table, tag) for tag in world.chests}, 1),
        (heroes, 4),
    ):
        for tag in islice(view.board.outwards(own, things), most) if things else ():
            yield tag, things[tag]


class _Guide:
    """Leads toward places as if no model were in the way."""

    def __init__(self, view: Outlook, paces: Sequence[Stops]) -> None:
        self.view, self.paces = view, paces
        board, way, start, danger, _ = view.mover
        self._far = search_from(board, Going(way.gait, 0, way.hard, danger & ~view.unknown), start)

    def _toward(self, anchors: int) -> list[int]:
        """The anchors on the way to the nearest of these."""
        ends = self._far.nearest(anchors)
        return [at for at, _ in self._far.route(first(ends))] if ends else []

    def approaches(self, near: int, tag: str) -> Iterator[Go]:
        """To these anchors; with a Run as well, if that gets further."""
        if near >> self.view.model.at & 1:
            return
        way: list[int] | None = None
        reached, name = None, self.view.board.name
        for runs, pace in enumerate(self.paces):
            if (at := pace.best_of(near)) is not None:
                yield Go(at, name(at), Why.BESIDE, tag, bool(runs))
                return
            way = self._toward(near) if way is None else way
            at = pace.along(way)
            if at is not None and at != reached:
                yield Go(at, name(at), Why.TOWARD, tag, bool(runs))
            reached = at


def _doorways(guide: _Guide) -> Iterator[Go]:
    view = guide.view
    board, explored = view.board, view.table.world.explored
    doors = (door for tile in explored for door in board.doorways[tile])
    for beyond, door in {door.beyond: door.squares for door in doors}.items():
        if beyond is None or beyond in explored:
            continue
        name, before = (
            str(beyond + 1),
            touching(door, view.size) & ~touching(view.unknown, view.size),
        )
        spots = {
            Why.DOORWAY: before & view.safe.all,
            Why.ENTER: touching(board.tiles[beyond] & view.unknown, view.size),
        }
        for why, anchors in spots.items():
            if (at := view.best_of(anchors)) is not None and at != view.model.at:
                yield Go(at, board.name(at), why, name)
        if not before & view.ends:
            yield from (replace(go, why=Why.TOWARD) for go in guide.approaches(before, name))


def _shelter(view: Outlook) -> Iterator[Go]:
    """The safe square farthest from any monster that fights."""
    fighters = reduce(or_, placed(view.table, *FIGHTERS).values(), 0)
    left = view.safe.all & view.ends
    for ring in view.board.rings(fighters) if fighters else ():
        left = left & ~touching(ring, view.size) or left
    if not left >> view.model.at & 1 and (at := view.best_of(left)) is not None:
        yield Go(at, view.board.name(at), Why.SHELTER)


def destinations(view: Outlook) -> list[Go]:
    paces = [view, view.running()] if can_run(view.table, view.model) else [view]
    if not paces[-1].movement:
        return []
    guide, found = _Guide(view, paces), list[Go]()
    for tag, place in _landmarks(view):
        found += guide.approaches(touching(view.board.within(place, 1), view.size), tag)
    return [*found, *_doorways(guide), *_shelter(view)]


def plain_moves(view: Outlook) -> list[Go]:
    name = view.board.name
    return [Go(at, name(at)) for at in each(view.ends & ~(1 << view.model.at))]
