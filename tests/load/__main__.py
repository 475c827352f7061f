"""The bot under load, and with more games or history: python -m tests.load [RATE ...]"""

import asyncio
import sys
from statistics import median, quantiles

from tests.load.drive import measure

GAMES, SECONDS, RATE = 10_000, 30, 20
MOST_ACKNOWLEDGING, MOST_POSTING, MOST_MEGABYTES, MOST_GROWTH = 0.1, 1, 400, 1.2
TURNS = 96
LONG_HISTORY = 1000
"""Moves; a usual game has about a hundred."""


def tail(seconds):
    return quantiles(seconds, n=100, method="inclusive")[-1]


def under_load(rate):
    seen = asyncio.run(measure(GAMES, rate * SECONDS, rate=rate))
    clicks, boards = tail(seen.acknowledged), tail(seen.boards)
    print(
        f"{GAMES:,} games, {rate} turns a second: 99% of clicks acknowledged in "
        f"{1000 * clicks:,.0f} ms and of boards sent in {boards:.2f} s; {seen.megabytes:.0f} MB; "
        f"{1000 * seen.cpu_a_turn:.0f} ms of the bot's CPU a turn",
        flush=True,
    )
    return (
        clicks <= MOST_ACKNOWLEDGING and boards <= MOST_POSTING and seen.megabytes < MOST_MEGABYTES
    )


def growth():
    def figures(games, history=0):
        seen = asyncio.run(measure(games, TURNS, history=history))
        return {
            "ms a move": 1000 * median(seen.moved),
            "s to start": seen.start_up,
            "MB": seen.megabytes,
        }

    base, held = figures(GAMES), True
    print(f"{GAMES:,} games:", ", ".join(f"{value:.1f} {unit}" for unit, value in base.items()))
    for name, grown, judged in (
        (f"{10 * GAMES:,} games", figures(10 * GAMES), base),
        (f"{LONG_HISTORY:,} moves of history", figures(GAMES, LONG_HISTORY), ["ms a move"]),
    ):
        ratios = {unit: grown[unit] / base[unit] for unit in judged}
        print(f"{name}:", ", ".join(f"{grown[u]:.1f} {u} ({r:.2f}×)" for u, r in ratios.items()))
        held &= max(ratios.values()) <= MOST_GROWTH
    return held


if __name__ == "__main__":
    rates = [*map(int, sys.argv[1:])]
    met = [*map(under_load, rates)] if rates else [under_load(RATE), growth()]
    sys.exit(not all(met))
