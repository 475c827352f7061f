"""A model's numbers as they stand: its card, and all that adds to it or takes away."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rules.dungeon.content import Action, Pack, Profile
from rules.dungeon.dice import Odds, Pool, chance_of, read_pool
from rules.dungeon.map.board import Board, Gait, gait_of
from rules.dungeon.map.squares import base
from rules.dungeon.terms import (
    GANG_RANGE,
    RANK_AND_FILE,
    Ability,
    Affects,
    Attribute,
    Crystal,
    Rank,
    Status,
)
from rules.dungeon.world import (
    BOARDS,
    Model,
    Still,
    Table,
    board_of,
    hero_tag,
    pet_tag,
    profile,
    squares,
)

BLESSED = (Rank.HERO, *RANK_AND_FILE)
_AURAS = attrgetter("auras")


class Stats(NamedTuple):
    move: int
    actions: int
    hearts: int
    capacity: int
    range: int
    """A monster's."""
    pools: dict[Attribute, Pool]
    abilities: frozenset[Ability]
    inflicts: tuple[Status, ...]
    immune: frozenset[Status]
    uniques: tuple[str, ...]
    ganged: bool
    gait: Gait

    @property
    def strength(self) -> int:
        """A monster's."""
        return self.pools[Attribute.STR].stars

    @property
    def armour(self) -> int:
        return self.pools[Attribute.ARM].stars


@lru_cache(256)
def gang_kinds(pack: Pack, gang: str | None, rank: Rank | None = None) -> frozenset[str]:
    kinds = pack.models.items()
    return frozenset(key for key, kind in kinds if kind.gang == gang and rank in (None, kind.rank))


def gang_mates(table: Table, model: Model) -> list[Model]:
    """The bonded monsters near enough to serve this elite (SD-159)."""
    own = profile(table, model)
    if own.rank is not Rank.ELITE or not own.gang:
        return []
    serving = gang_kinds(table.pack, own.gang, Rank.MINION) or gang_kinds(table.pack, own.gang)
    bonded = [m for m in table.world.models.values() if m.kind in serving and m.id != model.id]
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


def _surroundings(table: Table, model: Model, own: Profile) -> list[str]:
    """Plain loops, as nothing in the game runs more often."""
    world, pack, board = table.world, table.pack, board_of(table)
    here, monster, found = base(model.at, own.size), model.id[0] == "M", []
    for tile, key in _blessings(pack, board) if own.rank in BLESSED else ():
        if tile & here:
            found.append(key)
    for tile, card in world.lasting if model.id[0] != "S" else ():
        if board.tiles[tile] & here:
            found.append(f"{card}+" if monster else card)
    for other in filter(_AURAS, world.models.values()):
        found += [a for a in other.auras if _in_aura(table, model, other, pack.actions[a])]
    glows = _glows(pack, own.affinity) if monster else {}
    for point in world.points if glows else ():
        if point.kind in glows and board.within(squares(table, point), glows[point.kind]) & here:
            found.append(f"{point.kind}+")
    return found


def _belongings(table: Table, model: Model, own: Profile) -> list[str]:
    world, gear, seat = table.world, table.pack.gear, model.seat
    cards = world.heroes[seat].gear.values()
    worn = [f"{card}+" if gear[card].affinity in own.affinity else card for card in cards]
    pet = world.models.get(pet_tag(seat))
    return [*worn, f"{pet.kind}+"] if pet else worn


def stats(table: Table, model: Model) -> Stats:
    if type(table) is not Still:
        return _stats(table, model)
    if not (known := table.stats.get(model.id)):
        known = table.stats[model.id] = _stats(table, model)
    return known


