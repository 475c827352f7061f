"""Where to go: by purpose first, and then every square."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.dungeon.heroes.deeds import can_run, thing
from rules.dungeon.heroes.plans import Go, Why
from rules.dungeon.heroes.reach import Outlook
from rules.dungeon.map.squares import each, touching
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


def _approaches(views: list[Outlook], near: int, tag: str) -> Iterator[Go]:
    """To these anchors; with a Run as well, if that gets further."""
    view = views[0]
    if near >> view.model.at & 1:
        return
    way: list[int] | None = None
    reached = None
    for runs, each_view in enumerate(views):
        if (at := each_view.best_of(near)) is not None:
            yield Go(at, view.board.name(at), Why.BESIDE, tag, bool(runs))
            return
        way = view.toward(near) if way is None else way
        at = each_view.along(way)
        if at is not None and at != reached:
            yield Go(at, view.board.name(at), Why.TOWARD, tag, bool(runs))
        reached = at


def _doorways(views: list[Outlook]) -> Iterator[Go]:
    view = views[0]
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
            yield from (replace(go, why=Why.TOWARD) for go in _approaches(views, before, name))


def _shelter(view: Outlook) -> Iterator[Go]:
    """The safe square farthest from any monster that fights."""
    table = view.table
    fighters = under(table, [m for m in table.world.monsters if rank(table, m) is not Rank.MINION])
    left = view.safe.all & view.free
    for ring in view.board.rings(fighters) if fighters else ():
        left = left & ~touching(ring, view.size) or left
    if not left >> view.model.at & 1 and (at := view.best_of(left)) is not None:
        yield Go(at, view.board.name(at), Why.SHELTER)


def destinations(view: Outlook) -> list[Go]:
    table = view.table
    views = [view, view.running()] if can_run(table, view.model) else [view]
    if not views[-1].movement:
        return []
    beside = {tag: view.board.within(thing(table, tag), 1) for tag in landmarks(view)}
    ways = (_approaches(views, touching(near, view.size), tag) for tag, near in beside.items())
    return [*(go for way in ways for go in way), *_doorways(views), *_shelter(view)]


def plain_moves(view: Outlook) -> list[Go]:
    return [Go(at, view.board.name(at)) for at in each(view.ends & ~(1 << view.model.at))]
