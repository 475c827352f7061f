"""Throws of the dice, and the classes of result that a forecast follows."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Generic, TypeVar

T = TypeVar("T")

Faces = tuple[str, ...]


class Dice(ABC, Generic[T]):
    """One throw, whose result is a `T`. A step makes it with `Run.throw`."""

    @abstractmethod
    def throw(self, roll: Callable[[Sequence[str]], str]) -> T:
        """The real throw. `roll` gives one of a die's faces."""

    @abstractmethod
    def classes(self) -> Sequence[tuple[T, float]]:
        """One result from each class of those that play out alike, with the class's chance."""


@dataclass(frozen=True)
class LikeDice(Dice[Faces]):
    """Several dice with the same faces."""

    faces: Faces
    count: int = 1
    matters: Callable[[Faces], Hashable] = tuple
    """Results for which this is equal are one class. By default each mix of faces is its own."""

    def throw(self, roll: Callable[[Sequence[str]], str]) -> Faces:
        return tuple(roll(self.faces) for _ in range(self.count))

    def classes(self) -> list[tuple[Faces, float]]:
        found: dict[Hashable, tuple[Faces, float]] = {}
        for mix, chance in _mixes(self.faces, self.count):
            kind = self.matters(mix)
            example, so_far = found.get(kind, (mix, 0))
            found[kind] = example, so_far + chance
        return list(found.values())


@lru_cache(256)
def _mixes(faces: Faces, dice: int) -> list[tuple[Faces, float]]:
    """Every mix of faces that the dice can show, with its chance."""
    sides = Counter(faces)

    def chance(mix: Counter[str]) -> float:
        shares = ((sides[face] / len(faces)) ** n / factorial(n) for face, n in mix.items())
        return factorial(dice) * prod(shares)

    return [(mix, chance(Counter(mix))) for mix in combinations_with_replacement(sides, dice)]
