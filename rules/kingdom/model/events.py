"""What can happen. A `source` is the id of the card or hero whose ability did it."""

from rules.core.engine.events import Event
from rules.kingdom.model.terms import Way


class HeroPlaced(Event, frozen=True):
    seat: int
    tile: int


class DayBegan(Event, frozen=True):
    day: int
    first: int


class DayEnded(Event, frozen=True):
    day: int


class Played(Event, frozen=True):
    seat: int
    action: str
    way: Way | None
    raised: bool


class Steered(Event, frozen=True):
    seat: int
    way: Way


class Entered(Event, frozen=True):
    """The hero moved onto a card."""

    seat: int
    tile: int


class Skipped(Event, frozen=True):
    seat: int
    card: str


class Landed(Event, frozen=True):
    seat: int
    tile: int
    card: str
    stopped: bool
    """A STOP cut the move short."""


class Halted(Event, frozen=True):
    """The move ended on no card."""

    seat: int
    tile: int


class Coins(Event, frozen=True):
    seat: int
    change: int
    source: str


class Wounds(Event, frozen=True):
    seat: int
    change: int
    source: str


class Ignored(Event, frozen=True):
    seat: int
    card: str


class Claimed(Event, frozen=True):
    seat: int
    card: str
    tile: int


class Escaped(Event, frozen=True):
    card: str


class Boxed(Event, frozen=True):
    """A claimed card left the game."""

    seat: int
    card: str
    source: str


class Gave(Event, frozen=True):
    seat: int
    card: str
    to: int


class Took(Event, frozen=True):
    seat: int
    card: str
    victim: int


class Tumbled(Event, frozen=True):
    seat: int
    card: str
    tile: int


class Switched(Event, frozen=True):
    seat: int
    other: int
    tile: int


class Peeked(Event, frozen=True):
    seat: int
    other: int


class SawHand(Event, frozen=True):
    """For the one who looked."""

    seat: int
    other: int
    cards: tuple[str, ...]


class Traded(Event, frozen=True):
    """For the two heroes."""

    seat: int
    other: int
    gave: str
    took: str


class Drew(Event, frozen=True):
    """For the one who drew."""

    seat: int
    cards: tuple[str, ...]


class Discarded(Event, frozen=True):
    seat: int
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
