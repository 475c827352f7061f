"""Where play stops for the fights and rewards that it went on without (AM-R5, AM-42)."""

from rules.amulet.fights import Strike
from rules.amulet.gems import CopyGem, Reward
from rules.core.engine.questions import Hold, Question


class OwnBusiness(Hold):
    """Before a player's turn."""

    seat: int

    def waits_for(self, ask: Question) -> bool:
        return isinstance(ask, Strike | Reward) and ask.seat == self.seat


class RewardsTaken(Hold):
    """At the end of a turn."""

    def waits_for(self, ask: Question) -> bool:
        return isinstance(ask, Reward) and not isinstance(ask, CopyGem)


class AllDone(Hold):
    """Before Night, and between its steps."""

    def waits_for(self, ask: Question) -> bool:
        return True