def _stats(table: Table, model: Model) -> Stats:
    world, own = table.world, profile(table, model)
    sources = [boon.action for boon in model.boons] if model.boons else []
    sources += _surroundings(table, model, own)
    worn = _belongings(table, model, own) if own.rank is Rank.HERO else ()
    mates = [mate.kind for mate in gang_mates(table, model)] if own.gang else ()
    mighty = own.rank in RANK_AND_FILE
    inflicts = world.affliction if model.id[0] == "M" else ()
    return _merged(
        table.pack,
        model.kind,
        tuple(worn),
        tuple(sources),
        tuple(dict.fromkeys(mates)) if mates else (),
        tuple(model.statuses),
        min(world.might, 4) if mighty else 0,
        (*inflicts, world.mighty_status) if mighty and world.mighty_status else tuple(inflicts),
    )


@lru_cache(4096)
def _merged(
    pack: Pack,
    kind: str,
    worn: tuple[str, ...],
    effects: tuple[str, ...],
    mates: tuple[str, ...],
    statuses: tuple[Status, ...],
    might: int,
    inflicts: tuple[Status, ...],
) -> Stats:
    own, sources = pack.models[kind], (*worn, *dict.fromkeys(effects))
    added = [own.perks, *(pack.perks[key] for key in sources if key in pack.perks)]
    lent = [*added, *(pack.models[mate].perks for mate in mates)]
    line = own.ganged if mates and own.ganged else own.solo
    pools = dict.fromkeys(Attribute, Pool())
    pools[Attribute.STR] = Pool(stars=(line.strength if line else 0) + might // 2)
    pools[Attribute.ARM] = Pool(stars=own.armour + (might + 1) // 2)
    for perks in added:
        for attribute, text in perks.dice.items():
            pools[attribute] = pools[attribute].plus(read_pool(text))
    if own.rank not in (Rank.HERO, Rank.PET):
        for attribute, status in ((Attribute.STR, Status.HEX), (Attribute.ARM, Status.BANE)):
            pools[attribute] = Pool(stars=max(0, pools[attribute].stars - (status in statuses)))
    move = own.move + sum(perks.move for perks in added)
    actions = (line.actions if line else 0) + sum(perks.actions for perks in added)
    abilities = frozenset(ability for perks in lent for ability in perks.abilities)
    abilities |= {Ability.INSIGNIFICANT} if own.rank is Rank.CREEP else set()
    return Stats(
        move=(move + 1) // 2 if Status.SLOW in statuses else move,
        actions=actions - (Status.POISON in statuses and actions > 1),
        hearts=own.hearts + sum(perks.hearts for perks in added),
        capacity=sum(perks.capacity for perks in added),
        range=line.range if line else 0,
        pools=pools,
        abilities=abilities,
        inflicts=tuple(dict.fromkeys([*(s for p in lent for s in p.inflicts), *inflicts])),
        immune=frozenset(status for perks in lent for status in perks.immune),
        uniques=tuple(dict.fromkeys(key for perks in lent for key in perks.uniques)),
        ganged=bool(mates),
        gait=gait_of(own.size, abilities),
    )


def uniques(table: Table, model: Model) -> list[str]:
    """Those that it can use just now, overcharged if it is ganged."""
    own, actions = stats(table, model), table.pack.actions
    if Status.ICE in model.statuses or Ability.HUSHED in own.abilities:
        return []
    spent = table.world.heroes[model.seat].spent if model.in_party else model.spent
    keys = ((own.ganged and actions[key].overcharge) or key for key in own.uniques)
    return [key for key in keys if key not in spent]


def defense(table: Table, model: Model, needed: int, attribute: Attribute | None = None) -> Odds:
    """A party model's roll, with the attribute likeliest to hold unless one is named (SD-R15)."""
    own = stats(table, model)
    named = [attribute] if attribute and model.id == hero_tag(model.seat) else None
    options = (
        Odds(own.pools[each], Status.BANE in model.statuses, Ability.LUCKY in own.abilities)
        for each in named or profile(table, model).defends
    )
    return max(options, key=lambda odds: chance_of(table.pack.faces, odds, needed))


def hearts_left(table: Table, model: Model) -> int:
    return stats(table, model).hearts - model.wounds
