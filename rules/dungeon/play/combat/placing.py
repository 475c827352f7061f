"""Where a model can go and stand: obstacles, spawning, arriving, and changing form."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from rules.dungeon.model.bound import Position, Run
from rules.dungeon.model.events import Moved, Shifted
from rules.dungeon.model.lookups import BOARDS, board_of, occupied, profile, squares, under
from rules.dungeon.model.map.board import Board, Gait, gait_of
from rules.dungeon.model.map.routes import Obstacles
from rules.dungeon.model.map.squares import (
    base,
    crow_flight,
    each,
    first,
    inside,
    mask_of,
    touching,
    union,
)
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import SPAWN_RANGE, Ground, Rank, Usage
from rules.dungeon.model.world import Model, Piece


def _ignores(gait: Gait, ground: Ground) -> bool:
    """Whether such squares are open to it, with their effects (SD-219, SD-221, SD-234)."""
    if ground is Ground.DIFFICULT:
        return gait.flies or gait.burrows or gait.surefoot
    return ground is not Ground.OPEN


def felt_terrain(position: Position, gait: Gait) -> Mapping[str, int]:
    """The squares of each bad terrain that such a model does not ignore."""
    return _felt_terrain(position.pack, board_of(position), gait)


@lru_cache(BOARDS)
def _felt_terrain(pack: Pack, board: Board, gait: Gait) -> Mapping[str, int]:
    kinds = pack.terrain.items()
    felt = {key: t for key, t in kinds if not (t.blessing or _ignores(gait, t.ground))}
    return {key: board.marked(terrain.sign) for key, terrain in felt.items()}


def _thorns(position: Position, model: Model) -> Iterator[int]:
    for point in position.world.points:
        glow = profile(position, point).emanates
        if glow and glow.thorns and glow.affinity not in profile(position, model).affinity:
            yield board_of(position).within(squares(position, point), glow.range)


def obstacles(position: Position, model: Model) -> Obstacles:
    world, gait, hard = position.world, stats(position, model).gait, 0
    if not _ignores(gait, Ground.DIFFICULT):
        hard = board_of(position).ground[Ground.DIFFICULT]
        hard |= union(_thorns(position, model)) if model.in_party else 0
    if not model.in_party:
        return Obstacles(gait, under(position, world.party), hard)
    return Obstacles(gait, under(position, world.enemies) | mask_of(world.chests.values()), hard)


def trap_zone(position: Position, laid: Iterable[int]) -> int:
    return board_of(position).within(mask_of(laid), 1)


def armed_traps(position: Position, model: Model) -> dict[str, int]:
    """The zones of those that this model would fire (SD-309, SD-310)."""
    world = position.world
    sprung = world.activation.sprung if world.activation else []
    armed = (tag for tag in world.traps if model.in_party and f"{tag}:{model.id}" not in sprung)
    return {tag: trap_zone(position, world.traps[tag].squares) for tag in armed}


def unexplored(position: Position, model: Model) -> int:
    """The squares on which this model would draw an explore card."""
    tiles = enumerate(board_of(position).tiles) if model.piece is Piece.HERO else ()
    return union(mask for tile, mask in tiles if tile not in position.world.explored)


def printed_gait(position: Position, kind: str) -> Gait:
    own = position.pack.models[kind]
    return gait_of(own.size, own.perks.abilities)


def room(position: Position, gait: Gait, but: Model | None = None) -> int:
    """The anchors at which such a model could end a move."""
    return board_of(position).room(gait, occupied(position, but))


def bad_terrain(position: Position) -> int:
    board, kinds = board_of(position), position.pack.terrain.values()
    return sum(board.marked(terrain.sign) for terrain in kinds if not terrain.blessing)


def nearest_anchors(
    position: Position, gait: Gait, origin: int, but: Model | None = None, among: int = -1
) -> int:
    """All those with room that are as near as can be to these squares."""
    free = room(position, gait, but) & inside(among, gait.size)
    rings = (touching(ring, gait.size) & free for ring in board_of(position).rings(origin))
    return next(filter(None, rings), 0)


def nearest_room(
    position: Position, gait: Gait, origin: int, but: Model | None = None, among: int = -1
) -> int | None:
    """As near as can be to these squares, and then off bad terrain if possible."""
    found = nearest_anchors(position, gait, origin, but, among)
    return first(found & ~touching(bad_terrain(position), gait.size) or found) if found else None


def spawn_anchors(position: Position, kind: str, point: int) -> int:
    """All that SD-184 and SD-185 allow."""
    board, gait = board_of(position), printed_gait(position, kind)
    free = room(position, gait) & touching(board.within(1 << point, SPAWN_RANGE), gait.size)
    good = ~touching(bad_terrain(position), gait.size)
    nearby = under(position, position.world.monsters) & board.within(1 << point, SPAWN_RANGE + 3)
    apart = ~touching(board.within(nearby, 1), gait.size)
    return free & good & apart or free & good or free & apart or free


def spawn_one(run: Run, tag: str, point: int) -> int:
    """On the outermost square, which leaves most room. Returns the anchors that it could have."""
    kind = run.world.roster[tag]
    anchors, size = spawn_anchors(run, kind, point), run.pack.models[kind].size

    def outermost(anchor: int) -> int:
        return sum(crow_flight(at, point) for at in each(base(anchor, size)))

    if anchors:
        run.world.models[tag] = Model(tag, kind, max(each(anchors), key=outermost))
    return anchors


def spawn_order(position: Position, tags: Iterable[str]) -> list[str]:
    """Elites first, and large ones first (SD-R69)."""
    cards = {tag: position.pack.models[position.world.roster[tag]] for tag in tags}
    return sorted(cards, key=lambda tag: (cards[tag].rank is Rank.MINION, -cards[tag].size))


def spawn(run: Run, tags: list[str], point: int) -> tuple[str, ...]:
    """With nobody asked. What does not fit stays in the pool (SD-R69)."""
    return tuple(tag for tag in spawn_order(run, tags) if spawn_one(run, tag, point))


def in_pool(position: Position, *kinds: str) -> list[str]:
    world = position.world
    out = {*world.models, *(tag for hero in world.standing for tag in hero.invaders)}
    return [tag for tag, own in world.roster.items() if own in kinds and tag not in out]


def arrive(run: Run, tag: str, kind: str, origin: int, among: int = -1) -> bool:
    """On these squares, or as near as fits. Nobody is displaced."""
    if (at := nearest_room(run, printed_gait(run, kind), origin, None, among)) is not None:
        run.world.models[tag] = Model(tag, kind, at)
    return at is not None


def relocate(run: Run, model: Model) -> None:
    """To the nearest square that it may stand on."""
    at = nearest_room(run, stats(run, model).gait, squares(run, model), model)
    if at is not None and at != model.at:
        run.emit(Moved(model.id, (model.at, at), forced=True))
        model.at = at


def footprint(position: Position, model: Model) -> int | None:
    """Where its other form would stand, displacing the fewest models (SD-R72)."""
    world, kind = position.world, position.pack.models[model.kind].shifts
    if kind is None:
        return None
    gait = printed_gait(position, kind)
    fixed = under(position, world.points) | mask_of(world.chests.values())
    spots = board_of(position).footing(gait) & ~touching(fixed, gait.size)
    others = [squares(position, other) for other in world.models.values() if other is not model]

    def displaced(at: int) -> int:
        return sum(bool(base(at, gait.size) & other) for other in others)

    overlapping = spots & touching(squares(position, model), gait.size)
    return min(each(overlapping), key=displaced, default=None)


def change_form(run: Run, model: Model) -> bool:
    kind, at = run.pack.models[model.kind].shifts, footprint(run, model)
    if kind is None or at is None:
        return False
    model.kind, model.at = kind, at
    run.emit(Shifted(model.id, kind))
    if run.pack.models[kind].alternate:
        run.use(Usage.FORM.of(kind))
    for other in run.world.models.values():
        if other is not model and squares(run, other) & squares(run, model):
            relocate(run, other)
    return True
