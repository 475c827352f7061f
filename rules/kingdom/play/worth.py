"""What each claimed card is worth, and why that differs from its printed value (AK-R43)."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from rules.core.text.grammar import points, signed
from rules.kingdom.model.powers import (
    FamilyRevalues,
    FlipNegatives,
    KindBonus,
    LowestOnly,
    WorthItsNumber,
)
from rules.kingdom.model.terms import Kind
from rules.kingdom.model.world import Table

if TYPE_CHECKING:
    from rules.kingdom.model.content import Pack


class Why(Enum):
    FLIPPED = auto()
    REVALUED = auto()
    SET = auto()
    BONUS = auto()
    NOT_LOWEST = auto()


class Adjustment(NamedTuple):
    why: Why
    source: str
    """The hero or card that causes it; for REVALUED, the family."""
    change: int


class Worth(NamedTuple):
    card: str
    value: int
    adjustments: tuple[Adjustment, ...] = ()

    def becomes(self, value: int, why: Why, source: str) -> "Worth":
        if value == self.value:
            return self
        step = Adjustment(why, source, value - self.value)
        return Worth(self.card, value, (*self.adjustments, step))


def revaluations(table: Table) -> dict[Kind, FamilyRevalues]:
    """The kinds whose value a location replaces, as the piles stand (AK-49)."""
    world, pack = table.world, table.pack
    return {
        rule.kind: rule
        for _, rule in pack.location_rules(world.dungeon)
        if isinstance(rule, FamilyRevalues)
        and any(
            sum(pack.cards[card].family == rule.family for card in hero.pile) >= rule.needed
            for hero in world.heroes
        )
    }


def appraise(table: Table, seat: int) -> list[Worth]:
    """The seat's pile, card by card."""
    pack, hero = table.pack, table.world.heroes[seat]
    flips, bonuses = pack.powers(hero, FlipNegatives), pack.powers(hero, KindBonus)
    revalued = revaluations(table)
    sets = pack.empowered.get(WorthItsNumber, {})
    pile = []
    for card in hero.pile:
        face = pack.cards[card]
        worth = Worth(card, face.value)
        if card in sets:
            worth = worth.becomes(hero.pile.count(card), Why.SET, card)
        elif rule := revalued.get(face.kind):
            worth = worth.becomes(rule.value, Why.REVALUED, rule.family)
        elif flips:
            worth = worth.becomes(abs(face.value), Why.FLIPPED, flips[0][0])
        for source, bonus in bonuses:
            if bonus.kind is face.kind:
                worth = worth.becomes(worth.value + bonus.points, Why.BONUS, source)
        pile.append(worth)
    groups: dict[str, list[int]] = {}
    exclusive = pack.empowered.get(LowestOnly, {})
    for index, card in enumerate(hero.pile):
        if card in exclusive:
            groups.setdefault(pack.cards[card].family or card, []).append(index)
    for group in groups.values():  # AK-84, AK-R44
        for index in sorted(group, key=lambda index: pile[index].value)[1:]:
            pile[index] = pile[index].becomes(0, Why.NOT_LOWEST, pile[index].card)
    return pile


def cause(pack: "Pack", step: Adjustment) -> str:
    return f"{step.source.title()} rule" if step.why is Why.REVALUED else pack.name(step.source)


def reckoning(pack: "Pack", worth: Worth) -> str:
    """How the card comes to its value, as in "−2, Crown of Hubris −2"."""
    value = pack.cards[worth.card].value
    parts = [signed(value)]
    for step in worth.adjustments:
        value += step.change
        match step.why:
            case Why.NOT_LOWEST:
                return "not your lowest"
            case Why.FLIPPED:
                parts = [f"{signed(-value)} flipped to {signed(value)} by {cause(pack, step)}"]
            case Why.REVALUED:
                parts = [f"{signed(value)} by the {cause(pack, step)}"]
            case Why.SET:
                parts = [f"{signed(value)} in a set of {points(value)}"]
            case Why.BONUS:
                parts.append(f"{cause(pack, step)} {signed(step.change)}")
    return ", ".join(parts)
