"""A hint claims only the lead that its forecast has."""

import pytest
from msgspec.structs import replace

from bot.ui.play.hint_reason import BY_POSITION, reason
from rules.catalogue import GAMES
from rules.core.forecast.forecasts import Amount
from rules.kingdom.play.impacts import ScoreChange

GAME = GAMES["kingdom"].builtin()


@pytest.mark.parametrize(
    ("own", "others", "why"),
    [
        (4, [1, 2.54], "it has the best expected gain in points: 4, against 2.5 for C."),
        (4, [4.01, 1], "it has the joint best expected gain in points: 4, against 1 for C."),
        (4, [5, 1], f"B has the best expected gain in points (5, against 4), but {BY_POSITION}"),
        (4, [4], BY_POSITION),
        (4, [], BY_POSITION),
    ],
)
def test_a_lead_is_named_only_where_no_lettered_choice_does_better(own, others, why):
    state = GAME.setup([None, None], {}, 0).state
    prompt = GAME.prompts(state)[0]
    view = GAME.view(state, prompt.seat)
    (forecast,) = GAME.forecasts(view, prompt, [prompt.default])

    def scoring(mean):
        return replace(forecast, impacts={ScoreChange(): Amount(0, 9, 1, mean)})

    lettered = dict(zip("BC", map(scoring, others), strict=False))
    assert reason(GAME, view, scoring(own), lettered) == why
