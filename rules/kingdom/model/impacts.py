"""What a choice can come to. The mover is the hero whose score the forecast gives.

A queued move is played only if these are unchanged, so they hold nothing that its line leaves out.
"""

from rules.core.engine.events import Event, Impact
from rules.kingdom.model.terms import Kind, Modifier, Token


class ScoreChange(Impact, frozen=True):
    """In the mover's running score."""


class TokenChange(Impact, frozen=True):
    seat: int
    token: Token
    source: str | None = None
    """The card or hero behind it, or None for the net change."""


class Claims(Impact, frozen=True):
    """Copies of a card that a seat claims."""

    seat: int
    card: str


class ClaimedPoints(Impact, frozen=True):
    """What a copy of this card scores once the mover has claimed it; with None, all the claims."""

    card: str | None = None


class ClaimedBase(Impact, frozen=True):
    """That copy's `Worth.base`."""

    card: str


class Adjusted(Impact, frozen=True):
    """The points that a modifier adds to a card that the mover claims."""

    card: str
    modifier: Modifier
    source: str


class SideEffect(Impact, frozen=True):
    """The points that a modifier newly adds to the mover's older cards of a kind, or tokens."""

    modifier: Modifier
    source: str
    kind: Kind | None = None


class HeldPoints(Impact, frozen=True):
    """What a card was scoring before it left a seat's pile."""

    seat: int
    card: str


class Happens(Impact, frozen=True):
    """An event that a forecast mentions. Its tile is 0, unless the tile is mentioned too."""

    event: Event
