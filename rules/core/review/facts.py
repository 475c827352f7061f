"""What a review is given, and what it finds. Chances run from 0 to 1."""

from msgspec import Struct

Sides = tuple[tuple[int, ...], ...]
"""The seats of each team, or else each seat alone."""


class Move(Struct, frozen=True):
    """With its states as saved, so that only a worker has to decode them."""

    number: int
    after: bytes
    before: bytes | None = None
    seat: int | None = None
    key: str | None = None
    """Without these three it is a plain position, which is charted but not judged."""


class Point(Struct, frozen=True):
    number: int
    chances: tuple[float, ...]
    """By side, after that move."""


class Better(Struct, frozen=True):
    """The strong computer's answer, from the deciding seat's view."""

    key: str
    gain: float
    """The chance of winning that it had over the answer played."""
    error: float
    """The standard error of `gain`."""


class TurningPoint(Struct, frozen=True):
    number: int
    since: int
    """The number of the move before."""
    side: int
    """Whose chances these are: the decider's, or for a plain position the most affected."""
    before: float
    after: float
    luck: float | None
    """The part of the change that came of dice and unseen cards; None for a plain position."""
    seat: int | None
    key: str | None
    better: Better | None
    """None if the computer agrees, or if the difference is within noise."""


class Review(Struct, frozen=True):
    sides: Sides
    points: tuple[Point, ...]
    turning_points: tuple[TurningPoint, ...]
    """The weightiest first."""
