"""A model's numbers as they stand: its card, and all that adds to it or takes away."""

from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.model.content import Pack
from rules.dungeon.model.dice import Odds, Pool, chance_of, read_pool
from rules.dungeon.model.influences import (
    all_surroundings,
    belongings,
    gang_mates,
    serving,
    surroundings,
)
from rules.dungeon.model.lookups import BOARDS, Still, profile
from rules.dungeon.model.map.board import Gait, gait_of
from rules.dungeon.model.terms import RANK_AND_FILE, Ability, Attribute, Rank, Status
from rules.dungeon.model.world import Model, Table, hero_tag


class Body(NamedTuple):
    """The stats that are asked of many models at once, and that few surroundings change."""

    hearts: int
    capacity: int
    immune: frozenset[Status]
    gait: Gait
    stealthy: bool
    small: bool


class Stats(NamedTuple):
    move: int
    actions: int
    range: int
    """A monster's."""
    pools: dict[Attribute, Pool]
    abilities: frozenset[Ability]
    inflicts: tuple[Status, ...]
    uniques: tuple[str, ...]
    ganged: bool
    body: Body

    @property
    def strength(self) -> int:
        """A monster's."""
        return self.pools[Attribute.STR].stars

    @property
    def armour(self) -> int:
        return self.pools[Attribute.ARM].stars


def stats(table: Table, model: Model) -> Stats:
    if type(table) is not Still:
        return _stats(table, model)
    if not (known := table.stats.get(model.id)):
        known = table.stats[model.id] = _stats(table, model)
        table.bodies[model.id] = known.body
    return known


def _stats(table: Table, model: Model) -> Stats:
    world, own = table.world, profile(table, model)
    sources = [boon.action for boon in model.boons] if model.boons else []
    sources += surroundings(table, model, own)
    mates = [mate.kind for mate in gang_mates(table, model)] if own.gang else ()
    mighty = own.rank in RANK_AND_FILE
    inflicts = world.affliction if model.id[0] == "M" else ()
    return _merged(
        table.pack,
        model.kind,
        belongings(table, model),
        tuple(sources),
        tuple(dict.fromkeys(mates)) if mates else (),
        model.statuses,
        min(world.might, 4) if mighty else 0,
        (*inflicts, world.mighty_status) if mighty and world.mighty_status else tuple(inflicts),
    )


def body(table: Table, model: Model) -> Body:
    """As in `stats`, but without a look round the model if nothing there could matter."""
    if type(table) is not Still:
        return _body(table, model)
    if not (known := table.bodies.get(model.id)):
        known = table.bodies[model.id] = _body(table, model)
    return known


def _body(table: Table, model: Model) -> Body:
    if not (printed := _steady_bodies(table.pack).get(model.kind)):
        return stats(table, model).body
    if not (model.boons or model.id[0] == "H"):
        return printed
    boons = tuple([boon.action for boon in model.boons]) if model.boons else ()
    return _merged(table.pack, model.kind, belongings(table, model), boons).body


@lru_cache(BOARDS)
def _steady_bodies(pack: Pack) -> dict[str, Body]:
    """Perks only add, so what all of them together leave alone is changed by none."""
    around = all_surroundings(pack)
    bodies = {kind: _merged(pack, kind).body for kind in pack.models}
    return {
        kind: printed
        for kind, printed in bodies.items()
        if _merged(pack, kind, (), around, (*serving(pack, kind),)).body == printed
    }


@lru_cache(4096)
def _merged(
    pack: Pack,
    kind: str,
    held: tuple[str, ...] = (),
    effects: tuple[str, ...] = (),
    mates: tuple[str, ...] = (),
    statuses: tuple[Status, ...] = (),
    might: int = 0,
    inflicts: tuple[Status, ...] = (),
) -> Stats:
    own, gear = pack.models[kind], pack.gear
    worn = (f"{k}+" if k in gear and gear[k].affinity in own.affinity else k for k in held)
    sources = (*worn, *dict.fromkeys(effects))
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
        range=line.range if line else 0,
        pools=pools,
        abilities=abilities,
        inflicts=tuple(dict.fromkeys([*(s for p in lent for s in p.inflicts), *inflicts])),
        uniques=tuple(dict.fromkeys(key for perks in lent for key in perks.uniques)),
        ganged=bool(mates),
        body=Body(
            hearts=own.hearts + sum(perks.hearts for perks in added),
            capacity=sum(perks.capacity for perks in added),
            immune=frozenset(status for perks in lent for status in perks.immune),
            gait=gait_of(own.size, abilities),
            stealthy=Ability.STEALTH in abilities,
            small=Ability.SMALL in abilities,
        ),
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
    return body(table, model).hearts - model.wounds
