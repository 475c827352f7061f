"""What each claimed card is worth, and why that differs from its printed value (AK-R43)."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.kingdom.model import powers
from rules.kingdom.model.bound import Position
from rules.kingdom.model.terms import Kind, Modifier


class Adjustment(NamedTuple):
    modifier: Modifier
    source: str
    """The hero, card or location that causes it."""
    change: int


class Worth(Struct, frozen=True):
    card: str
    base: int
    """The printed value, or what a set, a location or a flip has put in its place."""
    value: int
    adjustments: tuple[Adjustment, ...] = ()

    def adjusted(self, change: int, modifier: Modifier, source: str) -> "Worth":
        if not change:
            return self
        adjustments = (*self.adjustments, Adjustment(modifier, source, change))
        return Worth(self.card, self.base, self.value + change, adjustments)

    def rebased(self, base: int, modifier: Modifier, source: str) -> "Worth":
        return replace(self.adjusted(base - self.base, modifier, source), base=base)


def _revaluations(position: Position) -> dict[Kind, tuple[str, int]]:
    """By kind of card: the location that replaces its value as the piles stand, and the value."""
    world, pack = position.world, position.pack
    return {
        rule.kind: (location, rule.value)
        for location, rule in pack.location_rules(world.dungeon)
        if isinstance(rule, powers.FamilyRevalues)  # AK-49
        and any(
            sum(pack.cards[card].family == rule.family for card in hero.pile) >= rule.needed
            for hero in world.heroes
        )
    }


def pile_worths(position: Position, seat: int) -> list[Worth]:
    """The seat's pile, card by card."""
    pack, hero = position.pack, position.world.heroes[seat]
    flips = pack.powers_of(hero, powers.FlipNegatives)
    bonuses = pack.powers_of(hero, powers.KindBonus)
    revalued = _revaluations(position)
    pile: list[Worth] = []
    families: dict[str, list[int]] = {}
    for card in hero.pile:
        face = pack.cards[card]
        worth = Worth(card, face.value, face.value)
        if powers.WorthItsNumber() in face.powers:
            worth = worth.rebased(hero.pile.count(card), Modifier.SET, card)
        elif face.kind in revalued:
            location, value = revalued[face.kind]
            worth = worth.rebased(value, Modifier.REVALUED, location)
        elif flips:
            worth = worth.rebased(abs(face.value), Modifier.FLIPPED, flips[0][0])
        for source, bonus in bonuses:
            if bonus.kind is face.kind:
                worth = worth.adjusted(bonus.points, Modifier.BONUS, source)
        if powers.LowestOnly() in face.powers:
            families.setdefault(face.family or card, []).append(len(pile))
        pile.append(worth)
    for family in families.values():  # AK-84, AK-R44
        for index in sorted(family, key=lambda index: pile[index].value)[1:]:
            worth = pile[index]
            pile[index] = worth.adjusted(-worth.value, Modifier.NOT_LOWEST, worth.card)
    return pile
