"""The review's table in docs/review.md, on seeds that neither fitting nor tuning has seen.

python -m benchmarks.review [GAME ...] [--strength quick] [--cache DIRECTORY]
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.balance.measures import Line
from benchmarks.review.blunders import plant
from benchmarks.review.calibration import calibration
from rules.catalogue import GAMES
from rules.core.effort import Strength
from rules.core.game import AnyGame
from rules.core.review.reviewer import Reviewer

FIRST_SEED = 7_000_000
PLANTED_FROM = {"dungeon": 7_000_020}
"""Its earlier seeds have been used for tuning the review."""
CALIBRATION_GAMES = {"kingdom": 150, "gargoyles": 100, "amulet": 60, "dungeon": 60}
PLANTED, FOUND = 10, 8
FALSE_ALARMS, LONGEST_REVIEW, LONGEST_JOB = 0.01, 25, 1.5


def blunders(game: AnyGame, strength: Strength) -> Iterator[Line]:
    """To name another of the strong computer's answers as a mistake is a false alarm."""
    found = alarms = others = 0
    reviews: list[list[float]] = []
    first = PLANTED_FROM.get(game.id, FIRST_SEED)
    for seed in range(first, first + PLANTED):
        moves, orders, blunder = plant(game, seed, strength)
        reviewer, seconds = Reviewer(game, moves, orders), []
        while job := reviewer.next_job():
            since = process_time()
            reviewer.accept(job())
            seconds.append(process_time() - since)
        points = reviewer.result().turning_points
        found += any(top.number == blunder and top.better is not None for top in points[:1])
        alarms += sum(point.better is not None for point in points if point.number != blunder)
        others += len(moves) - 2
        reviews.append(seconds)
    measure, target = f"The blunder comes first, among {strength} moves", f"{FOUND} or more"
    yield Line(measure, PLANTED, f"{found}", target, found >= FOUND)
    if strength is Strength.STRONG:
        result, met = f"{alarms} in {others:,} moves", alarms / others < FALSE_ALARMS
        yield Line("False alarms", PLANTED, result, f"under {FALSE_ALARMS:.0%}", met)
    totals, longest = [*map(sum, reviews)], max(map(max, reviews))
    result, met = f"{median(totals):.1f} s; {max(totals):.1f} s", max(totals) <= LONGEST_REVIEW
    yield Line("A review: median; longest", PLANTED, result, f"{LONGEST_REVIEW} s", met)
    yield Line("Longest job", PLANTED, f"{longest:.1f} s", "about 1 s", longest <= LONGEST_JOB)


def _lines(game: AnyGame, strength: Strength, cache: Path | None) -> Iterator[Line]:
    seeds = range(FIRST_SEED, FIRST_SEED + CALIBRATION_GAMES.get(game.id, 100))
    yield from calibration(game, seeds, cache)
    yield from blunders(game, strength)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(GAMES)}; by default all")
    parser.add_argument(
        "--strength", choices=[*Strength], default="strong", help="around a blunder"
    )
    parser.add_argument("--cache", type=Path, help="keeps the games played for calibration")
    arguments, missed = parser.parse_args(), False
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"there is no game {unknown.pop()}")
    for name in arguments.games or GAMES:
        game = GAMES[name].builtin()
        print(f"### {game.title}\n\n| Measure | Games | Result | Target |\n|---|---|---|---|")
        for line in _lines(game, Strength(arguments.strength), arguments.cache):
            missed = missed or not line.met
            target = line.target if line.met else f"{line.target}: **missed**"
            print(f"| {line.measure} | {line.games:,} | {line.result} | {target} |", flush=True)
        print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
