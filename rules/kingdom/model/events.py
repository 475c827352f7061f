"""What can happen. A `source` is the id of the card or hero whose ability did it.

play/happenings.py gathers events for text/events.py to word and for the animation to show, and
play/impacts.py counts those that a forecast should mention. All pass over a kind that they do not
know.
"""

from rules.core.engine.events import Event, SeatEvent
from rules.kingdom.model.terms import Kind, Token, Way


class ChoseFirst(SeatEvent, frozen=True):
    first: int


class HeroPlaced(SeatEvent, frozen=True):
    tile: int


class DayBegan(Event, frozen=True):
    day: int
    first: int


class DayEnded(Event, frozen=True):
    day: int


class Played(SeatEvent, frozen=True):
    action: str
    way: Way | None
    raised: bool
    checksum: int | None = None
    """`World.holdings_checksum` as the card was played."""
    numeral: int = 0
    """Which of the card's numbers is raised, if one is."""

    @property
    def raising(self) -> int | None:
        return self.numeral if self.raised else None


class Steered(SeatEvent, frozen=True):
    way: Way


class Entered(SeatEvent, frozen=True):
    """The hero moved onto a card."""

    tile: int


class Skipped(SeatEvent, frozen=True):
    card: str


class Landed(SeatEvent, frozen=True):
    tile: int
    card: str
    stopped: bool
    """A STOP cut the move short."""


class Halted(SeatEvent, frozen=True):
    """The move ended on no card."""

    tile: int


class Coins(SeatEvent, frozen=True):
    change: int
    source: str


class Wounds(SeatEvent, frozen=True):
    change: int
    source: str


class Lacked(SeatEvent, frozen=True):
    """The hero had fewer coins, wounds or cards than an effect would have taken (AK-29)."""

    token: Token | None
    source: str
    kind: Kind | None = None
    """Of card, if it is not a token that was lacking."""


class FoundNone(SeatEvent, frozen=True):
    """The ring had nothing for an effect to give: no card of a kind, or no coins on the card."""

    kind: Kind | None
    source: str


class EarnedCards(SeatEvent, frozen=True):
    """Extra Action cards, to be drawn as the turn ends. None if the day's limit is reached."""

    count: int
    source: str


class EarnedTurn(SeatEvent, frozen=True):
    source: str


class MissedTurn(SeatEvent, frozen=True):
    """The hero had no Action card for the extra turn that they had earned."""


class Ignored(SeatEvent, frozen=True):
    card: str


class Claimed(SeatEvent, frozen=True):
    card: str
    tile: int


class Escaped(Event, frozen=True):
    card: str


class Boxed(SeatEvent, frozen=True):
    """A claimed card left the game."""

    card: str
    source: str


class Gave(SeatEvent, frozen=True):
    card: str
    to: int


class Took(SeatEvent, frozen=True):
    card: str
    victim: int


class Tumbled(SeatEvent, frozen=True):
    card: str
    tile: int


class Switched(SeatEvent, frozen=True):
    other: int
    tile: int


class Shoved(SeatEvent, frozen=True):
    """`other` was sent this way to a tile: onto `card`, or else back to where the mover began."""

    other: int
    tile: int
    way: Way
    card: str | None


class Peeked(SeatEvent, frozen=True):
    other: int


class SawHand(SeatEvent, frozen=True):
    """For the one who looked."""

    other: int
    cards: tuple[str, ...]


class Traded(SeatEvent, frozen=True):
    """For the two heroes."""

    other: int
    gave: str
    took: str


class Drew(SeatEvent, frozen=True):
    """For the one who drew."""

    cards: tuple[str, ...]


class Discarded(SeatEvent, frozen=True):
    action: str


class Reshuffled(Event, frozen=True):
    pass


class Refilled(Event, frozen=True):
    tile: int
    card: str


class DeckRanOut(Event, frozen=True):
    pass


class Tied(Event, frozen=True):
    seats: tuple[int, ...]


class Threw(Event, frozen=True):
    throws: tuple[tuple[int, str], ...]
