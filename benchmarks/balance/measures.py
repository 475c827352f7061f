"""The runs and measures that the games' tables share."""

import sys
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

from bot.simulation.games import Plan, read_strengths
from bot.simulation.report import Rate, Report, never_used, rate, rate_text
from bot.simulation.running import play_games
from rules.catalogue import GAMES
from rules.core.engine.options import complete

FAIR_SHARE, WINNABLE, EVEN = (0.18, 0.32), (0.35, 0.8), (0.35, 0.65)
IN_ORDER = {"seating": "joined"}
"""So that a seat's number is its place in the first round."""
LONGEST_THOUGHT, STRONG_DUELS, STRONG_GAIN = 1.5, 0.65, 0.15
EARLY_FALLS, BEGINNERS_EARLY_FALLS, BEGINNERS_WINS, FEWEST_TURNS = 0.1, 0.05, 0.4, 5


class Line(NamedTuple):
    measure: str
    games: int
    result: str
    target: str
    met: bool


class Bench:
    def __init__(self, game: str, share: float, seed: int, jobs: int | None) -> None:
        self.game = GAMES[game].builtin()
        self.share = share
        self.seed = seed
        self.jobs = jobs
        self.skilled: list[Report] = []
        """The runs with no random or naive player, whose cards count as used."""

    def run(
        self, games: int, strengths: str, players: int | None, options: Mapping[str, str] = {}
    ) -> Report:
        plan = Plan(
            ceil(games * self.share), self.seed, players, options, read_strengths(strengths)
        )
        report = play_games(self.game, plan, self.jobs)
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
    rivals = ("random", against_random, floor), ("quick", against_quick, STRONG_DUELS)
    for rival, games, low in rivals:
        report = bench.run(games, f"strong,{rival}", 2, mode)
        yield within(f"Strong against {rival}", report.wins["strength"]["strong"], low, 1)


def fairness(report: Report) -> Iterator[Line]:
    for heading, label in (("seat", "Four players: seat {}"), ("hero", "Four players: {}")):
        for name, wins in report.wins[heading].items():
            yield within(label.format(name), wins, *FAIR_SHARE)


def _margin(higher: Rate, lower: Rate) -> float:
    """How far the difference of two rates may be overstated, by Newcombe's interval."""
    return hypot(higher.rate - higher.low, lower.high - lower.rate)


def strong_gain(name: str, strong: Rate, quick: Rate) -> Line:
    """Both teams have played the same seeds."""
    gain = strong.rate - quick.rate
    low, high = gain - _margin(strong, quick), gain + _margin(quick, strong)
    result = f"{100 * gain:+.1f} points ({100 * low:.1f} to {100 * high:.1f})"
    met = round(gain, 9) >= STRONG_GAIN and low > 0
    return Line(name, strong.games, result, f"{100 * STRONG_GAIN:.0f} points or more", met)


def ladder(rungs: Mapping[str, Rate]) -> Iterator[Line]:
    """Each setting must win less often than the one before, by more than the two errors allow."""
    for (easier, before), (name, wins) in pairwise(rungs.items()):
        met = before.rate - wins.rate > _margin(before, wins)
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
