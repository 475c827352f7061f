"""What a player may lay on a card, in a fight or on the quest."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.amulet.content import Pack
from rules.amulet.powers import ability, potions
from rules.amulet.puzzle.shapes import PLAIN, Card, Shape, Spot, bits, fits, lay, read_shape
from rules.amulet.terms import HAUNTS, Bonus, Brew, Phase, Place, Power, Wear
from rules.amulet.world import SEAL, Fight, Laid, Table


class Kind(StrEnum):
    WEAPON = "weapon"
    ALLY = "ally"
    SPELL = "spell"
    AGILE = "agile"
    LOAN = "loan"
    SEAL = "seal"


class Usable(NamedTuple):
    """One token, and the right by which it is used."""

    id: str
    kind: Kind
    item: str
    shape: Shape
    group: str
    """A layout holds only so many of each group."""
    bonus: Bonus | None = None
    pierces: bool = False
    """It may cover shields."""
    weapon: str | None = None
    """The player's own weapon that it uses up."""
    power: Power | None = None
    """The ability behind a seal."""


@dataclass
class Puzzle:
    card: Card
    taken: int = 0
    """By the tokens of earlier quest actions."""
    seat: int = 0
    fight: Fight | None = None
    """None on a quest."""
    tokens: dict[str, Usable] = field(default_factory=dict)
    limits: dict[str, int] = field(default_factory=dict)

    def add(self, token: Usable, limit: int = 1) -> None:
        self.tokens[token.id], self.limits[token.group] = token, limit

    def fits(self, token: Usable, taken: int = 0) -> dict[Spot, int]:
        """Where it can lie, beside the squares that other tokens of the layout have taken."""
        taken |= self.taken
        within = self.card.weak if token.kind is Kind.SEAL else -1
        spots = fits(token.shape, self.card, token.pierces).items()
        return {spot: mask for spot, mask in spots if mask & within and not mask & taken}


def shape_of(pack: Pack, item: str) -> Shape:
    return read_shape(PLAIN) if item == SEAL else pack.tokens[item].shape


def squares_under(pack: Pack, laid: list[Laid] | tuple[Laid, ...]) -> int:
    return sum(bits(lay(shape_of(pack, each.item), each.spot)) for each in laid)


def _usable(pack: Pack, kind: Kind, item: str, *, pierces: bool = False) -> Usable:
    token, own = pack.tokens[item], item if kind in (Kind.WEAPON, Kind.AGILE) else None
    key = f"{kind}.{item}" if kind in (Kind.AGILE, Kind.LOAN) else item
    return Usable(key, kind, item, token.shape, kind, token.bonus, pierces, own)


def _add_spells(table: Table, puzzle: Puzzle) -> None:
    for spell, copies in sorted(Counter(table.world.players[puzzle.seat].spells).items()):
        for copy in range(copies):
            key = f"{spell}.{copy + 1}" if copy else spell
            puzzle.add(_usable(table.pack, Kind.SPELL, spell)._replace(id=key, group=spell), copies)


def ally_for(table: Table, seat: int, place: Place, phase: Phase) -> str | None:
    if phase is Phase.NIGHT:
        return None
    if place in HAUNTS:
        elite = place in table.world.upgraded or ability(table, seat, Power.ELITE_ALLIES, phase)
        return table.pack.ally(place, upgraded=bool(elite))
    priest = ability(table, seat, Power.DUNGEON_PRIEST, phase)
    return table.pack.ally(Place.ESTATE, upgraded=True) if priest else None


def damaged_elsewhere(table: Table, seat: int) -> list[str]:
    others = (player for other, player in enumerate(table.world.players) if other != seat)
    return [weapon for player in others for weapon in player.having(Wear.DAMAGED)]


def _add_seals(table: Table, puzzle: Puzzle, fight: Fight, spare: list[str]) -> None:
    seat = puzzle.seat
    seal = Usable(SEAL, Kind.SEAL, SEAL, shape_of(table.pack, SEAL), SEAL)
    for power in (Power.BLOOD_SEAL, Power.COIN_SEAL):
        tile = ability(table, seat, power, fight.phase)
        if tile and (power is Power.BLOOD_SEAL or table.world.players[seat].coins >= tile.amount):
            puzzle.add(seal._replace(id=power.value, group=power.value, power=power))
    if ability(table, seat, Power.WEAPON_SEAL, fight.phase):
        for weapon in spare:
            puzzle.add(seal._replace(id=f"{SEAL}.{weapon}", weapon=weapon, power=Power.WEAPON_SEAL))


def fight_puzzle(table: Table, seat: int, fight: Fight, card: Card | None = None) -> Puzzle:
    """`card` stands in for a monster that is not yet turned up."""
    pack, phase = table.pack, fight.phase
    puzzle = Puzzle(card or pack.foes[fight.monster].card, 0, seat, fight)
    pierces = bool(
        ability(table, seat, Power.PIERCE, phase)
        or (fight.place is Place.DUNGEON and ability(table, seat, Power.PIERCE_LEGENDS, phase))
    )
    for weapon in fight.weapons:
        puzzle.add(_usable(pack, Kind.WEAPON, weapon, pierces=pierces)._replace(group=weapon))
    if fight.ally:
        puzzle.add(_usable(pack, Kind.ALLY, fight.ally))
    _add_spells(table, puzzle)
    spare = [w for w in table.world.players[seat].having(Wear.READY) if w not in fight.weapons]
    _add_seals(table, puzzle, fight, spare)
    if held := potions(table, seat, Brew.AGILITY):
        for weapon in spare:
            puzzle.add(_usable(pack, Kind.AGILE, weapon, pierces=pierces), len(held))
    if held := potions(table, seat, Brew.RESOURCEFULNESS):
        for weapon in sorted({*fight.loans, *damaged_elsewhere(table, seat)}):
            puzzle.add(_usable(pack, Kind.LOAN, weapon), len(held))
    return puzzle


def quest_puzzle(table: Table, seat: int, origin: Place | None) -> Puzzle:
    """`origin` is the Castle, the Shack, or None at Night."""
    world, pack, player = table.world, table.pack, table.world.players[seat]
    assert world.quest
    puzzle = Puzzle(pack.quests[world.quest].card, squares_under(pack, world.on_quest), seat)
    ready = player.having(Wear.READY)
    worn = origin is not Place.SHACK and ability(table, seat, Power.WORN_QUEST)
    second = origin is Place.CASTLE and ability(table, seat, Power.SECOND_QUEST_WEAPON)
    for weapon in (player.having(Wear.DAMAGED) if worn else []) + ready:
        puzzle.add(_usable(pack, Kind.WEAPON, weapon), 2 if second else 1)
    _add_spells(table, puzzle)
    if held := potions(table, seat, Brew.AGILITY):
        for weapon in ready:
            puzzle.add(_usable(pack, Kind.AGILE, weapon), len(held))
    return puzzle
