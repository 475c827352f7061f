"""A model's numbers as they stand: its card, and all that adds to it or takes away."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.dungeon.model import terms
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Action, Perks, Profile
from rules.dungeon.model.dice import Odds, Pool, chance_of, read_pool
from rules.dungeon.model.lookups import BOARDS, board_of, profile, squares
from rules.dungeon.model.map.board import Board, Gait, gait_of
from rules.dungeon.model.map.squares import union
from rules.dungeon.model.pack import Pack, PerksId
from rules.dungeon.model.terms import Ability, Affects, Attribute, Rank, Status
from rules.dungeon.model.world import Boon, Model, Piece, pet_tag

BLESSED = (Rank.HERO, *terms.RANK_AND_FILE)
BRUISING = Perks(dice={Attribute.STR: "+1"})


@lru_cache(256)
def gang_kinds(pack: Pack, gang: str | None, rank: Rank | None = None) -> frozenset[str]:
    kinds = pack.models.items()
    return frozenset(key for key, kind in kinds if kind.gang == gang and rank in (None, kind.rank))


def gang_mates(position: Position, model: Model) -> list[Model]:
    """The bonded monsters near enough to serve it, if it is an elite (SD-159)."""
    pack, own = position.pack, profile(position, model)
    if own.rank is not Rank.ELITE or not own.gang:
        return []
    kinds = gang_kinds(pack, own.gang, Rank.MINION) or gang_kinds(pack, own.gang)
    near = board_of(position).within(squares(position, model), terms.GANG_RANGE)
    return [
        mate
        for mate in position.world.models.values()
        if mate.kind in kinds and mate.id != model.id and near & squares(position, mate)
    ]


def concerns(action: Action, user: Model, other: Model) -> bool:
    """Whether the other is on a side that the action affects."""
    friend = user.in_party == other.in_party
    return action.affects is Affects.BOTH or friend != (action.affects is Affects.ENEMIES)


@lru_cache(BOARDS)
def blessed_squares(pack: Pack, board: Board) -> dict[str, int]:
    """By terrain. A blessing never leaves its tile (SD-218)."""
    found = {}
    for key, terrain in pack.terrain.items():
        if terrain.blessing:
            marks, reach = board.marked(terrain.sign), terrain.reach
            found[key] = union(
                tile if reach is None else tile & board.within(tile & marks, reach)
                for tile in board.tiles
                if tile & marks
            )
    return found


@lru_cache(256)
def _emanations(pack: Pack, kind: str) -> dict[str, int]:
    """The kinds of point that lend perks to such a monster, and their ranges."""
    glows = {key: point.emanates for key, point in pack.models.items() if point.emanates}
    affinity = pack.models[kind].affinity
    return {key: g.range for key, g in glows.items() if g.perks and g.affinity in affinity}


def _surroundings(position: Position, model: Model, own: Profile) -> tuple[PerksId, ...]:
    world, pack, board = position.world, position.pack, board_of(position)
    here = squares(position, model)
    found: list[PerksId] = []
    if own.rank in BLESSED:
        for terrain, blessed in blessed_squares(pack, board).items():
            if blessed & here:
                found.append((terrain, "blessing"))
    for tile, card in world.lasting:
        if board.tiles[tile] & here and model.piece is not Piece.POINT:
            found.append((card, "party" if model.in_party else "monsters"))
            kin = pack.explore[card].kin
            if model.piece is Piece.HERO and (not kin or own.kin in kin):
                found.append((card, "heroes"))
    for user in world.models.values():
        if not user.auras:
            continue
        for key in user.auras:
            aura, there = pack.actions[key], squares(position, user)
            near = board.within(there, aura.size) & here
            if near and concerns(aura, user, model) and board.sees(there, here):
                found.append((key, "boon"))
    if model.piece is Piece.MONSTER and (reaches := _emanations(pack, model.kind)):
        for point in world.points:
            steps = reaches.get(point.kind)
            if steps is not None and board.within(squares(position, point), steps) & here:
                found.append((point.kind, "emanates"))
    return tuple(found)


def _belongings(position: Position, hero: Model) -> Iterator[PerksId]:
    """Its equipment, its pet and its invaders."""
    world, own, seat = position.world, profile(position, hero), hero.seat
    invaders = dict.fromkeys(world.roster[tag] for tag in hero.invaders)
    yield from ((kind, "invades") for kind in invaders)
    smothered = [position.pack.models[kind].smothers for kind in invaders]
    worn = (card for slot, card in world.heroes[seat].gear.items() if slot not in smothered)
    for card in (*worn, *world.heroes[seat].borrowed):
        yield card, "attuned" if position.pack.gear[card].attunes(own) else "perks"
    if pet := world.models.get(pet_tag(seat)):
        yield pet.kind, "grants"


class Stats(NamedTuple):
    hearts: int
    capacity: int
    move: int
    actions: int
    range: int
    """A monster's."""
    pools: dict[Attribute, Pool]
    abilities: frozenset[Ability]
    inflicts: tuple[Status, ...]
    pulls: int
    offense: Pool
    defense: Pool
    """What a party model adds to every such roll."""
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


