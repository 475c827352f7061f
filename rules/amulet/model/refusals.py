"""Why a draft is not accepted. Each member's value is the rule that says so."""

from enum import Enum, unique

from msgspec import Struct

from rules.core.engine.refusals import Illegal


@unique
class BadDraft(Enum):
    UNREADABLE_LAYOUT = "AM-65"
    NOT_ON_OFFER = "AM-62"
    NO_WEAPON_ON_QUEST = "AM-82"
    TOO_FEW_HEALTH_POTIONS = "AM-130"
    NO_RICHES = "AM-127"
    NO_DURABILITY = "AM-124"
    CANNOT_MEND = "AM-137"
    UNREADABLE_TRADE = "AM-172"
    GOODS_NOT_HELD = "AM-173"


@unique
class Fault(Enum):
    OFF_THE_CARD = "AM-R10"
    ON_A_SHIELD = "AM-68"
    GUARD_ON_WEAK_SPOT = "AM-69"
    EDGE_OFF_BORDER = "AM-70"
    OVERLAP = "AM-66"
    SEAL_OFF_WEAK_SPOT = "AM-R21"
    TOO_MANY_IN_FIGHT = "AM-62"
    TOO_MANY_ON_QUEST = "AM-82"


class BadToken(Struct, frozen=True):
    item: str
    fault: Fault


def illegal(reason: BadDraft | BadToken) -> Illegal:
    return Illegal(reason, reason.fault.value if isinstance(reason, BadToken) else reason.value)
