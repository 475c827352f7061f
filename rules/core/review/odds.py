"""Each side's chance of winning: a logistic model, fitted to simulated games, of a few features."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from typing import Any

from rules.core.engine.state import State
from rules.core.features import Features
from rules.core.game import AnyGame
from rules.core.review.facts import Sides

WEIGHTS_FILE = "odds.toml"
UNFITTED = {"standing": 0.2}
"""For a game without that file: a guess at what a point of `Game.evaluate` is worth."""


def sides_of(game: AnyGame, state: State[Any]) -> Sides:
    so_far = game.result(state.world)
    return so_far.teams or tuple((seat,) for seat in range(len(so_far.scores)))


def side_of(sides: Sides, seat: int) -> int:
    return next(number for number, side in enumerate(sides) if seat in side)


@cache
def _fitted(kind: type[AnyGame]) -> Mapping[str, Mapping[str, float]]:
    file = kind.folder() / WEIGHTS_FILE
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


def _softmax(scores: Sequence[float]) -> tuple[float, ...]:
    odds = [exp(score - max(scores)) for score in scores]
    return tuple(each / sum(odds) for each in odds)


def predicted(features: Features, weights: Mapping[str, float]) -> tuple[float, ...]:
    scores = [
        sum(weight * side.get(name, 0) for name, weight in weights.items())
        for side in features.sides
    ]
    if features.rivals:
        return _softmax(scores)
    return tuple(_softmax([score, 0])[0] for score in scores)


def chances(game: AnyGame, state: State[Any]) -> tuple[float, ...]:
    """By side. Once the game is over they are 1 and 0, but rivals who tie share the 1."""
    features = game.win_features(state)
    if outcome := game.outcome(state):
        won = [side[0] in outcome.winners for side in sides_of(game, state)]
        sharing = max(1, sum(won)) if features.rivals else 1
        return tuple(1 / sharing if is_winner else 0.0 for is_winner in won)
    return predicted(features, _fitted(type(game)).get(features.model, UNFITTED))
