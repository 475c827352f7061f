"""Whether sides that are given a chance go on to win that often."""

from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.balance.measures import Line
from benchmarks.review.games import positions, spread
from rules.core.game import AnyGame
from rules.core.review.odds import chances

POSITIONS, BINS = 20, 5
MOST_ERROR = 0.05
"""A bin is missed if the chance given is further than this from the interval of the share won."""
LEAST_SKILL = 0.2
"""How far the Brier score has to be below that of always giving the base rate."""


class Prediction(NamedTuple):
    chance: float
    won: float
    table: tuple[str, int]
    """Its model and its number of sides, each of which has a base rate of its own."""
    seed: int


def _predictions(game: AnyGame, seed: int, cache: Path | None) -> Iterator[Prediction]:
    *states, last = positions(game, seed, cache)
    result = chances(game, last)
    table = game.win_features(last).model, len(result)
    for state in spread(states, POSITIONS):
        for chance, won in zip(chances(game, state), result, strict=True):
            yield Prediction(chance, won, table, seed)


def _bin(number: int, inside: Sequence[Prediction]) -> Line:
    """One game's positions share its result, so the interval goes by games."""
    given, won = fmean(p.chance for p in inside), fmean(p.won for p in inside)
    surprises = dict.fromkeys((p.seed for p in inside), 0.0)
    for each in inside:
        surprises[each.seed] += each.won - each.chance - (won - given)
    error = sqrt(sum(surprise**2 for surprise in surprises.values())) / len(inside)
    margin = 1.96 * error
    measure = f"Given {100 * number // BINS}–{(number + 1) / BINS:.0%}"
    result = f"given {given:.0%}, won {won:.0%} ± {100 * margin:.0f}"
    met = abs(won - given) <= margin + MOST_ERROR
    return Line(measure, len(surprises), result, f"within {100 * MOST_ERROR:.0f} points", met)


def calibration(game: AnyGame, seeds: range, cache: Path | None) -> Iterator[Line]:
    made = [each for seed in seeds for each in _predictions(game, seed, cache)]
    bins = [[p for p in made if min(int(p.chance * BINS), BINS - 1) == n] for n in range(BINS)]
    yield from (_bin(number, inside) for number, inside in enumerate(bins) if inside)
    rates = {t: fmean(p.won for p in made if p.table == t) for t in {p.table for p in made}}
    brier = fmean((p.won - p.chance) ** 2 for p in made)
    base = fmean((p.won - rates[p.table]) ** 2 for p in made)
    result, met = f"{brier:.3f}; {base:.3f}", brier <= (1 - LEAST_SKILL) * base
    yield Line("Brier score; the base rate's", len(seeds), result, f"{LEAST_SKILL:.0%} lower", met)
