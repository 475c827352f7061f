"""Fit a game's `odds.toml` to simulated games. Run it after changing its features or its balance.

python -m benchmarks.review.fit GAME [--games N] [--cache DIRECTORY]

A position's target is not only its game's result but also, by TD(λ), the chances given to the
positions after it. That needs far fewer games, as a result is mostly luck yet to come.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.review.games import positions, spread
from rules.catalogue import GAMES
from rules.core.features import Features
from rules.core.game import AnyGame
from rules.core.review.odds import WEIGHTS_FILE, chances

GAMES_FITTED = {"kingdom": 600, "gargoyles": 240, "amulet": 380, "dungeon": 400}
"""Their seeds count from 0."""
POSITIONS = 60
"""The most that are taken from one game."""
LAMBDA, RIDGE, ROUNDS = 0.93, 3.0, 40
"""The ridge is on weights in units of their feature's standard deviation."""
HEADER = "# Written by `python -m benchmarks.review.fit`. The features are in computer/odds.py.\n"

Array = Any


class Sample(NamedTuple):
    """One game."""

    positions: list[Features]
    result: tuple[float, ...]


def sample(game: AnyGame, seed: int, cache: Path | None) -> Sample:
    *states, last = positions(game, seed, cache)
    return Sample([game.win_features(s) for s in spread(states, POSITIONS)], chances(game, last))


def _contests(played: Sample, names: Sequence[str], width: int) -> list[tuple[Array, ...]]:
    """Each has exactly one winner: among the rivals, or between one side and its losing.

    They are the features by position, entrant and name; which entrants exist; and the result.
    """
    rows = [[[side.get(n, 0) for n in names] for side in each.sides] for each in played.positions]
    table, result = np.array(rows, dtype=float), np.array(played.result)
    if played.positions[0].rivals:
        found = [(table, result, len(result))]
    else:
        found = [(table[:, [n]], np.array([won, 1 - won]), 2) for n, won in enumerate(result)]
    return [
        (
            np.pad(own, ((0, 0), (0, width - own.shape[1]), (0, 0))),
            np.tile(np.arange(width) < entrants, (len(own), 1)),
            np.pad(won, (0, width - entrants)),
        )
        for own, won, entrants in found
    ]


def _targets(predicted: Array, results: Sequence[Array], lengths: Sequence[int]) -> Array:
    targets, end = np.empty_like(predicted), 0
    for result, length in zip(results, lengths, strict=True):
        end, target = end + length, result
        for row in range(end - 1, end - 1 - length, -1):
            targets[row] = target
            target = LAMBDA * target + (1 - LAMBDA) * predicted[row]
    return targets


def fit(samples: Sequence[Sample]) -> dict[str, float]:
    """By Newton's method, with the targets renewed at each step."""
    sides = (side for played in samples for each in played.positions for side in each.sides)
    names = list(dict.fromkeys(name for side in sides for name in side))
    width = max(2, *(len(played.result) for played in samples))
    contests = [contest for played in samples for contest in _contests(played, names, width)]
    tables, masks, results = zip(*contests, strict=True)
    table, exists, lengths = np.concatenate(tables), np.concatenate(masks), [*map(len, tables)]
    ridge = np.diag(RIDGE * table[:, 0].var(axis=0) + 1e-6)
    weights = np.zeros(len(names))
    for _ in range(ROUNDS):
        scores = np.where(exists, table @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        predicted = odds / odds.sum(axis=1, keepdims=True)
        errors = _targets(predicted, results, lengths) - predicted
        centred = table - np.einsum("pe,pen->pn", predicted, table)[:, None]
        flat = centred.reshape(-1, len(names))
        curvature = (flat * predicted.reshape(-1, 1)).T @ flat + ridge
        weights += np.linalg.solve(curvature, errors.reshape(-1) @ flat - ridge @ weights)
    return dict(zip(names, map(float, weights), strict=True))


def write(game: AnyGame, samples: Sequence[Sample]) -> None:
    models = defaultdict(list)
    for played in samples:
        models[played.positions[0].model].append(played)
    lines = [HEADER]
    for model, own in sorted(models.items()):
        lines.append(f"\n[{model}]  # {len(own):,} games\n")
        lines += [f"{name} = {weight:.4f}\n" for name, weight in fit(own).items()]
    Path(str(game.folder() / WEIGHTS_FILE)).write_text("".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="how many to play")
    parser.add_argument("--cache", type=Path, help="keeps the games, for trying other features")
    arguments = parser.parse_args()
    game, games = GAMES[arguments.game].builtin(), arguments.games
    seeds = range(games or GAMES_FITTED.get(game.id, 500))
    write(game, [sample(game, seed, arguments.cache) for seed in seeds])


if __name__ == "__main__":
    main()
