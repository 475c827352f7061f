"""Where to go: by purpose first, and then every square."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.dungeon.heroes.deeds import can_run, thing
from rules.dungeon.heroes.plans import Go, Why
from rules.dungeon.heroes.reach import Outlook
from rules.dungeon.map.routes import Going, Search
from rules.dungeon.map.squares import each, first, touching
from rules.dungeon.terms import Rank
from rules.dungeon.world import rank, squares, under

NEAREST = 2
"""Of each kind of landmark."""
GREAT = (Rank.BOSS, Rank.MINI_BOSS)


def landmarks(view: Outlook) -> list[str]:
    table, world, own = view.table, view.table.world, squares(view.table, view.model)
    monsters = world.monsters
    great = [monster.id for monster in monsters if rank(table, monster) in GREAT]
    kinds = [
        (great, NEAREST),
        ([point.id for point in world.points], NEAREST),
        ([monster.id for monster in monsters if monster.id not in great], 1),
        ([*world.tokens], NEAREST),
        ([*world.chests], 1),
        ([m.id for m in world.party if m is not view.model and rank(table, m) is Rank.HERO], 4),
    ]

    def nearest(tags: list[str], most: int) -> list[str]:
        return [*islice(view.board.outwards(own, {tag: thing(table, tag) for tag in tags}), most)]

    return [tag for tags, most in kinds for tag in nearest(tags, most)]


class _Guide:
    """Leads toward places as if no model were in the way."""

    def __init__(self, view: Outlook) -> None:
        self.view = view
        self.paces = [view, view.running()] if can_run(view.table, view.model) else [view]
        self._far: Search | None = None

    def _toward(self, anchors: int) -> list[int]:
        """The anchors on the way to the nearest of these."""
        if not self._far:
            board, way, start, danger, _ = self.view.mover
            self._far = Search(
                board, Going(way.gait, 0, way.hard, danger & ~self.view.unknown), start
            )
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
    table = view.table
    fighters = under(table, [m for m in table.world.monsters if rank(table, m) is not Rank.MINION])
    left = view.safe.all & view.ends
    for ring in view.board.rings(fighters) if fighters else ():
        left = left & ~touching(ring, view.size) or left
    if not left >> view.model.at & 1 and (at := view.best_of(left)) is not None:
        yield Go(at, view.board.name(at), Why.SHELTER)


def destinations(view: Outlook) -> list[Go]:
    guide, found = _Guide(view), list[Go]()
    if not guide.paces[-1].movement:
        return []
    for tag in landmarks(view):
        beside = view.board.within(thing(view.table, tag), 1)
        found += guide.approaches(touching(beside, view.size), tag)
    return [*found, *_doorways(guide), *_shelter(view)]


def plain_moves(view: Outlook) -> list[Go]:
    return [Go(at, view.board.name(at)) for at in each(view.ends & ~(1 << view.model.at))]
