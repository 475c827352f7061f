"""How hard a computer player thinks. It is counted in iterations, never in time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from math import inf
from typing import Any

from msgspec import Struct

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.steps import Position, Run


class Strength(StrEnum):
    QUICK = "quick"
    STRONG = "strong"


def _no_habits(*_: object) -> Iterable[Choice]:
    return ()


class Rollouts(Struct, frozen=True):
    """How a few answers are compared through the enemy's reply and the next seats' turns.

    A decision costs at most `usual + favourites` times `guesses` rollouts.
    """

    habits: Callable[[Run[Any, Any], AnyQuestion, int], Iterable[Choice]] = _no_habits
    """Legal answers by rule of thumb, the best first, going only by what the seat can see.

    A rollout takes the first; with none, the default order's answer or the shortlist's first.
    """
    judge: Callable[[Position[Any, Any], int], float] | None = None
    """How well a seat stands where a rollout stops; by default the game's `evaluate`."""
    usual: int = 2
    """How many of the habits' answers are compared."""
    favourites: int = 3
    """How many of the first look's best are compared with them. With 0, it is taken only when
    the habits have no answer."""
    guesses: int = 6
    turns: int = 2
    """A rollout stops as the next turn begins, or with 2 the one after that, and so on."""
    answers: int = 300
    """The most that one rollout gives."""
    margin: float = 0
    """What another answer has to gain over the first, so that a little luck does not unseat it."""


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
    evaluate: Callable[[Position[Any, Any], int], float] | None = None
    shortlist: Callable[[Position[Any, Any], AnyQuestion, int], Sequence[str]] | None = None
    """If set, these two take the place of the game's own."""
    rollouts: Rollouts | None = None
    """If set, these have the last word, and the rest only finds answers for them to compare."""


class Playouts(Struct, frozen=True):
    """How the best answers are then compared, by playing on from each."""

    iterations: int = 1200
    guesses: int = 100
    """The most to play on. Near a game's end a playout is few iterations, but dear to score."""
    finalists: int = 4
    rounds: int = 1
    """A playout lasts this many turns for each seat."""
    look: Look = Look(iterations=30, depth=0, samples=1)
    """How every seat chooses inside a playout, and how its end is judged."""
    trust: int = 4
    """The first look counts as this many playouts, so that a few lucky ones do not overrule it."""
    doubt: float = inf
    """An answer that the first look puts further than this behind the best is no finalist."""


class Effort(Struct, frozen=True):
    look: Look = Look()
    playouts: Playouts | None = None
    orders: Mapping[str, str] = {}
    """The standing orders of a computer's own seat, where they are not the defaults."""


EFFORTS = {
    Strength.QUICK: Effort(),
    Strength.STRONG: Effort(Look(iterations=800, samples=12), Playouts()),
}


class ReviewEffort(Struct, frozen=True):
    """A review's budget, sized so that a job takes about a second and the whole under 25."""

    screened: int = 600
    """The most decisions that get a first look."""
    batch: int = 25
    """How many of them one job takes."""
    samples: int = 4
    """The first look's guesses, for an answer that meets something hidden."""
    suspects: int = 16
    """How many are then put to the strong computer, and played on once."""
    guesses: int = 8
    """How many guesses one job plays on, with both answers."""
    confirmed: int = 3
    """How many of the worst are then played on again."""
    repeats: int = 8
    """How many such jobs each of those gets."""
