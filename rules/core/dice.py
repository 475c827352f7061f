"""Pools of like dice, and their exact odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

from rules.core.run import Run


def roll_pool(run: Run[Any, Any], faces: Sequence[str], dice: int) -> tuple[str, ...]:
    return tuple(run.roll(faces) for _ in range(dice))


@lru_cache(256)
def outcomes(faces: tuple[str, ...], dice: int) -> tuple[tuple[Counter[str], float], ...]:
    """Every mix of faces that the pool can show, with its chance."""
    sides = Counter(faces)
    mixes = map(Counter, combinations_with_replacement(sides, dice))
    return tuple(
        (
            mix,
            factorial(dice)
            * prod((sides[face] / len(faces)) ** n / factorial(n) for face, n in mix.items()),
        )
        for mix in mixes
    )


def expected(faces: Sequence[str], dice: int, value: Callable[[Counter[str]], float]) -> float:
    """The mean of `value` over the pool's rolls; for a yes or no, the chance of yes."""
    return sum(value(mix) * chance for mix, chance in outcomes(tuple(faces), dice))
