"""The balance table of Gargoyles."""

from collections.abc import Iterable, Iterator

from benchmarks.balance.measures import (
    EARLY_FALLS,
    EVEN,
    WINNABLE,
    Bench,
    Line,
    beginners,
    early_falls,
    ladder,
    strong_gain,
    team,
    turns_each,
    within,
)
from bot.simulation.report import Rate, Report, rate, rate_text
from rules.core.engine.options import Setting

BATTLE = "battle"


def _pooled(reports: Iterable[Report]) -> Rate:
    rates = [*map(team, reports)]
    return rate(sum(each.wins for each in rates), sum(each.games for each in rates))


def _scenario(bench: Bench, setting: Setting, reports: dict[int, Report]) -> Iterator[Line]:
    wins = _pooled(reports.values())
    if setting.key == BATTLE:
        yield within("Xanatos against the heroes", rate(wins.games - wins.wins, wins.games), *EVEN)
    else:
        yield within(setting.label, wins, *WINNABLE)
        at_random = team(bench.run(100, "random", None, {"scenario": setting.key}))
        yield within(f"{setting.label}, at random", at_random, 0, 0.1)
    for players, report in reports.items():
        name = f"{setting.label}, {players} players"
        yield Line(f"{name}: heroes win", report.games, rate_text(team(report)), "", met=True)
        yield early_falls(name, report, EARLY_FALLS)
        if setting.key != BATTLE:
            yield turns_each(name, report)


def _difficulties(bench: Bench, first: Setting, standard: Rate) -> Iterator[Line]:
    easier, harder = (
        team(bench.run(60, "quick", None, {"scenario": first.key, "difficulty": difficulty}))
        for difficulty in ("easier", "harder")
    )
    yield Line(f"Easier {first.label}", easier.games, rate_text(easier), "", met=True)
    names = (f"{name} {first.label}" for name in ("Easier", "Standard", "Harder"))
    yield from ladder(dict(zip(names, (easier, standard, harder), strict=True)))


def _strengths(bench: Bench, scenarios: list[str]) -> Iterator[Line]:
    wins = {}
    for strength in ("quick", "strong"):
        runs = (bench.run(16, strength, None, {"scenario": key}) for key in scenarios)
        pooled = wins[strength] = _pooled(runs)
        name = f"Cooperative scenarios, {strength} teams"
        yield Line(name, pooled.games, rate_text(pooled), "", met=True)
    yield strong_gain("Strong teams over quick ones", wins["strong"], wins["quick"])


def gargoyles(bench: Bench) -> Iterator[Line]:
    settings, wins = bench.game.options()[0].settings, []
    for setting in settings:
        options, games = {"scenario": setting.key}, 72 if setting.key == BATTLE else 36
        reports = {n: bench.run(games, "quick", n, options) for n in bench.game.seats_for(options)}
        wins.append(_pooled(reports.values()))
        yield from _scenario(bench, setting, reports)
    yield from _difficulties(bench, settings[0], wins[0])
    yield from beginners(bench, 32)
    yield from _strengths(bench, [setting.key for setting in settings if setting.key != BATTLE])
