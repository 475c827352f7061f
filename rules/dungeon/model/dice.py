"""Pools of the three dice, and their exact odds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

BLUE, RED, GREEN = COLOURS = "brg"
HEART, POTION = "h", "p"

Faces = tuple[tuple[str, ...], ...]
"""For blue, red and green: each face as its stars, or h, p or hp for hearts and potions."""


class Pool(NamedTuple):
    blue: int = 0
    red: int = 0
    green: int = 0
    stars: int = 0

    def plus(self, other: "Pool") -> "Pool":
        return Pool(*map(int.__add__, self, other))

    @property
    def dice(self) -> list[int]:
        """Each die, by the number of its colour."""
        return [colour for colour in range(len(COLOURS)) for _ in range(self[colour])]

    def __str__(self) -> str:
        dice = "".join(f"{n}{c.upper()}" for n, c in zip(self, COLOURS, strict=False) if n)
        return dice + f"{self.stars:+}★" * bool(self.stars) if dice else f"{self.stars}★"


@lru_cache(256)
def read_pool(text: str) -> Pool:
    """As in "2B1R+1": dice by colour, then stars. "3" is stars alone."""
    found = re.fullmatch(r"(?:([1-9])B)?(?:([1-9])R)?(?:([1-9])G)?([+-]?[0-9])?", text)
    if not found:
        raise ValueError(f"'{text}' is not a pool of dice; write it like 2B1R+1")
    return Pool(*(int(part or 0) for part in found.groups()))


def stars_on(face: str) -> int:
    return int(face) if face.isdigit() else 0


def best_die(faces: Sequence[str]) -> int:
    """The one with most stars, and without a symbol if there is a tie (SD-R35)."""
    return max(range(len(faces)), key=lambda n: (stars_on(faces[n]), faces[n].isdigit()))


def rerolls(faces: Sequence[str], *, lucky: bool, jinxed: bool) -> set[int]:
    """A die that both sides would reroll stays as it is (SD-053)."""
    own = {n for n, face in enumerate(faces) if lucky and face == "0"}
    return own ^ ({best_die(faces)} if jinxed and faces else set())


class Odds(NamedTuple):
    """All that a roll's chances depend on."""

    pool: Pool
    dulled: bool = False
    """Its best die is dropped, by Bane or Hex."""
    lucky: bool = False
    jinxed: bool = False


def _jinxes(
    dice: Sequence[Sequence[str]], *, lucky: bool
) -> Iterator[tuple[list[Sequence[str]], float]]:
    """For each die and face that can be the best: what every die may end on, and its chance."""
    for best, own in enumerate(dice):
        for face in dict.fromkeys(own):
            final: list[Sequence[str]] = [[face] if lucky and face == "0" else own]
            chance = own.count(face) / len(own)
            for n, sides in enumerate(dice):
                if n != best:
                    lower = [
                        s
                        for s in sides
                        if best_die([s, face] if n < best else [face, s]) == (n < best)
                    ]
                    chance *= len(lower) / len(sides)
                    final.append([b if lucky and a == "0" else a for a in lower for b in sides])
            if chance:
                yield final, chance


def _summed(dice: Sequence[Sequence[str]], *, dulled: bool) -> dict[int, float]:
    totals: dict[tuple[int, int], float] = {(0, 0): 1}
    for sides in dice:
        grown: dict[tuple[int, int], float] = defaultdict(float)
        for (total, most), chance in totals.items():
            for stars in map(stars_on, sides):
                grown[total + stars, max(most, stars) * dulled] += chance / len(sides)
        totals = grown
    summed: dict[int, float] = defaultdict(float)
    for (total, most), chance in totals.items():
        summed[total - most] += chance
    return summed


@lru_cache(1024)
def _chances(faces: Faces, odds: Odds) -> dict[int, float]:
    dice = [faces[colour] for colour in odds.pool.dice]
    if not dice:
        return {max(0, odds.pool.stars - odds.dulled): 1}
    if odds.jinxed:
        summed: dict[int, float] = defaultdict(float)
        for final, chance in _jinxes(dice, lucky=odds.lucky):
            for total, part in _summed(final, dulled=odds.dulled).items():
                summed[total] += chance * part
    else:
        if odds.lucky:
            dice = [tuple(b if a == "0" else a for a in sides for b in sides) for sides in dice]
        summed = _summed(dice, dulled=odds.dulled)
    return {total + odds.pool.stars: chance for total, chance in summed.items()}


@lru_cache(4096)
def chance_of(faces: Faces, odds: Odds, needed: int) -> float:
    """Of rolling at least this many stars."""
    return sum(chance for stars, chance in _chances(faces, odds).items() if max(0, stars) >= needed)


@lru_cache(1024)
def mean(faces: Faces, pool: Pool) -> float:
    return sum(stars * chance for stars, chance in _chances(faces, Odds(pool)).items())
