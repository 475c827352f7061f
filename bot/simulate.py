"""Seeded random games, played through the contract."""

import time
from collections import Counter
from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.core.game import AnyGame
from rules.core.options import complete
from rules.core.playout import random_play


class Report(Struct):
    game: str
    seed: int
    games: int = 0
    finished: int = 0
    decisions: int = 0
    seconds: float = 0.0
    unfinished_seeds: list[int] = []
    games_by_players: dict[int, int] = {}


def _counts(game: AnyGame, options: Mapping[str, str]) -> range:
    return game.seats_for(complete(game.options(), options))


def simulate(
    game: AnyGame,
    games: int,
    seed: int,
    players: int | None,
    options: Mapping[str, str],
    progress: Callable[[], None],
) -> Report:
    """Game N has seed `seed + N`, which also picks the players and mode that were left open."""
    report, tables = Report(game.id, seed), Counter[int]()
    modes = [{o.key: s.key} for o in game.options()[:1] for s in o.settings] or [{}]
    fitting = {tuple(m.items()): m for m in ({**mode, **options} for mode in modes)}.values()
    modes = [mode for mode in fitting if players in (None, *_counts(game, mode))] or [*fitting]
    started = time.perf_counter()
    for own in range(seed, seed + games):
        counts = _counts(game, mode := modes[own % len(modes)])
        seats = players or counts[own // len(modes) % len(counts)]
        over = False
        for decision in random_play(game, seats, mode, own):
            report.decisions += 1
            over = decision.result.state.over
        report.games += 1
        report.finished += over
        report.unfinished_seeds += [own] * (not over)
        tables[seats] += 1
        progress()
    report.seconds = round(time.perf_counter() - started, 3)
    report.games_by_players = dict(sorted(tables.items()))
    return report