class CachedPosition(Position):
    """One that nothing changes while it is studied, so each model's stats are found only once."""

    def __init__(self, position: Position) -> None:
        super().__init__(position.world, position.pack)
        self.stats: dict[str, Stats] = {}
        if isinstance(position, CachedPosition):
            self.stats = position.stats


def stats(position: Position, model: Model) -> Stats:
    if not isinstance(position, CachedPosition):
        return _stats(position, model)
    if model.id not in position.stats:
        position.stats[model.id] = _stats(position, model)
    return position.stats[model.id]


def _stats(position: Position, model: Model) -> Stats:
    world, own, piece = position.world, profile(position, model), model.piece
    held = tuple(_belongings(position, model)) if piece is Piece.HERO else ()
    around = _surroundings(position, model, own)
    mates = tuple(mate.kind for mate in gang_mates(position, model)) if own.gang else ()
    inflicts = tuple(world.affliction) if piece is Piece.MONSTER else ()
    might = 0
    if own.rank in terms.RANK_AND_FILE:
        might = world.might
        if world.mighty_status:
            inflicts += (world.mighty_status,)
    merged = _merged(
        position.pack, model.kind, model.statuses, held, model.boons, around, mates, might, inflicts
    )
    return merged._replace(move=0) if model.bound else merged


@lru_cache(4096)
def _merged(
    pack: Pack,
    kind: str,
    statuses: tuple[Status, ...],
    held: tuple[PerksId, ...],
    boons: tuple[Boon, ...],
    around: tuple[PerksId, ...],
    mates: tuple[str, ...],
    might: int,
    inflicts: tuple[Status, ...],
) -> Stats:
    own = pack.models[kind]
    effects = dict.fromkeys([*((boon.action, "boon") for boon in boons), *around])
    added = [own.perks, *(pack.perks[key] for key in (*held, *effects) if key in pack.perks)]
    if mates and own.in_gang:
        added.append(own.in_gang)
    lent = [*added, *(pack.models[mate].perks for mate in mates)]
    if mates and any(Ability.BRUISER in perks.abilities for perks in lent):
        added.append(BRUISING)
    line = own.ganged if mates and own.ganged else own.solo
    pools = {attribute: Pool(stars=terms.MIGHT[:might].count(attribute)) for attribute in Attribute}
    pools[Attribute.STR] = pools[Attribute.STR].plus(Pool(stars=line.strength if line else 0))
    pools[Attribute.ARM] = pools[Attribute.ARM].plus(Pool(stars=own.armour))
    for perks in added:
        for attribute, text in perks.dice.items():
            pools[attribute] = pools[attribute].plus(read_pool(text))
    attack, guard = sum(p.offense for p in added), sum(p.defense for p in added)
    if own.rank not in (Rank.HERO, Rank.PET):
        changes = (Attribute.STR, attack, Status.HEX), (Attribute.ARM, guard, Status.BANE)
        for attribute, gained, status in changes:
            lost = 1 if status in statuses else 0
            pools[attribute] = Pool(stars=max(0, pools[attribute].stars + gained - lost))
    move = own.move + sum(perks.move for perks in added)
    actions = (line.actions if line else 0) + sum(perks.actions for perks in added)
    abilities = frozenset(ability for perks in lent for ability in perks.abilities)
    return Stats(
        hearts=own.hearts + sum(perks.hearts for perks in added),
        capacity=sum(perks.capacity for perks in added),
        move=(move + 1) // 2 if Status.SLOW in statuses or Ability.LADEN in abilities else move,
        actions=actions - 1 if Status.POISON in statuses and actions > 1 else actions,
        range=line.range if line else 0,
        pools=pools,
        abilities=abilities | {Ability.INSIGNIFICANT} if own.rank is Rank.CREEP else abilities,
        inflicts=tuple(dict.fromkeys([*(s for p in lent for s in p.inflicts), *inflicts])),
        pulls=max(perks.pulls for perks in lent),
        offense=Pool(stars=attack),
        defense=Pool(stars=guard),
        immune=frozenset(status for perks in lent for status in perks.immune),
        uniques=tuple(dict.fromkeys(key for perks in lent for key in perks.uniques)),
        ganged=bool(mates),
        gait=gait_of(own.size, abilities),
    )


