"""Choices that several questions share."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rules.core.grid import Square, crow_flight
from rules.core.prompts import Choice
from rules.core.steps import SeatAsk
from rules.gargoyles.orders import TIES
from rules.gargoyles.world import Play, Table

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


class SquareAsk(SeatAsk):
    """A choice of squares, the first being to stay put."""

    def choices(self, scene: Table, seat: int) -> Sequence[Spot]:
        raise NotImplementedError

    def shortlist(self, scene: Table, seat: int) -> Sequence[Choice]:
        """Staying, the nearest square to each thing that matters, and the furthest from home."""
        offered, home = self.choices(scene, seat), scene.pack.table.home
        aims = scene.pack.rules(scene.world).focus(scene)[:MOST_AIMS]
        nearest = [
            min((crow_flight(spot.square, aim), spot.square) for spot in offered) for aim in aims
        ]
        furthest = max(offered, key=lambda spot: scene.pack.city.gap(home, spot.square))
        return list(dict.fromkeys([offered[0], *(Spot(square) for _, square in nearest), furthest]))


class Tie(SeatAsk):
    """A choice that the rules leave open for an enemy. The first answer is the automatic one."""

    rule: ClassVar = "GA-55"
    order: ClassVar = TIES.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key

    def worth_telling(self, key: str) -> bool:
        return False
