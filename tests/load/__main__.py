"""The bot under load: python -m tests.load [busy | calm | cost | growth | RATE ...]"""

import sys
import tempfile
from functools import cache
from pathlib import Path
from statistics import median, quantiles

import uvloop

from tests.load import positions, release
from tests.load.drive import measure, side_by_side
from tests.load.stock import Originals, with_stills
from tests.processes import ROOT

GAMES, BUSY, CALM = 10_000, 20, 5
SECONDS, FEWEST_TURNS = 30, 200
MOST_ACKNOWLEDGING, MOST_ANSWERING, MOST_POSTING = 0.1, 0.3, 1
MOST_MEGABYTES, MOST_GROWTH, MOST_COST = 400, 1.2, 0.75
TURNS = 100
LONG_HISTORY = 1000
"""Moves; a usual game has about a hundred."""


def tail(seconds):
    return quantiles(seconds, n=100, method="inclusive")[-1]


def judged(figure, limit, *, met):
    print(f"  {figure} ({limit}{'' if met else ': MISSED'})", flush=True)
    return met


def within(what, seconds, most):
    figure = f"99% of {what} in {1000 * tail(seconds):,.0f} ms"
    return judged(figure, f"limit {1000 * most:,.0f}", met=tail(seconds) <= most)


def cpu(seen):
    return f"{1000 * seen.main_cpu:.1f} + {1000 * seen.drawing_cpu:.1f} ms"


@cache
def originals(folder):
    return Originals(folder / "originals.db", positions.make(folder / "originals.db"))


def at_rate(folder, rate):
    """Only people's turns are timed and counted. Up to the calm rate, more is asked."""
    print(f"{GAMES:,} games, {rate} turns a second", flush=True)
    turns = max(rate * SECONDS, FEWEST_TURNS)
    seen = uvloop.run(measure(originals(folder), GAMES, turns, rate=rate))
    animated = f"{seen.animated} of {turns} posts animated, or {seen.animated / turns:.0%}"
    met = [
        within("presses acknowledged", seen.acknowledged, MOST_ACKNOWLEDGING),
        within("posts sent", seen.boards, MOST_POSTING),
    ]
    if rate <= CALM:
        met.append(judged(animated, "all must be", met=seen.animated == turns))
        met.append(within("presses answered, picture included,", seen.answered, MOST_ANSWERING))
    else:
        print(f"  {animated}")
        print(f"  99% of presses answered in {1000 * tail(seen.answered):,.0f} ms")
    print(f"  99% of Take turn presses alone answered in {1000 * tail(seen.opened):,.0f} ms")
    print(f"  CPU for each turn, with the computers' tables: {cpu(seen)} (main + drawing)")
    memory = f"{seen.megabytes:.0f} MB", f"limit {MOST_MEGABYTES}"
    return all([*met, judged(*memory, met=seen.megabytes < MOST_MEGABYTES)])


def cost(folder):
    print(f"A turn's CPU with still pictures, beside {release.COMMIT} (main + drawing)", flush=True)
    code, database = folder / "release", folder / "release.db"
    release.check_out(code)
    stored = Originals(database, release.make_positions(code, database))
    versions = (stored, code), (with_stills(stored, folder / "stills.db"), ROOT)
    then, now = uvloop.run(side_by_side(GAMES, FEWEST_TURNS, *versions))
    assert not now.animated
    ratio = (now.main_cpu + now.drawing_cpu) / (then.main_cpu + then.drawing_cpu)
    figure = f"{cpu(now)} against {cpu(then)}: {ratio:.2f}×"
    return judged(figure, f"limit {MOST_COST}", met=ratio <= MOST_COST)


def growth(folder):
    def figures(games, history=0):
        seen = uvloop.run(measure(originals(folder), games, TURNS, history=history))
        return {
            "ms a move": 1000 * median(seen.moved),
            "s to start": seen.start_up,
            "MB": seen.megabytes,
        }

    base, held = figures(GAMES), True
    print(f"{GAMES:,} games:", ", ".join(f"{value:.1f} {unit}" for unit, value in base.items()))
    for name, grown, units in (
        (f"{10 * GAMES:,} games", figures(10 * GAMES), base),
        (f"{LONG_HISTORY:,} moves of history", figures(GAMES, LONG_HISTORY), ["ms a move"]),
    ):
        ratios = {unit: grown[unit] / base[unit] for unit in units}
        print(f"{name}:", ", ".join(f"{grown[u]:.1f} {u} ({r:.2f}×)" for u, r in ratios.items()))
        held &= max(ratios.values()) <= MOST_GROWTH
    return held


def run(folder, part):
    if part == "cost":
        return cost(folder)
    if part == "growth":
        return growth(folder)
    return at_rate(folder, {"busy": BUSY, "calm": CALM}.get(part) or int(part))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        parts = sys.argv[1:] or ["busy", "calm", "cost", "growth"]
        verdicts = [run(Path(scratch), part) for part in parts]
    sys.exit(not all(verdicts))
