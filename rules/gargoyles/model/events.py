"""What can happen. Figures and items are named by id."""

from enum import StrEnum

from rules.core.engine.events import Event
from rules.core.geometry.grid import Square
from rules.gargoyles.model.terms import Effect, Ending


class Motion(StrEnum):
    MOVE = "move"
    GLIDE = "glide"
    CLIMB = "climb"
    PUSH = "push"
    PLACE = "place"
    """Put there, from anywhere or from off the board."""


class Moved(Event, frozen=True):
    figure: str
    path: tuple[Square, ...]
    motion: Motion


class Played(Event, frozen=True):
    seat: int
    card: str


class TokenSpent(Event, frozen=True):
    seat: int


class TokenKept(Event, frozen=True):
    seat: int


class Declared(Event, frozen=True):
    attacker: str
    target: str
    square: Square
    """The target's."""


class Rolled(Event, frozen=True):
    attacker: str
    target: str
    faces: tuple[str, ...]


class Fired(Event, frozen=True):
    """A special skill."""

    source: str
    effect: Effect


class Damaged(Event, frozen=True):
    figure: str
    amount: int
    left: int


class Unharmed(Event, frozen=True):
    """It cannot be hurt just now."""

    figure: str


class Healed(Event, frozen=True):
    figure: str
    amount: int
    left: int


class Defeated(Event, frozen=True):
    figure: str


class Stunned(Event, frozen=True):
    figure: str


class Recovered(Event, frozen=True):
    """From a stun, instead of acting."""

    figure: str


class Intercepted(Event, frozen=True):
    figure: str


class Gained(Event, frozen=True):
    """Skill tokens, action points or dice for the next attack."""

    seat: int
    effect: Effect


class Drew(Event, frozen=True):
    seat: int
    count: int


class DrewCards(Event, frozen=True):
    """For those who can see that hand."""

    seat: int
    cards: tuple[str, ...]


class Discarded(Event, frozen=True):
    seat: int
    card: str


class HandShown(Event, frozen=True):
    seat: int


class Took(Event, frozen=True):
    figure: str
    item: str


class ItemMoved(Event, frozen=True):
    """Dropped, if `start` is None; or else shifted."""

    item: str
    start: Square | None
    end: Square


class Turned(Event, frozen=True):
    figure: str
    friendly: bool


class Marked(Event, frozen=True):
    figure: str
    marks: int


class Freed(Event, frozen=True):
    figure: str


class PhaseEnded(Event, frozen=True):
    seat: int


class VillainCardPlayed(Event, frozen=True, tag="VillainCard"):
    card: str


class MoonRose(Event, frozen=True):
    moons: int


class SpellCast(Event, frozen=True):
    number: int


class Lull(Event, frozen=True):
    """The Villain Phase is skipped."""


class Dawn(Event, frozen=True):
    pass


class Ended(Event, frozen=True):
    ending: Ending
