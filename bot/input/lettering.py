"""Which choices get a letter, and in what order. Panels, hints and typed moves all ask here."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypeVar

from bot.table.transaction.table import Table
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import SUPPOSED, Prompt
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.game import AnyGame
from rules.core.plans import MOST_CHOICES
from rules.core.text.words import Caution

W = TypeVar("W")

LETTERS = ascii_uppercase[:12]
"""A list this short is lettered whole, unless the game features some of it."""
RANKS = {None: 0, Caution.USELESS: 1, Caution.HARMFUL: 2}


def cautions_last(
    game: AnyGame, view: View[W], forecasts: Sequence[Forecast[W]]
) -> list[Forecast[W]]:
    return sorted(forecasts, key=lambda forecast: RANKS[game.words.caution(view, forecast)])


def _same_result(one: Forecast[W], other: Forecast[W]) -> bool:
    """Only where nothing is left to chance or to a later choice, in which they might differ."""
    if any(
        each.forks or each.unknown or not (each.impacts and each.events) for each in (one, other)
    ):
        return False
    return (one.impacts, one.events) == (other.impacts, other.events)


def lettered(
    game: AnyGame, view: View[W], prompt: Prompt, favourites: Sequence[Choice] = ()
) -> list[Forecast[W]]:
    """The forecasts of the choices that lead the panel; none for a long list without favourites.

    By default the favourites are the game's.
    """
    choices = favourites or game.featured(view, prompt)
    if not choices and len(prompt.choices) <= len(LETTERS):
        choices = prompt.choices
    distinct: list[Forecast[W]] = []
    for forecast in game.forecasts(view, prompt, [c.key for c in choices]) if choices else ():
        if not any(_same_result(forecast, kept) for kept in distinct):
            distinct.append(forecast)
    return cautions_last(game, view, distinct)


def best_to_plan(game: AnyGame, view: View[W], leading: Sequence[Forecast[W]]) -> list[str]:
    """The keys of those `lettered` choices that one press makes a plan of."""
    sound = (each.choice for each in leading if game.words.caution(view, each) is None)
    suggested = [choice.key for choice in sound if game.planning and game.planning.suggests(choice)]
    return suggested[:MOST_CHOICES]


def has_letters(table: Table, prompt: Prompt) -> bool:
    """Only the first question that a person is awaited for has, and any other has numbers.

    So a typed letter means the same whichever panel they are looking at.
    """
    seats = table.row.seats
    holder = seats[prompt.seat].user_id
    first = next((p for p in table.blocking() if seats[p.seat].user_id == holder), None)
    if first is None:
        return prompt.id == SUPPOSED
    return (first.id, first.seat) == (prompt.id, prompt.seat)


def tags(table: Table, prompt: Prompt, leading: Sequence[Forecast[W]]) -> dict[str, str]:
    """By key: the letter or number of each of the `lettered` choices."""
    signs = LETTERS if has_letters(table, prompt) else map(str, range(1, len(LETTERS) + 1))
    return {forecast.choice.key: sign for forecast, sign in zip(leading, signs, strict=False)}
