"""What is stored in place of a sentence. Words are made from it when it is shown."""

from msgspec import Struct


class Who(Struct, frozen=True):
    """A person, as they were named at the time. A fact holds a name in no other way."""

    user_id: int
    name: str


class Worded(Struct, tag="worded"):
    """Text that was stored before migration 0007, each line in parts."""

    lines: list[list[str | Who]]


class SavedState(Struct):
    """A game's state at an earlier moment, for words that depend on it."""

    format: int
    snapshot: str


class Plan(Struct):
    """Choices made before their turn, the favourite first."""

    keys: list[str]
    set_in: SavedState
    """Their forecasts there are what they have to live up to."""
    version: int | None = None
    """The game's at that time, if it is known."""


class PlanReport(Struct, tag="plan-report"):
    plan: Plan
    played: list[str]
    lapsed: dict[str, str]
    """By key: why it was passed over."""


class StandInPlayed(Struct, tag="stand-in-played"):
    pass


SeatNews = PlanReport | StandInPlayed | Worded
