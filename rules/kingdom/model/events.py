"""What can happen. A `source` is the id of the card or hero whose ability did it.

text/events.py words each event for the post, and play/impacts.py counts those that a forecast
should mention. Both pass over a kind that they do not know.
"""

from rules.core.engine.events import Event
from rules.kingdom.model.terms import Way


class HeroEvent(Event, frozen=True):
    seat: int
    """Whose hero did it, or had it done to them."""


class HeroPlaced(HeroEvent, frozen=True):
    tile: int


class DayBegan(Event, frozen=True):
    day: int
    first: int


class DayEnded(Event, frozen=True):
    day: int


class Played(HeroEvent, frozen=True):
    action: str
    way: Way | None
    raised: bool


class Steered(HeroEvent, frozen=True):
    way: Way


class Entered(HeroEvent, frozen=True):
    """The hero moved onto a card."""

    tile: int


class Skipped(HeroEvent, frozen=True):
    card: str


class Landed(HeroEvent, frozen=True):
    tile: int
    card: str
    stopped: bool
    """A STOP cut the move short."""


class Halted(HeroEvent, frozen=True):
    """The move ended on no card."""

    tile: int


class Coins(HeroEvent, frozen=True):
    change: int
    source: str


class Wounds(HeroEvent, frozen=True):
    change: int
    source: str


class Ignored(HeroEvent, frozen=True):
    card: str


class Claimed(HeroEvent, frozen=True):
    card: str
    tile: int


class Escaped(Event, frozen=True):
    card: str


class Boxed(HeroEvent, frozen=True):
    """A claimed card left the game."""

    card: str
    source: str


class Gave(HeroEvent, frozen=True):
    card: str
    to: int


class Took(HeroEvent, frozen=True):
    card: str
    victim: int


class Tumbled(HeroEvent, frozen=True):
    card: str
    tile: int


class Switched(HeroEvent, frozen=True):
    other: int
    tile: int


class Peeked(HeroEvent, frozen=True):
    other: int


class SawHand(HeroEvent, frozen=True):
    """For the one who looked."""

    other: int
    cards: tuple[str, ...]


class Traded(HeroEvent, frozen=True):
    """For the two heroes."""

    other: int
    gave: str
    took: str


class Drew(HeroEvent, frozen=True):
    """For the one who drew."""

    cards: tuple[str, ...]


class Discarded(HeroEvent, frozen=True):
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
