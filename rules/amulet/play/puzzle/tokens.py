"""What a player may lay on a card, in a fight or on the quest."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.amulet.model.abilities import potions, usable_tile
from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack
from rules.amulet.model.shapes import PLAIN, Card, Shape, Spot, bits, fits, lay, read_shape
from rules.amulet.model.terms import HAUNTS, Ability, Bonus, Brew, Phase, Place, Wear
from rules.amulet.model.world import SEAL, Fight, Laid


class TokenKind(StrEnum):
    WEAPON = "weapon"
    ALLY = "ally"
    SPELL = "spell"
    AGILE = "agile"
    LOAN = "loan"
    SEAL = "seal"

    @property
    def free(self) -> bool:
        """Laying it spends no spell, potion or ability."""
        return self in (TokenKind.WEAPON, TokenKind.ALLY)


class PuzzleToken(NamedTuple):
    """One token, and the right by which it is used."""

    id: str
    kind: TokenKind
    item: str
    shape: Shape
    group: str
    bonus: Bonus | None = None
    pierces: bool = False
    """It may cover shields."""
    weapon: str | None = None
    """The player's own weapon that it uses up."""
    ability: Ability | None = None
    """The one that puts it on offer, if the player has it."""
    copy: int = 1
    """Counts the copies of a spell."""
    limit: int = 1
    """A layout holds only so many tokens of its group."""


@dataclass
class Puzzle:
    card: Card
    taken: int = 0
    """By the tokens of earlier quest actions."""
    seat: int = 0
    fight: Fight | None = None
    """None on a quest."""
    tokens: dict[str, PuzzleToken] = field(default_factory=dict)

    def add(self, token: PuzzleToken, limit: int = 1) -> None:
        self.tokens[token.id] = token._replace(limit=limit)

    def fits(self, token: PuzzleToken, taken: int = 0) -> dict[Spot, int]:
        """Where it can lie, beside the squares that other tokens of the layout have taken."""
        taken |= self.taken
        within = self.card.weak if token.kind is TokenKind.SEAL else -1
        spots = fits(token.shape, self.card, token.pierces).items()
        return {spot: mask for spot, mask in spots if mask & within and not mask & taken}


def shape_of(pack: Pack, item: str) -> Shape:
    return read_shape(PLAIN) if item == SEAL else pack.tokens[item].shape


def squares_under(pack: Pack, laid: list[Laid] | tuple[Laid, ...]) -> int:
    return sum(bits(lay(shape_of(pack, each.item), each.spot)) for each in laid)


def _token(pack: Pack, kind: TokenKind, item: str, *, pierces: bool = False) -> PuzzleToken:
    token, own = pack.tokens[item], item if kind in (TokenKind.WEAPON, TokenKind.AGILE) else None
    key = f"{kind}.{item}" if kind in (TokenKind.AGILE, TokenKind.LOAN) else item
    return PuzzleToken(key, kind, item, token.shape, kind, token.bonus, pierces, own)


def _add_spells(position: Position, puzzle: Puzzle) -> None:
    phase = puzzle.fight.phase if puzzle.fight else None
    pierces = bool(usable_tile(position, puzzle.seat, Ability.SPELLS_PIERCE, phase))
    for spell, copies in sorted(Counter(position.world.players[puzzle.seat].spells).items()):
        first = _token(position.pack, TokenKind.SPELL, spell, pierces=pierces)._replace(group=spell)
        puzzle.add(first, copies)
        for copy in range(2, copies + 1):
            puzzle.add(first._replace(id=f"{spell}.{copy}", copy=copy), copies)


def ally_for(position: Position, seat: int, place: Place, phase: Phase) -> str | None:
    if phase is Phase.NIGHT:
        return None
    if place in HAUNTS:
        elite = usable_tile(position, seat, Ability.ELITE_ALLIES, phase)
        return position.pack.ally(place, upgraded=place in position.world.upgraded or bool(elite))
    priest = usable_tile(position, seat, Ability.DUNGEON_PRIEST, phase)
    return position.pack.ally(Place.ESTATE, upgraded=True) if priest else None


