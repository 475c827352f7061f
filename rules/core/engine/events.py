"""Typed facts about what happened, each with its audience and its cause."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct


class Event(Struct, tag=True, frozen=True, gc=False):
    """Something that happened. The class name is its tag in saved games."""


class SeatEvent(Event, frozen=True):
    """Something that one seat did, or had done to it."""

    seat: int


class Cause(Struct, frozen=True, omit_defaults=True, gc=False):
    """What brought an event about. It is public, so it never names a hidden card."""

    seat: int | None = None
    """The seat whose answer set it going; None if the game did."""
    source: str = ""
    """The id of the card, ability, action or place whose effect it is."""
    actor: str = ""
    """The id of the figure that did it."""


ROUTINE = Cause()
"""The game's own course, such as the deal that starts a round."""


class Record(Struct, frozen=True, gc=False):
    event: Event
    audience: tuple[int, ...] | None = None
    """The seats that may know; everyone, spectators too, if None."""
    cause: Cause = ROUTINE


class Learned(StrEnum):
    DRAW = "draw"
    ROLL = "roll"
    REVEAL = "reveal"
    LOOK = "private look"
    ORDER = "standing order"


class Barrier(Event, frozen=True):
    """Its audience learned something hidden, so no undo may cross this point."""

    learned: Learned


class Ordered(SeatEvent, frozen=True):
    """A standing order answered for this seat. Only that seat is told."""

    order: str


class Impact(Struct, tag=True, frozen=True):
    """Something that a move can come to, counted in whole numbers: a seat's points, a foe's wounds.

    `Question.impacts` counts them, and a forecast gives the odds and the range of each.
    """

    harmful: ClassVar[bool] = False
    """A player would probably regret a choice that can have it."""


def known_to(records: Iterable[Record], seat: int | None) -> list[Record]:
    return [record for record in records if record.audience is None or seat in record.audience]


def events_of(records: Iterable[Record]) -> list[Event]:
    return [record.event for record in records]


def seen_by(records: Iterable[Record], seat: int | None) -> list[Event]:
    return events_of(known_to(records, seat))


def barrier_in(records: Iterable[Record]) -> Learned | None:
    """The first thing that anyone learned in a move, which therefore cannot be undone."""
    return next((r.event.learned for r in records if isinstance(r.event, Barrier)), None)
