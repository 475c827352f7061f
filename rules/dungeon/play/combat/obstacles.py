"""What the dungeon is like to move through, for one model."""

from collections.abc import Iterable, Iterator

from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, profile, squares, under
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.map.routes import Obstacles
from rules.dungeon.model.map.squares import mask_of, union
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ground
from rules.dungeon.model.world import Model, Piece


def _ignores(gait: Gait, ground: Ground) -> bool:
    """Whether such squares are open to it, with their effects (SD-219, SD-221, SD-234)."""
    if ground is Ground.DIFFICULT:
        return gait.flies or gait.burrows or gait.surefoot
    return ground is not Ground.OPEN


def felt_terrain(position: Position, gait: Gait) -> dict[str, int]:
    """The squares of each bad terrain that such a model does not ignore."""
    board, kinds = board_of(position), position.pack.terrain.items()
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
