"""The balance table of Super Dungeon."""

from collections.abc import Iterator

from benchmarks.balance.measures import (
    EARLY_FALLS,
    WINNABLE,
    Bench,
    Line,
    beginners,
    early_falls,
    ladder,
    team,
    within,
)
from bot.simulation.report import rate_text


def dungeon(bench: Bench) -> Iterator[Line]:
    presets = {
        name.capitalize(): bench.run(300, "quick", 3, {"difficulty": name})
        for name in ("gentle", "easy", "standard", "hard", "brutal")
    }
    rungs = {name: team(report) for name, report in presets.items()}
    yield Line("Gentle", rungs["Gentle"].games, rate_text(rungs["Gentle"]), "", True)
    yield from ladder(rungs)
    standard = {"difficulty": "standard"}
    yield within("Standard, three Heroes", rungs["Standard"], *WINNABLE)
    yield early_falls("Standard, three Heroes", presets["Standard"], EARLY_FALLS)
    for heroes, name, games in ((4, "four", 160), (5, "five", 100)):
        report = bench.run(games, "quick", heroes, standard)
        yield within(f"Standard, {name} Heroes", team(report), *WINNABLE)
        yield early_falls(f"Standard, {name} Heroes", report, EARLY_FALLS)
    yield from beginners(bench, 100)
    yield within("Standard, at random", team(bench.run(100, "random", 3, standard)), 0, 0.1)
    yield within(
        "Standard, three strong Heroes", team(bench.run(30, "strong", 3, standard)), *WINNABLE
    )
