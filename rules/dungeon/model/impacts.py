"""What an action or a move can come to, for forecasts. Models are named by their tags."""

from rules.core.engine.events import Impact
from rules.dungeon.model.terms import Status


class Moves(Impact, frozen=True):
    """Movement points spent."""


class Catches(Impact, frozen=True):
    """From the ground on the way."""

    harmful = True
    status: Status


class FiresTrap(Impact, frozen=True):
    harmful = True
    trap: str


class EntersTile(Impact, frozen=True):
    tile: int


class WinsRoll(Impact, frozen=True):
    """The first that is made: the action's own, or a defense against the attack in hand."""


class EndangersFriends(Impact, frozen=True):
    """The party models that an attack reaches."""

    harmful = True


class Hits(Impact, frozen=True):
    model: str


class Wounds(Impact, frozen=True):
    model: str


class Destroys(Impact, frozen=True):
    model: str


class ForcesShift(Impact, frozen=True):
    model: str


class Inflicts(Impact, frozen=True):
    status: Status


class ForcesMove(Impact, frozen=True):
    """The most squares that any model can be moved."""


class Heals(Impact, frozen=True):
    """The most wounds or statuses that any model can shed."""


class LeavesActions(Impact, frozen=True):
    """Action points unspent."""


class FacesAttacks(Impact, frozen=True):
    """Those that can reach the top Hero in the next Consul turn."""
