"""The balance table of docs/balance.md: computer players' results against their targets.

python -m benchmarks.balance [GAME ...] [--share 0.1] [--seed N] [--jobs N]
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from time import perf_counter

from benchmarks.balance.amulet import amulet
from benchmarks.balance.dungeon import dungeon
from benchmarks.balance.gargoyles import gargoyles
from benchmarks.balance.kingdom import kingdom
from benchmarks.balance.measures import (
    Bench,
    Line,
    closing,
)

FIRST_SEEDS = {
    "kingdom": 2 * 10**6,
    "gargoyles": 3 * 10**6,
    "amulet": 5 * 10**6,
    "dungeon": 6 * 10**6,
}
"""A game's lower seeds have been used for tuning it."""
TABLES: dict[str, Callable[[Bench], Iterator[Line]]] = {
    table.__name__: table for table in (kingdom, gargoyles, amulet, dungeon)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
    parser.add_argument("--share", type=float, default=1, help="scales every sample")
    parser.add_argument("--seed", type=int, help="the first seed of each run")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    arguments, missed = parser.parse_args(), False
    if unknown := set(arguments.games) - set(TABLES):
        parser.error(f"there is no table for {unknown.pop()}")
    for game in arguments.games or TABLES:
        seed = FIRST_SEEDS[game] if arguments.seed is None else arguments.seed
        bench, started = Bench(game, arguments.share, seed, arguments.jobs), perf_counter()
        print(f"### {bench.game.title}\n\n| Measure | Games | Result | Target |\n|---|---|---|---|")
        for part in (TABLES[game], closing):
            for line in part(bench):
                missed = missed or not line.met
                target = line.target if line.met else f"{line.target}: **missed**"
                print(f"| {line.measure} | {line.games:,} | {line.result} | {target} |", flush=True)
        print(f"\n{(perf_counter() - started) / 60:.0f} minutes.\n")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
