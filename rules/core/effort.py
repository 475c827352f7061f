"""How hard a computer player thinks. It is counted in iterations, never in time."""

from enum import StrEnum
from math import inf

from msgspec import Struct


class Strength(StrEnum):
    QUICK = "quick"
    STRONG = "strong"


class Look(Struct, frozen=True):
    """How a seat weighs the answers to one question, as far as the end of its turn."""

    iterations: int = 400
    """The most that it may spend. Trying one answer on one guess is one iteration."""
    width: int = 400
    """How many answers it weighs, from the front of the question's shortlist."""
    depth: int = 2
    """How many of its own follow-up questions it weighs. It expects defaults for any others."""
    samples: int = 6
    """Guesses to average over, for an answer whose result depends on something hidden."""


class Playouts(Struct, frozen=True):
    """How the best answers are then compared, by playing on from each."""

    iterations: int = 1200
    guesses: int = 100
    """The most to play on. Near a game's end a playout is few iterations, but dear to score."""
    finalists: int = 4
    rounds: int = 1
    """A playout lasts this many turns for each seat."""
    look: Look = Look(iterations=30, depth=0, samples=1)
    """How every seat chooses inside a playout."""
    trust: int = 4
    """The first look counts as this many playouts, so that a few lucky ones do not overrule it."""
    doubt: float = inf
    """An answer that the first look puts further than this behind the best is no finalist."""


class Effort(Struct, frozen=True):
    look: Look = Look()
    playouts: Playouts | None = None


EFFORTS = {
    Strength.QUICK: Effort(),
    Strength.STRONG: Effort(Look(iterations=800, samples=12), Playouts()),
}
