"""What a choice will do, as data. Words, picture marks and plans all read it."""

from collections.abc import Mapping, Sequence
from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Impact, Learned
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.state import View
from rules.core.engine.steps import W

K = TypeVar("K", bound=Impact)

DIGITS = 9
"""Chances that differ only by rounding are equal."""


class Amount(Struct, frozen=True):
    """How much of one impact a choice may have.

    Where later choices bear on it, `chance` and `mean` are the most that those can make of them.
    """

    low: int = 0
    high: int = 0
    chance: float = 0
    """That it is not zero."""
    mean: float = 0

    @classmethod
    def exactly(cls, number: int) -> Self:
        return cls(number, number, 1 if number else 0, number)

    @classmethod
    def by_chance(cls, parts: Sequence[tuple[float, "Amount"]]) -> Self:
        return cls(
            min(part.low for _, part in parts),
            max(part.high for _, part in parts),
            round(sum(odds * part.chance for odds, part in parts), DIGITS),
            round(sum(odds * part.mean for odds, part in parts), DIGITS),
        )

    @classmethod
    def by_choice(cls, parts: Sequence["Amount"]) -> Self:
        return cls(
            min(part.low for part in parts),
            max(part.high for part in parts),
            max(part.chance for part in parts),
            max((part.mean for part in parts), key=abs),
        )


class Unknown(Struct, frozen=True):
    """The hidden thing that a forecast stopped at, and the chance of each card or face."""

    learned: Learned
    odds: dict[str, float]


class Forecast(Struct, Generic[W], kw_only=True):
    """A tree. Each node holds what is certain from its parent up to a fork, or as far as is known.

    It forks at a throw of the dice, into `throws`, or at a public question, into `branches`.
    """

    question: AnyQuestion
    choice: Choice
    """The answer that the whole tree is about."""
    events: list[Event]
    after: View[W]
    impacts: Mapping[Impact, Amount] = {}
    """What the answer comes to, over all the endings below this node; zeros are left out."""
    unknown: Unknown | None = None
    throws: "list[tuple[float, Forecast[W]]]" = []
    """Where each class of result leads, with its chance."""
    next_prompt: Prompt | None = None
    """The public question that it stopped at, if any."""
    branches: "list[tuple[Choice, Forecast[W]]]" = []
    """Where each answer to that question leads, unless there were too many to follow."""

    def amount(self, impact: Impact) -> Amount:
        return self.impacts.get(impact, Amount())

    def amounts(self, kind: type[K]) -> dict[K, Amount]:
        return {key: amount for key, amount in self.impacts.items() if isinstance(key, kind)}

    @property
    def harmful(self) -> bool:
        return any(impact.harmful for impact in self.impacts)

    @property
    def forks(self) -> "list[Forecast[W]]":
        return [fork for _, fork in self.throws] + [fork for _, fork in self.branches]

    @property
    def path(self) -> list[Event]:
        """Its events, followed by those of each branch: all that may happen without dice."""
        return [*self.events, *(event for _, branch in self.branches for event in branch.path)]

    def endings(self) -> "list[Forecast[W]]":
        """Each way that it can turn out, with all the events that lead there."""
        return [
            replace(ending, events=[*self.events, *ending.events])
            for fork in self.forks
            for ending in fork.endings()
        ] or [self]
