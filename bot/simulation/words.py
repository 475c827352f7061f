"""A simulation's report, for a terminal."""

from bot.simulation.report import CONFIDENCE, Rate, Report, Spread
from rules.core.game import AnyGame

HEADINGS = {
    "strength": "Wins by strength",
    "seat": "Wins by seat",
    "hero": "Wins by hero",
    "scenario": "The team's wins by scenario",
    "players": "The team's wins by number of players",
}


def rate_text(rate: Rate) -> str:
    return f"{rate.rate:.1%} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"


def _length(spread: Spread, unit: str) -> str:
    return f"{spread.mean:.0f} {unit} ({spread.least:.0f}–{spread.most:.0f})"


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
    lines += [
        "",
        f"A game lasts {_length(turns, 'turns')} and {_length(decisions, 'decisions')}.",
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
