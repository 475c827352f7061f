"""Lasting powers of heroes and claimed cards, and the rules of locations."""

from rules.core.packs.entries import Content, Id
from rules.kingdom.model.terms import Count, Kind, Points


class Power(Content, frozen=True, tag_field="power"):
    """Something that stays true for a hero, or for whoever has claimed a card."""


class FlipNegatives(Power, frozen=True, tag="flip-negatives"):
    """Your cards with a negative value score it as positive (AK-55)."""


class RaiseNumeral(Power, frozen=True, tag="raise-numeral"):
    """You may add 1 to a number on each Action card that you play (AK-58)."""


class TwoWay(Power, frozen=True, tag="two-way"):
    """Every Action card of yours has both arrows (AK-60)."""


class ShrugWounds(Power, frozen=True, tag="shrug-wounds"):
    """Some of your wounds cost no points."""

    count: Count
    """How many wounds are free."""


class KindBonus(Power, frozen=True, tag="kind-bonus"):
    """Each of your cards of a type scores more, or less."""

    kind: Kind
    """The type of card."""
    points: Points
    """What is added to each."""


class WorthItsNumber(Power, frozen=True, tag="worth-its-number"):
    """Each copy of this card scores as many points as you have copies (AK-79)."""


class LowestOnly(Power, frozen=True, tag="lowest-only"):
    """Of your cards in this card's family, only the lowest scores (AK-84)."""


class Underdog(Power, frozen=True, tag="underdog"):
    """At the very end, score for each player who is ahead of you (AK-80)."""

    points: Points
    """For each such player."""


class HalveRivalCoins(Power, frozen=True, tag="halve-rival-coins"):
    """Your rivals' coins score half (AK-95)."""


class KindStops(Power, frozen=True, tag="kind-stops"):
    """Every card of a type has STOP for you (AK-78)."""

    kind: Kind
    """The type of card."""


class ExtraClaimCoins(Power, frozen=True, tag="extra-claim-coins"):
    """Gain coins for each card after the first that is claimed in any turn (AK-93)."""

    count: Count
    """The coins for each."""


class IgnoreLanding(Power, frozen=True, tag="ignore-landing"):
    """You may pay to ignore what landing on a card does (AK-101)."""

    cost: Count
    """The coins that it takes."""


class RivalSteers(Power, frozen=True, tag="rival-steers"):
    """Whenever you could choose a direction, the next player does (AK-103)."""


class SkipStops(Power, frozen=True, tag="skip-stops"):
    """You may skip a STOP card, which then takes no step (AK-104)."""

    coins: Count
    """What each skip pays you."""


class CountsAs(Power, frozen=True, tag="counts-as"):
    """You count as a card in the ring, for a `wound` with `per` (AK-99)."""

    family: Id
    """The family that you count as."""


class HealHalf(Power, frozen=True, tag="heal-half"):
    """You may discard this card to heal half your wounds (AK-75)."""


AnyPower = (
    FlipNegatives
    | RaiseNumeral
    | TwoWay
    | ShrugWounds
    | KindBonus
    | WorthItsNumber
    | LowestOnly
    | Underdog
    | HalveRivalCoins
    | KindStops
    | ExtraClaimCoins
    | IgnoreLanding
    | RivalSteers
    | SkipStops
    | CountsAs
    | HealHalf
)


class LocationRule(Content, frozen=True, tag_field="rule"):
    """What a location changes in the final scoring."""


class MostCoins(LocationRule, frozen=True, tag="most-coins"):
    """A bonus for the most coins, to all who tie for it (AK-51)."""

    points: Points
    """The bonus."""


class MostOfKind(LocationRule, frozen=True, tag="most-of-kind"):
    """A bonus for the most cards of a type, to all who tie for it (AK-R4)."""

    kind: Kind
    """The type of card."""
    points: Points
    """The bonus."""


class FamilyRevalues(LocationRule, frozen=True, tag="family-revalues"):
    """If one hero has enough of a family, everyone's cards of a type change value (AK-49)."""

    family: Id
    """The family that is counted."""
    needed: Count
    """How many of it one hero needs."""
    kind: Kind
    """The type of card that changes."""
    value: Points
    """What each is then worth."""


AnyLocationRule = MostCoins | MostOfKind | FamilyRevalues
