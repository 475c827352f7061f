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
    strong_gain,
    team,
    within,
)
from bot.simulation.report import rate_text

GAMES = {"Gentle": 100, "Easy": 150, "Standard": 300, "Hard": 100, "Brutal": 100}


def dungeon(bench: Bench) -> Iterator[Line]:
    presets = {
        name: bench.run(games, "quick", 3, {"difficulty": name.lower()})
        for name, games in GAMES.items()
    }
    rungs = {name: team(report) for name, report in presets.items()}
    yield Line("Gentle", rungs["Gentle"].games, rate_text(rungs["Gentle"]), "", True)
    yield from ladder(rungs)
    standard = {"difficulty": "standard"}
    yield within("Standard, three Heroes", rungs["Standard"], *WINNABLE)
    yield early_falls("Standard, three Heroes", presets["Standard"], EARLY_FALLS)
    for heroes, name, games in ((4, "four", 100), (5, "five", 120)):
        report = bench.run(games, "quick", heroes, standard)
        yield within(f"Standard, {name} Heroes", team(report), *WINNABLE)
        yield early_falls(f"Standard, {name} Heroes", report, EARLY_FALLS)
    # A boss's own treasures are seldom drawn, and the King has the most.
    king = team(bench.run(200, "quick", 3, {"difficulty": "gentle", "boss": "the-forgotten-king"}))
    yield Line("Gentle, against the Forgotten King", king.games, rate_text(king), "", True)
    yield from beginners(bench, 60)
    yield within("Standard, at random", team(bench.run(40, "random", 3, standard)), 0, 0.1)
    quick, strong = (team(bench.run(100, each, 3, standard)) for each in ("quick", "strong"))
    yield within("Standard, three strong Heroes", strong, *WINNABLE)
    yield strong_gain("Standard, three Heroes: strong's gain over quick", strong, quick)
