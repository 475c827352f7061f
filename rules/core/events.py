"""Typed facts about what happened, each with its audience."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct


class Event(Struct, tag=True, frozen=True):
    """Something that happened. The class name is its tag in saved games."""


class Record(Struct, frozen=True):
    event: Event
    audience: tuple[int, ...] | None = None
    """The seats that may know; everyone, spectators too, if None."""


class Learned(StrEnum):
    DRAW = "draw"
    ROLL = "roll"
    REVEAL = "reveal"
    LOOK = "private look"
    ORDER = "standing order"


class Barrier(Event, frozen=True):
    """Its audience learned something hidden, so no undo may cross this point."""

    learned: Learned


class Ordered(Event, frozen=True):
    """A standing order answered for this seat. Only that seat is told."""

    seat: int
    order: str


def seen_by(records: Iterable[Record], seat: int | None) -> list[Event]:
    return [r.event for r in records if r.audience is None or seat in r.audience]


def barrier_in(records: Iterable[Record]) -> Learned | None:
    """The first thing that anyone learned in a move, which therefore cannot be undone."""
    return next((r.event.learned for r in records if isinstance(r.event, Barrier)), None)
