"""The balance table of Gargoyles."""

from collections.abc import Iterator

from benchmarks.balance.measures import (
    EARLY_FALLS,
    EVEN,
    WINNABLE,
    Bench,
    Line,
    beginners,
    early_falls,
    team,
    turns_each,
    within,
)
from bot.simulation.report import rate


def gargoyles(bench: Bench) -> Iterator[Line]:
    for setting in bench.game.options()[0].settings:
        scenario = {"scenario": setting.key}
        wins = team(bench.run(160, "quick", None, scenario))
        if setting.key == "battle":
            yield within(
                "Xanatos against the heroes", rate(wins.games - wins.wins, wins.games), *EVEN
            )
        else:
            yield within(setting.label, wins, *WINNABLE)
            at_random = team(bench.run(200, "random", None, scenario))
            yield within(f"{setting.label}, at random", at_random, 0, 0.1)
        for players in bench.game.seats_for(scenario):
            name, report = (
                f"{setting.label}, {players} players",
                bench.run(100, "quick", players, scenario),
            )
            yield early_falls(name, report, EARLY_FALLS)
            if setting.key != "battle":
                yield turns_each(name, report)
    yield from beginners(bench, 100)
    bench.run(12, "strong", 3)
