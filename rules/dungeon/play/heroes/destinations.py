"""Where to go: by purpose first, and then every square."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.lookups import ranked, squares_of, under
from rules.dungeon.model.map.routes import Search
from rules.dungeon.model.map.squares import base, each, first, touching
from rules.dungeon.model.terms import BOSSES, FIGHTERS, RANK_AND_FILE, Rank
from rules.dungeon.model.world import Piece
from rules.dungeon.play.heroes.actions import can_run
from rules.dungeon.play.heroes.movement import MovementRange

NEAREST = 2
"""Of each kind of landmark."""


def _landmarks(reach: MovementRange) -> Iterator[tuple[str, int]]:
    """Each one's tag and squares."""
    position, world, own = reach.position, reach.position.world, base(reach.model.at, reach.size)
    for tags, most in (
        ([model.id for model in ranked(position, *BOSSES)], NEAREST),
        ([point.id for point in world.points], NEAREST),
        ([model.id for model in ranked(position, Rank.CREEP, *RANK_AND_FILE)], 1),
        (list(world.tokens), NEAREST),
        (list(world.chests), 1),
        ([hero.id for hero in ranked(position, Rank.HERO) if hero is not reach.model], 4),
    ):
        places = [(tag, squares_of(position, tag)) for tag in tags]
        yield from sorted(places, key=lambda place: reach.board.distance(own, place[1]))[:most]


def _approaches(
    paces: list[MovementRange], far: Search, near: int, tag: str
) -> Iterator[MoveChoice]:
    """To these anchors, or toward them as `far` leads; with a Run as well, if that gets further."""
    walk, reached = paces[0], None
    if near >> walk.model.at & 1:
        return
    for pace in paces:
        if (at := pace.best_of(near)) is not None:
            yield MoveChoice(at, walk.board.name(at), MoveGoal.BESIDE, tag, pace is not walk)
            return
        ends = far.nearest(near)
        at = pace.along([at for at, _ in far.route(first(ends))] if ends else [])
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
    paces = [reach, reach.running()] if can_run(reach.position, reach.model) else [reach]
    if not paces[-1].movement:
        return
    unhindered = reach.way._replace(blocked=0, shunned=reach.danger & ~reach.unknown)
    far = Search(reach.board, unhindered, reach.model.at)
    for tag, place in _landmarks(reach):
        yield from _approaches(paces, far, touching(reach.board.within(place, 1), reach.size), tag)
    yield from _doorways(paces, far)
    yield from _shelter(reach)


def plain_moves(reach: MovementRange) -> Iterator[MoveChoice]:
    ends = each(reach.ends & ~(1 << reach.model.at))
    return (MoveChoice(at, reach.board.name(at)) for at in ends)
