"""What is stored in place of a sentence. Words are made from it when it is shown."""

from enum import StrEnum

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


class Queued(Struct):
    """A choice made early."""

    question: str
    """The tag of the question that it is to answer."""
    key: str
    impacts: dict[str, tuple[float, ...]]
    """What its forecast came to: the amount of each impact, by the impact's JSON."""
    chosen_in: SavedState


class QueueResult(StrEnum):
    PLAYED = "played"
    CHANGED = "changed"
    NOT_OFFERED = "not-offered"
    ENDLESS = "endless"


class Dequeued(Struct, tag="dequeued"):
    move: Queued
    result: QueueResult


class StandInPlayed(Struct, tag="stand-in-played"):
    pass


SeatNews = Dequeued | StandInPlayed | Worded
