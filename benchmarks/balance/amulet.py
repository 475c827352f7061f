"""The balance table of Amulet."""

from collections.abc import Iterator

from benchmarks.balance.measures import (
    IN_ORDER,
    WINNABLE,
    Bench,
    Line,
    duels,
    fairness,
    ladder,
    team,
    within,
)
from bot.simulation.report import rate


def amulet(bench: Bench) -> Iterator[Line]:
    rungs = {}
    for ratings, games in (("000", 80), ("110", 60), ("221", 40)):
        omens = {f"omen-{letter}": rating for letter, rating in zip("abc", ratings, strict=True)}
        name = f"Difficulty {sum(map(int, ratings))}"
        rungs[name] = team(bench.run(games, "quick", 3, {"mode": "cooperative", **omens}))
    yield within("Difficulty 0, three players", rungs["Difficulty 0"], *WINNABLE)
    yield from ladder(rungs)
    for name, mode, players, games in (
        ("two to five players", "cooperative", None, 60),
        ("hidden Oaths", "hidden", 3, 40),
        ("solo", "solo", 1, 60),
    ):
        # With hidden Oaths there is no team, but the game is still won or lost.
        report = bench.run(games, "quick", players, {"mode": mode})
        wins = rate(report.endings.get("won", 0), report.games)
        yield within(f"Difficulty 0, {name}", wins, *WINNABLE)
    at_random = team(bench.run(100, "random", None, {"mode": "cooperative"}))
    yield within("Difficulty 0, at random", at_random, 0, 0.1)
    yield from fairness(bench.run(600, "quick", 4, IN_ORDER | {"mode": "competitive"}))
    yield from duels(bench, 20, 0.95, 120)
