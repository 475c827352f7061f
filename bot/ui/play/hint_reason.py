"""Why a hint is good, from what its forecast has over those of the panel's other choices."""

from collections.abc import Mapping
from typing import TypeVar

from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.game import AnyGame
from rules.core.text.grammar import listed
from rules.core.text.words import Caution, Merit

W = TypeVar("W")

BY_POSITION = "the computer rates the position after this move highest."


def _shown(merit: Merit) -> float:
    """Rounded first, so that a lead too small to show is none."""
    return round(merit.amount, 2 if merit.is_chance else 1)


def _figure(merit: Merit) -> str:
    return f"{_shown(merit):.0%}" if merit.is_chance else f"{_shown(merit) or 0:g}"


def reason(
    game: AnyGame, view: View[W], advised: Forecast[W], others: Mapping[str, Forecast[W]]
) -> str:
    """`others` are by their letters."""
    words = game.words
    theirs = {tag: words.merits(view, forecast) for tag, forecast in others.items()}
    outdone = ""
    for at, own in enumerate(words.merits(view, advised) if others else ()):
        rivals = {tag: merits[at] for tag, merits in theirs.items()}
        ranked = sorted(rivals, key=lambda tag: -_shown(rivals[tag]))
        first, top = ranked[0], rivals[ranked[0]]
        behind = [tag for tag in ranked if _shown(rivals[tag]) < _shown(own)]
        if _shown(top) > _shown(own):
            against = f"{_figure(top)}, against {_figure(own)}"
            outdone = outdone or f"{first} has the best {own.name} ({against}), but {BY_POSITION}"
        elif behind and _shown(own) > 0:
            best = "best" if behind == ranked else "joint best"
            against = f"{_figure(own)}, against {_figure(rivals[behind[0]])} for {behind[0]}"
            return f"it has the {best} {own.name}: {against}."
    harmful = [tag for tag in others if words.caution(view, others[tag]) is Caution.HARMFUL]
    if harmful and len(harmful) == len(others) and words.caution(view, advised) is None:
        return f"it avoids the harm of {listed(harmful)}."
    return outdone or BY_POSITION
