"""The balance table of docs/balance.md: computer players' results against their targets.

python -m benchmarks.balance [GAME ...] [--share 0.1] [--seed N]
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from math import ceil, hypot
from time import perf_counter
from typing import NamedTuple

from bot.simulation.games import Plan, read_strengths
from bot.simulation.report import Rate, Report, never_used, rate, rate_text
from bot.simulation.running import play_games
from rules.catalogue import GAMES
from rules.core.engine.options import complete

FIRST_SEEDS = {"kingdom": 10**6, "gargoyles": 10**6, "amulet": 3 * 10**6, "dungeon": 10**6}
"""A game's lower seeds have been used for tuning it."""
FAIR_SHARE, WINNABLE, EVEN = (0.18, 0.32), (0.35, 0.8), (0.35, 0.65)
IN_ORDER = {"seating": "joined"}
"""So that a seat's number is its place in the first round."""
LONGEST_THOUGHT = 1.5
EARLY_FALLS, BEGINNERS_EARLY_FALLS, BEGINNERS_WINS, FEWEST_TURNS = 0.1, 0.05, 0.4, 5


class Line(NamedTuple):
    measure: str
    games: int
    result: str
    target: str
    met: bool


class Bench:
    def __init__(self, game: str, share: float, seed: int) -> None:
        self.game = GAMES[game].builtin()
        self.share = share
        self.seed = seed
        self.skilled: list[Report] = []
        """The runs with no random or naive player, whose cards count as used."""

    def run(
        self, games: int, strengths: str, players: int | None, options: Mapping[str, str] = {}
    ) -> Report:
        plan = Plan(
            ceil(games * self.share), self.seed, players, options, read_strengths(strengths)
        )
        report = play_games(self.game, plan)
        if report.unfinished_seeds:
            sys.exit(f"{self.game.title}: these seeds did not finish: {report.unfinished_seeds}")
        if not {"random", "naive"} & {*strengths.split(",")}:
            self.skilled.append(report)
        return report


def team(report: Report) -> Rate:
    (only,) = report.wins["scenario"].values()
    return only


def within(measure: str, wins: Rate, low: float, high: float) -> Line:
    target = f"{100 * low:.0f}–{high:.0%}"
    if not low or high == 1:
        target = f"{low:.0%} or more" if low else f"under {high:.0%}"
    met = low <= wins.rate <= high and (low > 0 or wins.rate < high)
    return Line(measure, wins.games, rate_text(wins), target, met)


def duels(bench: Bench, against_random: int, floor: float, against_quick: int) -> Iterator[Line]:
    mode = {"mode": "competitive"} if bench.game.id == "amulet" else {}
    for rival, games, low in (("random", against_random, floor), ("quick", against_quick, 0.55)):
        report = bench.run(games, f"strong,{rival}", 2, mode)
        yield within(f"Strong against {rival}", report.wins["strength"]["strong"], low, 1)


def fairness(report: Report) -> Iterator[Line]:
    for heading, label in (("seat", "Four players: seat {}"), ("hero", "Four players: {}")):
        for name, wins in report.wins[heading].items():
            yield within(label.format(name), wins, *FAIR_SHARE)


def ladder(rungs: Mapping[str, Rate]) -> Iterator[Line]:
    """Each setting must win less often than the one before, by more than the two errors allow."""
    for (easier, before), (name, wins) in pairwise(rungs.items()):
        margin = hypot(before.rate - before.low, wins.high - wins.rate)  # Newcombe's interval.
        met = before.rate - wins.rate > margin
        yield Line(name, wins.games, rate_text(wins), f"below {easier}", met)


def early_falls(name: str, report: Report, most: float) -> Line:
    falls = rate(report.early_falls, report.games)
    met = falls.rate <= most
    return Line(f"{name}: early falls", falls.games, rate_text(falls), f"{most:.0%} or less", met)


def turns_each(name: str, report: Report) -> Line:
    turns, target = report.turns_per_seat, f"{FEWEST_TURNS} or more"
    return Line(f"{name}: turns each", report.games, f"{turns:g}", target, turns >= FEWEST_TURNS)


def beginners(bench: Bench, games: int) -> Iterator[Line]:
    """The table that a newcomer's lobby opens on."""
    options = complete(bench.game.options(), bench.game.beginner_options())
    for players in bench.game.seats_for(options):
        name = f"Beginner setting, {players} naive players"
        report = bench.run(games, "naive", players, options)
        yield early_falls(name, report, BEGINNERS_EARLY_FALLS)
        yield within(f"{name}: wins", team(report), BEGINNERS_WINS, 1)


def kingdom(bench: Bench) -> Iterator[Line]:
    yield from fairness(bench.run(3000, "quick", 4, IN_ORDER))
    report = bench.run(1200, "quick", None)
    short = sum(games for ending, games in report.endings.items() if "deck" in ending)
    yield within("Cut short by an empty deck", rate(short, report.games), 0, 0.02)
    yield from duels(bench, 80, 0.8, 400)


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


def amulet(bench: Bench) -> Iterator[Line]:
    yield from fairness(bench.run(400, "quick", 4, IN_ORDER | {"mode": "competitive"}))
    yield from duels(bench, 50, 0.95, 120)
    rungs = {}
    for ratings, games in (("000", 120), ("110", 120), ("221", 60)):
        omens = {f"omen-{letter}": rating for letter, rating in zip("abc", ratings, strict=True)}
        name = f"Difficulty {sum(map(int, ratings))}"
        rungs[name] = team(bench.run(games, "quick", 3, {"mode": "cooperative", **omens}))
    yield within("Difficulty 0, three players", rungs["Difficulty 0"], *WINNABLE)
    yield from ladder(rungs)
    for name, mode, players, games in (
        ("two to five players", "cooperative", None, 120),
        ("hidden Oaths", "hidden", 3, 50),
        ("solo", "solo", 1, 100),
    ):
        # With hidden Oaths there is no team, but the game is still won or lost.
        report = bench.run(games, "quick", players, {"mode": mode})
        wins = rate(report.endings.get("won", 0), report.games)
        yield within(f"Difficulty 0, {name}", wins, *WINNABLE)
    at_random = team(bench.run(200, "random", None, {"mode": "cooperative"}))
    yield within("Difficulty 0, at random", at_random, 0, 0.1)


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


def closing(bench: Bench) -> Iterator[Line]:
    reports = bench.skilled
    usable, unused = {name for report in reports for name in report.usable}, never_used(reports)
    games = sum(report.games for report in reports)
    measure = f"Never used, of {len(usable)} cards and abilities"
    yield Line(measure, games, ", ".join(unused) or "none", "none", bool(usable) and not unused)
    strong = [report for report in reports if "strong" in report.seconds_a_decision]
    slowest = max(report.seconds_a_decision["strong"].most for report in strong)
    games, met = sum(report.games for report in strong), slowest <= LONGEST_THOUGHT
    yield Line("Slowest strong decision", games, f"{slowest:.2f} s", "about 1 s", met)


TABLES: dict[str, Callable[[Bench], Iterator[Line]]] = {
    table.__name__: table for table in (kingdom, gargoyles, amulet, dungeon)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
    parser.add_argument("--share", type=float, default=1, help="scales every sample")
    parser.add_argument("--seed", type=int, help="the first seed of each run")
    arguments, missed = parser.parse_args(), False
    if unknown := set(arguments.games) - set(TABLES):
        parser.error(f"there is no table for {unknown.pop()}")
    for game in arguments.games or TABLES:
        seed = FIRST_SEEDS[game] if arguments.seed is None else arguments.seed
        bench, started = Bench(game, arguments.share, seed), perf_counter()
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
