"""Choices that several questions share."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.geometry.grid import Square, crow_flight
from rules.gargoyles.model.world import Play, Table
from rules.gargoyles.play.orders import TIES

MOST_AIMS = 3


class Spot(Choice, frozen=True):
    square: Square

    @property
    def key(self) -> str:
        return self.square.name.lower()


class Whom(Choice, frozen=True):
    figure: str

    @property
    def key(self) -> str:
        return self.figure


def spots(squares: Iterable[Square]) -> Sequence[Spot]:
    return [Spot(square) for square in squares]


class SquareAsk(SeatQuestion):
    """A choice of squares, the first being to stay put."""

    def choices(self, position: Table, seat: int) -> Sequence[Spot]:
        raise NotImplementedError

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        """Staying, the nearest square to each thing that matters, and the furthest from home."""
        offered, home = self.choices(position, seat), position.pack.table.home
        aims = position.pack.rules(position.world).focus(position)[:MOST_AIMS]
        nearest = [
            min((crow_flight(spot.square, aim), spot.square) for spot in offered) for aim in aims
        ]
        furthest = max(offered, key=lambda spot: position.pack.city.gap(home, spot.square))
        return list(dict.fromkeys([offered[0], *(Spot(square) for _, square in nearest), furthest]))


class Tie(SeatQuestion):
    """A choice that the rules leave open for an enemy. The first answer is the automatic one."""

    rule: ClassVar = "GA-55"
    order: ClassVar = TIES.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key

    def worth_telling(self, key: str) -> bool:
        return False
