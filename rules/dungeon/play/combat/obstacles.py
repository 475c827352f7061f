"""What the dungeon is like to move through, for one model."""

from functools import lru_cache

from rules.dungeon.model.content import Pack
from rules.dungeon.model.lookups import BOARDS, board_of, profile, squares, under
from rules.dungeon.model.map.board import Board, Gait
from rules.dungeon.model.map.routes import Going
from rules.dungeon.model.map.squares import mask_of
from rules.dungeon.model.stats import body
from rules.dungeon.model.terms import Ground, Status
from rules.dungeon.model.world import Model, Table, Trap

Felt = tuple[tuple[int, Status | None], ...]


def _ignores(gait: Gait, ground: Ground) -> bool:
    """Whether such squares are open to it, with their effects (SD-219, SD-221, SD-234)."""
    if ground is Ground.DIFFICULT:
        return gait.flies or gait.burrows or gait.surefoot
    return ground is not Ground.OPEN


def felt_terrain(table: Table, gait: Gait) -> Felt:
    """The bad terrain that such a model does not ignore, each kind with what it inflicts."""
    return _felt(table.pack, board_of(table), gait)


@lru_cache(4 * BOARDS)
def _felt(pack: Pack, board: Board, gait: Gait) -> Felt:
    kinds = (t for t in pack.terrain.values() if not (t.blessing or _ignores(gait, t.ground)))
    return tuple((mask, kind.inflicts) for kind in kinds if (mask := board.marked(kind.sign)))


def _thorns(table: Table, model: Model) -> int:
    found = 0
    for point in table.world.points:
        glow = profile(table, point).emanates
        if glow and glow.thorns and glow.affinity not in profile(table, model).affinity:
            found |= board_of(table).within(squares(table, point), glow.range)
    return found


def going(table: Table, model: Model) -> Going:
    world, gait, hard = table.world, body(table, model).gait, 0
    if not _ignores(gait, Ground.DIFFICULT):
        hard = board_of(table).ground[Ground.DIFFICULT]
        hard |= _thorns(table, model) if model.in_party else 0
    if not model.in_party:
        return Going(gait, under(table, world.party), hard)
    enemies = under(table, world.enemies)
    return Going(gait, enemies | mask_of(world.chests.values()), hard)


def trap_zone(table: Table, trap: Trap) -> int:
    return board_of(table).within(mask_of(trap.squares), 1)


def armed_traps(table: Table, model: Model) -> dict[str, int]:
    """The zones of those that this model would fire (SD-309, SD-310)."""
    world = table.world
    sprung = world.activation.sprung if world.activation else []
    traps = world.traps.items() if model.in_party else ()
    return {tag: trap_zone(table, trap) for tag, trap in traps if f"{tag}:{model.id}" not in sprung}


def unexplored(table: Table, model: Model) -> int:
    """The squares on which this model would draw an explore card."""
    tiles = enumerate(board_of(table).tiles) if model.id[0] == "H" else ()
    return sum(mask for tile, mask in tiles if tile not in table.world.explored)
