"""Many games, summed up in figures and in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median, median_low

from msgspec import Struct

from bot.simulation.games import Plan, Played
from rules.core.engine.outcome import Outcome
from rules.core.game import AnyGame

CONFIDENCE = 0.95
HEADINGS = {
    "strength": "Wins by strength",
    "seat": "Wins by seat",
    "hero": "Wins by hero",
    "scenario": "The team's wins by scenario",
    "players": "The team's wins by number of players",
}


class Rate(Struct):
    games: int
    wins: float
    """Rivals who tie share one win."""
    rate: float
    low: float
    high: float
    """With `low`, the Wilson score interval."""


class Spread(Struct):
    least: float
    median: float
    mean: float
    most: float


class Report(Struct):
    game: str
    seed: int
    games: int
    finished: int
    decisions: int
    seconds: float
    unfinished_seeds: list[int]
    games_by_players: dict[int, int]
    wins: dict[str, dict[str, Rate]]
    """By seat, hero and strength; and for the first team, by scenario and number of players."""
    decisions_a_game: Spread
    turns_a_game: Spread
    hand_offs_a_game: Spread
    """The times that someone comes to the game to answer."""
    waits_a_game: Spread
    """The same, with those who are asked together counted once."""
    answer_hours: float
    days_a_game: Spread
    """If each wait takes `answer_hours`."""
    turns_per_seat: float
    """The median, over every seat of every game."""
    early_falls: int
    """The games in which a hero fell before every seat had had two turns."""
    seconds_a_decision: dict[str, Spread]
    """By strength, in CPU time."""
    endings: dict[str, int]
    usable: list[str]
    never_used: list[str]


def rate(wins: float, games: int) -> Rate:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    bounds = wins / games, max(0, middle - reach), min(1, middle + reach)
    return Rate(games, round(wins, 2), *(round(bound, 4) for bound in bounds))


def _spread(values: list[float]) -> Spread:
    values = values or [0]
    figures = min(values), median_low(values), fmean(values), max(values)
    return Spread(*(round(figure, 4) for figure in figures))


def _wins(played: Played, outcome: Outcome) -> dict[tuple[str, str], float]:
    """A group counts once a game however many seats it has, as their results hang together."""
    seats = range(len(played.strengths))
    groups: dict[tuple[str, str], set[int]] = defaultdict(set)
    for seat in seats:
        if not outcome.teams:
            groups["seat", str(seat + 1)].add(seat)
        if played.heroes[seat]:
            groups["hero", played.heroes[seat]].add(seat)
        if len(set(played.strengths)) > 1:
            groups["strength", played.strengths[seat]].add(seat)
    for team in outcome.teams[:1]:
        groups["scenario", played.scenario] = groups["players", str(len(seats))] = set(team)
    won = {name: len(group.intersection(outcome.winners)) for name, group in groups.items()}
    if outcome.teams:
        return {name: min(winners, 1) for name, winners in won.items()}
    return {name: winners / max(1, len(outcome.winners)) for name, winners in won.items()}


def summed_up(game: str, plan: Plan, seconds: float, games: Sequence[Played]) -> Report:
    shares: dict[tuple[str, str], list[float]] = defaultdict(list)
    times: dict[str, list[float]] = defaultdict(list)
    for played in games:
        for strength, taken in played.seconds:
            times[strength].append(taken)
        if played.outcome:
            for group, share in _wins(played, played.outcome).items():
                shares[group].append(share)
    wins: dict[str, dict[str, Rate]] = defaultdict(dict)
    for (heading, name), each in sorted(shares.items()):
        wins[heading][name] = rate(sum(each), len(each))
    usable = {thing for played in games for thing in played.usable}
    unfinished = [played.seed for played in games if played.outcome is None]
    return Report(
        game=game,
        seed=plan.seed,
        games=len(games),
        finished=len(games) - len(unfinished),
        decisions=sum(len(played.seconds) for played in games),
        seconds=round(seconds, 3),
        unfinished_seeds=unfinished,
        games_by_players=Counter(sorted(len(played.strengths) for played in games)),
        wins=dict(wins),
        decisions_a_game=_spread([len(played.seconds) for played in games]),
        turns_a_game=_spread([sum(played.turns) for played in games]),
        hand_offs_a_game=_spread([played.hand_offs for played in games]),
        waits_a_game=_spread([played.waits for played in games]),
        answer_hours=plan.answer_hours,
        days_a_game=_spread([played.waits * plan.answer_hours / 24 for played in games]),
        turns_per_seat=median([turns for played in games for turns in played.turns] or [0]),
        early_falls=sum(played.early_fall for played in games),
        seconds_a_decision={name: _spread(each) for name, each in sorted(times.items())},
        endings=dict(Counter(played.ending for played in games).most_common()),
        usable=sorted(usable),
        never_used=sorted(usable.difference(*(played.used for played in games))),
    )


def never_used(reports: Iterable[Report]) -> list[str]:
    """What could have been used in one of these runs, and was in none."""
    usable, used = set[str](), set[str]()
    for report in reports:
        usable.update(report.usable)
        used |= {*report.usable} - {*report.never_used}
    return sorted(usable - used)


def rate_text(rate: Rate) -> str:
    return f"{rate.rate:.1%} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"


def _length(spread: Spread, unit: str, places: int = 0) -> str:
    mean, least, most = (f"{n:.{places}f}" for n in (spread.mean, spread.least, spread.most))
    return f"{mean} {unit} ({least}–{most})"


def in_words(game: AnyGame, report: Report) -> str:
    finished = f"{report.finished:,} of {report.games:,} games finished"
    lines = [f"{game.title}: {finished}, {report.decisions:,} decisions in {report.seconds:.1f} s."]
    for key, heading in HEADINGS.items():
        if rates := report.wins.get(key):
            width = max(map(len, rates))
            lines += ["", f"{heading}, with {CONFIDENCE:.0%} intervals"]
            lines += [
                f"  {name:<{width}}  {rate_text(rate):>20} of {rate.games:,} games"
                for name, rate in rates.items()
            ]
    turns, decisions = report.turns_a_game, report.decisions_a_game
    days = f"{_length(report.days_a_game, 'days', 1)} at {report.answer_hours:g} h an answer"
    share = rate_text(rate(report.early_falls, report.games))
    falls = f"{report.early_falls:,} of {report.games:,} games, {share}"
    lines += [
        "",
        f"A game lasts {_length(turns, 'turns')} and {_length(decisions, 'decisions')}.",
        f"By post it takes {_length(report.hand_offs_a_game, 'hand-offs')}, and {days}.",
        f"Turns for each seat: {report.turns_per_seat:g} (the median).",
        f"Early falls, before every seat has had two turns: {falls}.",
        "Endings: " + ", ".join(f"{name} {n:,}" for name, n in report.endings.items()) + ".",
        *(
            f"A {strength} decision takes {1000 * cpu.mean:,.1f} ms; "
            f"the slowest took {1000 * cpu.most:,.0f} ms."
            for strength, cpu in report.seconds_a_decision.items()
        ),
    ]
    if report.usable:
        unused = ", ".join(report.never_used) or "none"
        lines.append(f"Never used, of {len(report.usable)} cards and abilities: {unused}.")
    return "\n".join(lines)
