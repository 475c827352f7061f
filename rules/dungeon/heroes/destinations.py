"""Where to go: by purpose first, and then every square."""

from collections.abc import Iterator

from rules.dungeon.combat.walking import movement_left
from rules.dungeon.heroes.deeds import can_run, thing
from rules.dungeon.heroes.plans import Go, Why
from rules.dungeon.heroes.reach import Outlook
from rules.dungeon.map.squares import each, touching
from rules.dungeon.terms import Rank
from rules.dungeon.world import rank, squares, under

NEAREST = 2
"""Of each kind of landmark."""


def landmarks(view: Outlook) -> list[str]:
    table, world, own = view.table, view.table.world, squares(view.table, view.model)
    great = [m.id for m in world.monsters if rank(table, m) in (Rank.BOSS, Rank.MINI_BOSS)]
    kinds = [
        (great, NEAREST),
        ([point.id for point in world.points], NEAREST),
        ([monster.id for monster in world.monsters if monster.id not in great], 1),
        ([*world.tokens], NEAREST),
        ([*world.chests], 1),
        ([m.id for m in world.party if m is not view.model and rank(table, m) is Rank.HERO], 4),
    ]
    return [
        tag
        for tags, most in kinds
        for tag in sorted(tags, key=lambda tag: view.board.distance(own, thing(table, tag)))[:most]
    ]


def _approaches(views: list[Outlook], tag: str) -> Iterator[Go]:
    """With a Run as well, if that gets further."""
    view = views[0]
    near = touching(view.board.within(thing(view.table, tag), 1), view.size)
    if near >> view.model.at & 1:
        return
    way, reached = view.toward(near), None
    for runs, each_view in enumerate(views):
        if (at := each_view.best_of(near)) is not None:
            yield Go(at, view.board.name(at), Why.BESIDE, tag, bool(runs))
            return
        at = next((at for at in reversed(way) if each_view.ends >> at & 1), None)
        if at is not None and at != reached:
            yield Go(at, view.board.name(at), Why.TOWARD, tag, bool(runs))
        reached = at


def _doorways(view: Outlook) -> Iterator[Go]:
    board, explored = view.board, view.table.world.explored
    for tile in explored:
        for door, beyond in board.doorways[tile]:
            if beyond is None or beyond in explored:
                continue
            spots = {
                Why.DOORWAY: touching(door, view.size) & view.safe.all,
                Why.ENTER: touching(board.tiles[beyond] & view.unknown, view.size),
            }
            for why, anchors in spots.items():
                if (at := view.best_of(anchors)) is not None and at != view.model.at:
                    yield Go(at, board.name(at), why, str(beyond + 1))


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
    table, model, views = view.table, view.model, [view]
    if can_run(table, model):
        views.append(Outlook(table, model, movement_left(table, model, running=True)))
    if not views[-1].movement:
        return []
    found = [go for tag in landmarks(view) for go in _approaches(views, tag)]
    found += [*{(go.why, go.subject): go for go in _doorways(view)}.values(), *_shelter(view)]
    return found + [Go(at, view.board.name(at)) for at in each(view.ends) if at != model.at]
