"""What can happen. Figures and items are named by id."""

from enum import StrEnum

from rules.core.engine.events import Event, SeatEvent
from rules.core.geometry.grid import Square
from rules.gargoyles.model.terms import Effect, Ending, Prize


class Motion(StrEnum):
    MOVE = "move"
    GLIDE = "glide"
    CLIMB = "climb"
    PUSH = "push"
    PLACE = "place"
    """Put there, from anywhere or from off the board."""


class FigureEvent(Event, frozen=True):
    figure: str


class Moved(FigureEvent, frozen=True):
    path: tuple[Square, ...]
    motion: Motion


class Played(SeatEvent, frozen=True):
    card: str


class TokenSpent(SeatEvent, frozen=True):
    pass


class TokenKept(SeatEvent, frozen=True):
    pass


class Declared(Event, frozen=True):
    attacker: str
    target: str
    square: Square
    """The target's."""
    prize: Prize | None = None


class Rolled(Event, frozen=True):
    attacker: str
    target: str
    faces: tuple[str, ...]


class Fired(Event, frozen=True):
    """A special skill."""

    source: str
    effect: Effect


class Landed(Event, frozen=True):
    """An attack's sum, just before its target takes the damage."""

    attacker: str
    target: str
    hits: int
    extra: int
    blocked: int

    @property
    def damage(self) -> int:
        return max(0, self.hits + self.extra - self.blocked)


class Damaged(FigureEvent, frozen=True):
    amount: int
    left: int


class Unharmed(FigureEvent, frozen=True):
    """It cannot be hurt just now."""


class Healed(FigureEvent, frozen=True):
    amount: int
    left: int


class Defeated(FigureEvent, frozen=True):
    pass


class Stunned(FigureEvent, frozen=True):
    pass


class Recovered(FigureEvent, frozen=True):
    """From a stun, instead of acting."""


class Intercepted(FigureEvent, frozen=True):
    pass


class Gained(SeatEvent, frozen=True):
    """Skill tokens, action points or dice for the next attack."""

    effect: Effect


class Drew(SeatEvent, frozen=True):
    count: int


class DrewCards(SeatEvent, frozen=True):
    """For those who can see that hand."""

    cards: tuple[str, ...]


class Discarded(SeatEvent, frozen=True):
    card: str


class HandShown(SeatEvent, frozen=True):
    pass


class Took(FigureEvent, frozen=True):
    item: str


class ItemMoved(Event, frozen=True):
    """Dropped, if `start` is None; or else shifted."""

    item: str
    start: Square | None
    end: Square


class Turned(FigureEvent, frozen=True):
    friendly: bool


class Marked(FigureEvent, frozen=True):
    marks: int


class Freed(FigureEvent, frozen=True):
    pass


class PhaseEnded(SeatEvent, frozen=True):
    pass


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
