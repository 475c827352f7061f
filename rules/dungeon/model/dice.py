"""Pools of the three dice, and their exact odds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rules.core.engine.dice import Dice

BLUE, RED, GREEN = COLOURS = "brg"
BLANK, HEART, POTION = "0", "h", "p"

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
        if not dice:
            return f"{self.stars}★"
        return f"{dice}{self.stars:+}★" if self.stars else dice


@lru_cache(256)
def read_pool(text: str) -> Pool:
    """As in "2B1R+1": dice by colour, then stars. "3" is stars alone."""
    found = re.fullmatch(r"(?:([1-9])B)?(?:([1-9])R)?(?:([1-9])G)?([+-]?[0-9])?", text)
    if not found:
        raise ValueError(f"'{text}' is not a pool of dice; write it like 2B1R+1")
    return Pool(*(int(part or 0) for part in found.groups()))


def stars_on(face: str) -> int:
    return int(face) if face.isdigit() else 0


def to_beat(number: int) -> int:
    """The fewest stars that beat it, be it a monster's ARM or what a basic action rolls against."""
    return number + 1


def _rank(face: str) -> tuple[int, bool]:
    """The best die has most stars, and no symbol if there is a tie (SD-R35)."""
    return stars_on(face), face.isdigit()


def _best_die(faces: Sequence[str]) -> int:
    return faces.index(max(faces, key=_rank))


class Odds(NamedTuple):
    """All that a roll's chances depend on."""

    pool: Pool
    dulled: bool = False
    """Its best die is dropped, by Bane or Hex."""
    lucky: bool = False
    jinxed: bool = False
    retry: bool = False
    """The best-coloured of its dice that show no star is rolled again."""


class Result(NamedTuple):
    stars: int
    dice: tuple[str, ...] = ()
    rerolled: tuple[int, ...] = ()
    """Both as in the event `Rolled`."""


@dataclass(frozen=True)
class Roll(Dice[Result]):
    faces: Faces
    odds: Odds
    thresholds: Sequence[int]
    """The stars needed against each target. Totals that reach the same ones play out alike."""

    def throw(self, roll: Callable[[Sequence[str]], str]) -> Result:
        """Blue dice are rolled first, then red, then green, and then any rerolls in that order."""
        odds, colours = self.odds, self.odds.pool.dice
        if not colours:
            return Result(_without_dice(odds))
        shown = [roll(self.faces[colour]) for colour in colours]
        rerolled = {die for die, face in enumerate(shown) if odds.lucky and face == BLANK}
        if odds.jinxed:
            rerolled ^= {_best_die(shown)}  # One that both sides would reroll stays (SD-053).
        for die in sorted(rerolled):
            shown[die] = roll(self.faces[colours[die]])
        if odds.retry and (starless := [n for n, face in enumerate(shown) if not stars_on(face)]):
            shown[starless[-1]] = roll(self.faces[colours[starless[-1]]])
            rerolled.add(starless[-1])
        kept = [die for die in range(len(shown)) if not (odds.dulled and die == _best_die(shown))]
        stars = odds.pool.stars + sum(stars_on(shown[die]) for die in kept)
        dice = tuple(COLOURS[colours[die]] + shown[die] for die in kept)
        twice = tuple(place for place, die in enumerate(kept) if die in rerolled)
        return Result(max(0, stars), dice, twice)

    def chances(self) -> list[float]:
        """Of reaching each threshold."""
        return [chance_of(self.faces, self.odds, needed) for needed in self.thresholds]

    def classes(self) -> list[tuple[Result, float]]:
        """Each is told by its lowest total, without the faces and so without hearts or potions."""
        totals = _totals(self.faces, self.odds)
        alike = groupby(sorted(totals), lambda stars: [stars >= n for n in self.thresholds])
        groups = (list(group) for _, group in alike)
        return [(Result(group[0]), sum(totals[stars] for stars in group)) for group in groups]


def _without_dice(odds: Odds) -> int:
    return max(0, odds.pool.stars - 1 if odds.dulled else odds.pool.stars)


def _endings(first: Sequence[str], sides: Sequence[str], *, lucky: bool) -> list[str]:
    """The equally likely faces that a die ends on, given those that it may show at first."""
    return [again if lucky and face == BLANK else face for face in first for again in sides]


def _jinxes(
    dice: Sequence[Sequence[str]], *, lucky: bool
) -> Iterator[tuple[list[Sequence[str]], float]]:
    """For each die and face that can be the best: what every die may end on, and its chance."""
    for best, own in enumerate(dice):
        for face in dict.fromkeys(own):
            final: list[Sequence[str]] = [[face] if lucky and face == BLANK else own]
            chance = own.count(face) / len(own)
            for die, sides in enumerate(dice):
                if die != best:
                    lower = [side for side in sides if (_rank(side), -die) < (_rank(face), -best)]
                    chance *= len(lower) / len(sides)
                    final.append(_endings(lower, sides, lucky=lucky))
            if chance:
                yield final, chance


def _sums(
    dice: Sequence[Sequence[str]], retried: Sequence[Sequence[str]], *, dulled: bool
) -> Iterator[tuple[int, float]]:
    """`retried` has each die's faces, if the last that shows no star is rolled again."""
    sums: dict[tuple[int, int, Sequence[str]], float] = {(0, 0, (BLANK,)): 1}
    for die, sides in enumerate(dice):
        grown: dict[tuple[int, int, Sequence[str]], float] = defaultdict(float)
        for (total, best, spare), chance in sums.items():
            for stars in map(stars_on, sides):
                again = retried[die] if retried and not stars else spare
                highest = max(best, stars) if dulled else 0
                grown[total + stars, highest, again] += chance / len(sides)
        sums = grown
    for (total, best, spare), chance in sums.items():
        for stars in map(stars_on, spare):
            yield total + stars - (max(best, stars) if dulled else 0), chance / len(spare)


@lru_cache(1024)
def _totals(faces: Faces, odds: Odds) -> dict[int, float]:
    """The chance of each number of stars."""
    if not (dice := [faces[colour] for colour in odds.pool.dice]):
        return {_without_dice(odds): 1}
    unjinxed = [_endings(sides, sides, lucky=True) if odds.lucky else sides for sides in dice]
    totals: dict[int, float] = defaultdict(float)
    for final, chance in _jinxes(dice, lucky=odds.lucky) if odds.jinxed else [(unjinxed, 1)]:
        for stars, share in _sums(final, dice if odds.retry else (), dulled=odds.dulled):
            totals[max(0, stars + odds.pool.stars)] += chance * share
    return totals


def chance_of(faces: Faces, odds: Odds, needed: int) -> float:
    """Of rolling at least this many stars."""
    return sum(chance for stars, chance in _totals(faces, odds).items() if stars >= needed)


def mean(faces: Faces, pool: Pool) -> float:
    return sum(stars * chance for stars, chance in _totals(faces, Odds(pool)).items())
