"""Lasting powers of heroes and claimed cards, and the rules of locations."""

from rules.core.packs.entries import Content, Id
from rules.kingdom.model.terms import Count, Kind, Points


class Power(Content, frozen=True, tag_field="power"):
    pass


class FlipNegatives(Power, frozen=True, tag="flip-negatives"):
    """AK-55"""


class RaiseNumeral(Power, frozen=True, tag="raise-numeral"):
    """AK-58"""


class TwoWay(Power, frozen=True, tag="two-way"):
    """AK-60"""


class ShrugWounds(Power, frozen=True, tag="shrug-wounds"):
    count: Count


class KindBonus(Power, frozen=True, tag="kind-bonus"):
    kind: Kind
    points: Points


class WorthItsNumber(Power, frozen=True, tag="worth-its-number"):
    """AK-79"""


class LowestOnly(Power, frozen=True, tag="lowest-only"):
    """AK-84: among the cards of this card's family."""


class Underdog(Power, frozen=True, tag="underdog"):
    """AK-80"""

    points: Points


class HalveRivalCoins(Power, frozen=True, tag="halve-rival-coins"):
    """AK-95"""


class KindStops(Power, frozen=True, tag="kind-stops"):
    """AK-78"""

    kind: Kind


class ExtraClaimCoins(Power, frozen=True, tag="extra-claim-coins"):
    """AK-93"""

    count: Count


class IgnoreLanding(Power, frozen=True, tag="ignore-landing"):
    """AK-101"""

    cost: Count


class RivalSteers(Power, frozen=True, tag="rival-steers"):
    """AK-103"""


class SkipStops(Power, frozen=True, tag="skip-stops"):
    """AK-104"""

    coins: Count


class CountsAs(Power, frozen=True, tag="counts-as"):
    """AK-99"""

    family: Id


class HealHalf(Power, frozen=True, tag="heal-half"):
    """AK-75"""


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
    pass


class MostCoins(LocationRule, frozen=True, tag="most-coins"):
    """AK-51"""

    points: Points


class MostOfKind(LocationRule, frozen=True, tag="most-of-kind"):
    """AK-R4"""

    kind: Kind
    points: Points


class FamilyRevalues(LocationRule, frozen=True, tag="family-revalues"):
    """AK-49"""

    family: Id
    needed: Count
    kind: Kind
    value: Points


AnyLocationRule = MostCoins | MostOfKind | FamilyRevalues
