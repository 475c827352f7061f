"""A simulation's games, spread over the cores."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from bot.simulation.games import Plan, Played, play_one, table_for
from bot.simulation.report import Report, summed_up
from bot.workers.machine import cores
from bot.workers.process import new_pool
from rules.core.game import AnyGame

BATCHES = 100
"""For each process, so that they end together and the progress bar moves."""


def _games(game: AnyGame, plan: Plan, jobs: int) -> Iterator[Played]:
    play, seeds = partial(play_one, game, plan), range(plan.seed, plan.seed + plan.games)
    if jobs == 1:
        yield from map(play, seeds)
        return
    pool, batch = new_pool(jobs), 1 + plan.games // (BATCHES * jobs)
    try:
        yield from pool.map(play, seeds, chunksize=batch).result()
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def play_games(
    game: AnyGame, plan: Plan, jobs: int | None = None, progress: Callable[[], None] = lambda: None
) -> Report:
    """Apart from the times, the report is the same for any number of jobs."""
    table_for(game, plan, plan.seed)
    games, started = [], perf_counter()
    for played in _games(game, plan, min(jobs or cores(), plan.games)):
        games.append(played)
        progress()
    return summed_up(game.id, plan, perf_counter() - started, games)
