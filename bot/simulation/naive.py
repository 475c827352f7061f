"""A player who reads nothing, and presses the first thing on the panel."""

from typing import TypeVar

from bot.input.lettering import cautions_last, lettered
from bot.ui.play.choice_menus import sections
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.state import View
from rules.core.game import AnyGame

W = TypeVar("W")


def _untouched_draft(game: AnyGame, view: View[W], prompt: Prompt) -> str:
    try:
        prompt.question.read(game.position(view), prompt.seat, "")
    except Refusal:
        return prompt.default
    return ""


def _top_of_the_menus(game: AnyGame, view: View[W], prompt: Prompt) -> str:
    names = [f"Seat {seat + 1}" for seat in range(len(game.tallies(view)))]
    labels = {each.key: game.words.label(view, prompt, each, names) for each in prompt.choices}
    for menu in sections({key: label for key, label in labels.items() if not label.prominent}):
        first = cautions_last(game, view, game.forecasts(view, prompt, menu.keys))[0]
        if game.words.caution(view, first) is None:
            return first.choice.key
    return prompt.default


def first_offered(game: AnyGame, view: View[W], prompt: Prompt) -> str:
    """Choice A, or else the top of the menus. A form is finished as it opens, if it can be."""
    if not prompt.choices:
        return _untouched_draft(game, view, prompt)
    if not (leading := lettered(game, view, prompt)):
        return _top_of_the_menus(game, view, prompt)
    # A warning leads with going back, and to take that would bring the same warning for ever.
    meant = None if leading[0].events else prompt.question.assumed(game.position(view), prompt.seat)
    return (meant or leading[0].choice).key
