"""A model's numbers as they stand: its card, and all that adds to it or takes away."""

from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.content import Pack
from rules.dungeon.dice import Odds, Pool, chance_of, read_pool
from rules.dungeon.map.board import Board, Gait, gait_of
from rules.dungeon.terms import (
    GANG_RANGE,
    RANK_AND_FILE,
    Ability,
    Affects,
    Attribute,
    Rank,
    Status,
)
from rules.dungeon.world import Model, Table, board_of, hero_tag, pet_tag, profile, squares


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


def gang_mates(table: Table, model: Model) -> list[Model]:
    """The bonded monsters near enough to serve this elite (SD-159)."""
    own, kinds = profile(table, model), table.pack.models
    if own.rank is not Rank.ELITE or not own.gang:
        return []
    bonded = [
        m for m in table.world.monsters if kinds[m.kind].gang == own.gang and m.id != model.id
    ]
    if any(kind.gang == own.gang and kind.rank is Rank.MINION for kind in kinds.values()):
        bonded = [mate for mate in bonded if kinds[mate.kind].rank is Rank.MINION]
    near = board_of(table).within(squares(table, model), GANG_RANGE) if bonded else 0
    return [mate for mate in bonded if near & squares(table, mate)]


@lru_cache(32)
def _blessings(pack: Pack, board: Board) -> list[tuple[int, str]]:
    """Each blessed tile's squares, and the terrain that blesses it."""
    blessed = [
        (key, board.marked(each.sign)) for key, each in pack.terrain.items() if each.blessing
    ]
    return [(tile, key) for key, marked in blessed for tile in board.tiles if tile & marked]


def _surroundings(table: Table, model: Model) -> list[str]:
    world, pack, board = table.world, table.pack, board_of(table)
    own, here, party = profile(table, model), squares(table, model), model.in_party
    found = []
    if own.rank in (Rank.HERO, *RANK_AND_FILE):
        found += [key for tile, key in _blessings(pack, board) if tile & here]
    if own.rank is not Rank.POINT:
        found += [card + "+" * (not party) for t, card in world.lasting if board.tiles[t] & here]
    for other in [other for other in world.models.values() if other.auras]:
        for aura in other.auras:
            action, source = pack.actions[aura], squares(table, other)
            friendly = action.affects is not Affects.ENEMIES
            reaches = action.affects is Affects.BOTH or friendly == (other.in_party == party)
            if reaches and board.within(source, action.size) & here and board.sees(source, here):
                found.append(aura)
    for point in world.points if model.id[0] == "M" else ():
        glow = profile(table, point).emanates
        near = glow and glow.perks and glow.affinity in own.affinity
        if glow and near and board.within(squares(table, point), glow.range) & here:
            found.append(f"{point.kind}+")
    return found


def _belongings(table: Table, model: Model) -> list[str]:
    world, affinity = table.world, profile(table, model).affinity
    cards = world.heroes[model.seat].gear.values()
    worn = [card + "+" * (table.pack.gear[card].affinity in affinity) for card in cards]
    pet = world.models.get(pet_tag(model.seat))
    return [*worn, f"{pet.kind}+"] if pet else worn


def stats(table: Table, model: Model) -> Stats:
    world, own = table.world, profile(table, model)
    sources = dict.fromkeys([*(boon.action for boon in model.boons), *_surroundings(table, model)])
    worn = _belongings(table, model) if own.rank is Rank.HERO else []
    mates = dict.fromkeys(mate.kind for mate in gang_mates(table, model))
    mighty = own.rank in RANK_AND_FILE
    inflicts = [*world.affliction] if model.id[0] == "M" else []
    inflicts += [world.mighty_status] if mighty and world.mighty_status else []
    return _merged(
        table.pack,
        model.kind,
        (*worn, *sources),
        tuple(mates),
        frozenset(model.statuses),
        min(world.might, 4) * mighty,
        tuple(inflicts),
    )


@lru_cache(4096)
def _merged(
    pack: Pack,
    kind: str,
    sources: tuple[str, ...],
    mates: tuple[str, ...],
    statuses: frozenset[Status],
    might: int,
    inflicts: tuple[Status, ...],
) -> Stats:
    own = pack.models[kind]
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
