"""The one source of chance in a game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Self, TypeVar

from msgspec import Struct

T = TypeVar("T")


@lru_cache(64)
def _keyed(key: bytes) -> blake2b:
    return blake2b(key=key, digest_size=16)


class Chance(Struct):
    """A keyed hash of a counter, so that past results say nothing about the next one."""

    key: bytes
    counter: int = 0
    script: list[int] = []
    """Results to give before any random one; tests load dice with it."""

    @classmethod
    def seeded(cls, seed: int, *purpose: int) -> Self:
        """One seed gives an unrelated stream for each `purpose`."""
        text = ",".join(map(str, (seed, *purpose)))
        return cls(blake2b(text.encode(), digest_size=32).digest())

    def secret(self) -> int:
        """128 fresh bits, for instance to seed a guess."""
        self.counter += 1
        keyed = _keyed(self.key).copy()
        keyed.update(self.counter.to_bytes(8))
        return int.from_bytes(keyed.digest())

    def below(self, limit: int) -> int:
        return (self.script.pop(0) if self.script else self.secret()) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        self.shuffle(copy := list(items))
        return copy

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.secret() % (last + 1)
            items[last], items[other] = items[other], items[last]
