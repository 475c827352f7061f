"""What lends a model perks: its gang-mates, its surroundings and its belongings.

Each source is named by its key in `Pack.perks`.
"""

from functools import lru_cache

from rules.dungeon.model.content import Action, Pack, Profile
from rules.dungeon.model.lookups import BOARDS, board_of, squares
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.terms import GANG_RANGE, RANK_AND_FILE, Affects, Area, Crystal, Rank
from rules.dungeon.model.world import Model, Table, pet_tag

BLESSED = (Rank.HERO, *RANK_AND_FILE)


@lru_cache(256)
def gang_kinds(pack: Pack, gang: str | None, rank: Rank | None = None) -> frozenset[str]:
    kinds = pack.models.items()
    return frozenset(key for key, kind in kinds if kind.gang == gang and rank in (None, kind.rank))


@lru_cache(256)
def serving(pack: Pack, kind: str) -> frozenset[str]:
    """The kinds that are bonded to this one, if it is an elite (SD-159)."""
    own = pack.models[kind]
    if own.rank is not Rank.ELITE or not own.gang:
        return frozenset()
    return gang_kinds(pack, own.gang, Rank.MINION) or gang_kinds(pack, own.gang)


def gang_mates(table: Table, model: Model) -> list[Model]:
    """The bonded monsters near enough to serve it."""
    if not (kinds := serving(table.pack, model.kind)):
        return []
    bonded = [m for m in table.world.models.values() if m.kind in kinds and m.id != model.id]
    near = board_of(table).within(squares(table, model), GANG_RANGE) if bonded else 0
    return [mate for mate in bonded if near & squares(table, mate)]


@lru_cache(BOARDS)
def _blessings(pack: Pack, board: Board) -> list[tuple[int, str]]:
    """Each blessed tile's squares, and the terrain that blesses it."""
    blessed = [
        (key, board.marked(each.sign)) for key, each in pack.terrain.items() if each.blessing
    ]
    return [(tile, key) for key, marked in blessed for tile in board.tiles if tile & marked]


@lru_cache(64)
def _glows(pack: Pack, affinity: tuple[Crystal, ...]) -> dict[str, int]:
    """The spawning points that add to a monster of this affinity, and from how far."""
    glows = {key: point.emanates for key, point in pack.ranked(Rank.POINT).items()}
    return {key: g.range for key, g in glows.items() if g and g.perks and g.affinity in affinity}


def _in_aura(table: Table, model: Model, source: Model, aura: Action) -> bool:
    board, here, there = board_of(table), squares(table, model), squares(table, source)
    friendly = aura.affects is not Affects.ENEMIES
    reaches = aura.affects is Affects.BOTH or friendly == (source.in_party == model.in_party)
    return bool(reaches and board.within(there, aura.size) & here and board.sees(there, here))


def surroundings(table: Table, model: Model, own: Profile) -> list[str]:
    """Plain loops, as nothing in the game runs more often."""
    world, pack, board = table.world, table.pack, board_of(table)
    here, monster, found = base(model.at, own.size), model.id[0] == "M", []
    for tile, key in _blessings(pack, board) if own.rank in BLESSED else ():
        if tile & here:
            found.append(key)
    for tile, card in world.lasting if model.id[0] != "S" else ():
        if board.tiles[tile] & here:
            found.append(f"{card}+" if monster else card)
    for other in world.models.values():
        if other.auras:
            found += [a for a in other.auras if _in_aura(table, model, other, pack.actions[a])]
    glows = _glows(pack, own.affinity) if monster else {}
    for point in world.points if glows else ():
        if point.kind in glows and board.within(squares(table, point), glows[point.kind]) & here:
            found.append(f"{point.kind}+")
    return found


def all_surroundings(pack: Pack) -> tuple[str, ...]:
    """Everything that `surroundings` can give with this pack."""
    auras = (key for key, action in pack.actions.items() if action.area is Area.AURA)
    glows = (f"{key}+" for key, kind in pack.models.items() if kind.emanates)
    return (*pack.terrain, *pack.explore, *(f"{card}+" for card in pack.explore), *auras, *glows)


def belongings(table: Table, model: Model) -> tuple[str, ...]:
    """A Hero's equipment, before any of it is attuned, and its pet."""
    if model.id[0] != "H":
        return ()
    world, seat = table.world, model.seat
    cards, pet = world.heroes[seat].gear.values(), world.models.get(pet_tag(seat))
    return (*cards, f"{pet.kind}+") if pet else (*cards,)