@lru_cache(256)
def _lendable(pack: Pack, gang: str | None) -> frozenset[Ability]:
    """All that a monster of this gang might have without its own card saying so."""
    lent = [perks for (_, field), perks in pack.perks.items() if field != "perks"]
    lent += [pack.models[mate].perks for mate in gang_kinds(pack, gang) if gang]
    return frozenset([Ability.INSIGNIFICANT, *(each for perks in lent for each in perks.abilities)])


def has_ability(position: Position, model: Model, ability: Ability) -> bool:
    """Asked of every target in reach, so it spares a monster's stats where it can."""
    own = profile(position, model)
    if model.in_party or ability in _lendable(position.pack, own.gang):
        return ability in stats(position, model).abilities
    return ability in own.perks.abilities


def uniques(position: Position, model: Model) -> list[str]:
    """Those that it can use just now, overcharged if it is ganged."""
    own, actions = stats(position, model), position.pack.actions
    if Status.ICE in model.statuses or Ability.HUSHED in own.abilities:
        return []
    spent = position.world.heroes[model.seat].spent if model.in_party else model.spent
    keys = ((own.ganged and actions[key].overcharge) or key for key in own.uniques)
    stuck = {True: Ability.STUCK_RED, False: Ability.STUCK_BLUE}
    return [k for k in keys if k not in spent and stuck[actions[k].offensive] not in own.abilities]


def defense(position: Position, model: Model, needed: int, named: Attribute | None = None) -> Odds:
    """A party model's roll, with the attribute likeliest to hold unless one is named (SD-R15)."""
    own = stats(position, model)
    attributes = profile(position, model).defends
    if named and model.piece is Piece.HERO:
        attributes = (named,)
    dulled, lucky = Status.BANE in model.statuses, Ability.LUCKY in own.abilities
    retry = Ability.STEADFAST in own.abilities and not lucky
    options = (
        Odds(own.pools[attribute].plus(own.defense), dulled, lucky, retry=retry)
        for attribute in attributes
    )
    return max(options, key=lambda odds: chance_of(position.pack.faces, odds, needed))


def hearts_left(position: Position, model: Model) -> int:
    return stats(position, model).hearts - model.wounds


def actions_left(position: Position, model: Model) -> int:
    turn = position.world.turn
    return 0 if turn.running else max(0, stats(position, model).actions - turn.acted)


def can_drink(position: Position, model: Model) -> bool:
    turn = position.world.turn
    if model.piece is not Piece.HERO or turn.drank_again:
        return False
    return not turn.drank or Ability.POTION_MASTER in stats(position, model).abilities


def can_run(position: Position, model: Model) -> bool:
    turn = position.world.turn
    return not (turn.acted or turn.running or turn.grounded or Status.KNOCKDOWN in model.statuses)


def movement_left(position: Position, model: Model, *, running: bool = False) -> int:
    """For the model that is activating; with `running`, if it were to Run (SD-R38, SD-R39)."""
    turn = position.world.turn
    if turn.grounded or Status.KNOCKDOWN in model.statuses:
        return 0
    move = stats(position, model).move
    return max(0, (2 * move if running or turn.running else move) - turn.moved)
