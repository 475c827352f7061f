"""Choices that several questions share."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rules.core.grid import Square
from rules.core.prompts import Choice
from rules.core.steps import SeatAsk
from rules.gargoyles.orders import TIES
from rules.gargoyles.world import Play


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


class Tie(SeatAsk):
    """A choice that the rules leave open for an enemy. The first answer is the automatic one."""

    rule: ClassVar = "GA-55"
    order: ClassVar = TIES.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key