def damaged_elsewhere(position: Position, seat: int) -> list[str]:
    others = (player for other, player in enumerate(position.world.players) if other != seat)
    return [weapon for player in others for weapon in player.having(Wear.DAMAGED)]


def _add_seals(position: Position, puzzle: Puzzle, fight: Fight, spare: list[str]) -> None:
    seat, coins = puzzle.seat, position.world.players[puzzle.seat].coins
    seal = PuzzleToken(SEAL, TokenKind.SEAL, SEAL, shape_of(position.pack, SEAL), SEAL)
    for ability in (Ability.BLOOD_SEAL, Ability.COIN_SEAL):
        tile = usable_tile(position, seat, ability, fight.phase)
        if tile and (ability is Ability.BLOOD_SEAL or coins >= tile.amount):
            puzzle.add(seal._replace(id=ability.value, group=ability.value, ability=ability))
    if usable_tile(position, seat, Ability.WEAPON_SEAL, fight.phase):
        seal = seal._replace(ability=Ability.WEAPON_SEAL)
        for weapon in spare:
            puzzle.add(seal._replace(id=f"{SEAL}.{weapon}", weapon=weapon))


def piercing(fight: Fight) -> list[Ability]:
    """The abilities that would let weapons cover shields in this fight."""
    against_legend = [Ability.PIERCE_LEGENDS] if fight.place is Place.DUNGEON else []
    return [Ability.PIERCE, *against_legend]


def fight_puzzle(position: Position, seat: int, fight: Fight, card: Card | None = None) -> Puzzle:
    """`card` stands in for a monster that is not yet turned up."""
    pack, phase = position.pack, fight.phase
    puzzle = Puzzle(card or pack.foes[fight.monster].card, 0, seat, fight)
    pierces = any(usable_tile(position, seat, each, phase) for each in piercing(fight))
    for weapon in fight.weapons:
        puzzle.add(_token(pack, TokenKind.WEAPON, weapon, pierces=pierces)._replace(group=weapon))
    if fight.ally:
        ally = _token(pack, TokenKind.ALLY, fight.ally)
        if fight.place is Place.DUNGEON:
            ally = ally._replace(ability=Ability.DUNGEON_PRIEST)
        elif fight.place not in position.world.upgraded:
            ally = ally._replace(ability=Ability.ELITE_ALLIES)
        puzzle.add(ally)
    _add_spells(position, puzzle)
    spare = [w for w in position.world.players[seat].having(Wear.READY) if w not in fight.weapons]
    _add_seals(position, puzzle, fight, spare)
    if held := potions(position, seat, Brew.AGILITY):
        for weapon in spare:
            puzzle.add(_token(pack, TokenKind.AGILE, weapon, pierces=pierces), len(held))
    if held := potions(position, seat, Brew.RESOURCEFULNESS):
        for weapon in sorted({*fight.loans, *damaged_elsewhere(position, seat)}):
            puzzle.add(_token(pack, TokenKind.LOAN, weapon), len(held))
    return puzzle


def quest_puzzle(position: Position, seat: int, origin: Place | None) -> Puzzle:
    """`origin` is the Castle, the Shack, or None at Night."""
    world, pack, player = position.world, position.pack, position.world.players[seat]
    assert world.quest
    puzzle = Puzzle(pack.quests[world.quest].card, squares_under(pack, world.on_quest), seat)
    ready = player.having(Wear.READY)
    worn = origin is not Place.SHACK and usable_tile(position, seat, Ability.WORN_QUEST)
    second = origin is Place.CASTLE and usable_tile(position, seat, Ability.SECOND_QUEST_WEAPON)
    for weapon in (player.having(Wear.DAMAGED) if worn else []) + ready:
        ability = None if weapon in ready else Ability.WORN_QUEST
        token = _token(pack, TokenKind.WEAPON, weapon)._replace(ability=ability)
        puzzle.add(token, 2 if second else 1)
    _add_spells(position, puzzle)
    if held := potions(position, seat, Brew.AGILITY):
        for weapon in ready:
            puzzle.add(_token(pack, TokenKind.AGILE, weapon), len(held))
    return puzzle
