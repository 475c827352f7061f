"""The balance table of Awesome Kingdom."""

from collections.abc import Iterator

from benchmarks.balance.measures import IN_ORDER, Bench, Line, duels, fairness, within
from bot.simulation.report import rate


def kingdom(bench: Bench) -> Iterator[Line]:
    yield from fairness(bench.run(2000, "quick", 4, IN_ORDER))
    report = bench.run(600, "quick", None)
    short = sum(games for ending, games in report.endings.items() if "deck" in ending)
    yield within("Cut short by an empty deck", rate(short, report.games), 0, 0.02)
    yield from duels(bench, 40, 0.8, 250)
