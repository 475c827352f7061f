"""Which choices a panel leads with, and which it warns of. Both go by what the forecasts show."""

from collections.abc import Hashable, Sequence

from rules.core.engine.choices import Choice
from rules.core.forecast.forecasts import Forecast
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.events import Halted, Shoved
from rules.kingdom.model.world import World
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.hands import Swap, rank_gain
from rules.kingdom.play.impacts import Happens, RivalsPoints, ScoreChange
from rules.kingdom.play.juice import LastDrink, MayDrink
from rules.kingdom.play.scoring import running_score
from rules.kingdom.play.turns import PlayCard

MOST_FEATURED = 4


def lead_gained(forecast: Forecast[World]) -> tuple[float, float]:
    """The least and the most: the mover's points, less the mean of what the rivals gain."""
    own, theirs = forecast.amount(ScoreChange()), forecast.amount(RivalsPoints())
    rivals = len(forecast.after.world.heroes) - 1
    return own.low - theirs.high / rivals, own.high - theirs.low / rivals


def loses_points(forecast: Forecast[World]) -> bool:
    """Later in a move the loss is already on its way, so a warning there would be on everything."""
    opens = isinstance(forecast.question, PlayCard | MayDrink | LastDrink)
    return opens and forecast.amount(ScoreChange()).high < 0 and lead_gained(forecast)[1] < 0


def does_nothing(forecast: Forecast[World]) -> bool:
    idle = (
        isinstance(each, Happens) and isinstance(each.event, Halted) for each in forecast.impacts
    )
    return isinstance(forecast.question, PlayCard) and all(idle)


def _result(forecast: Forecast[World]) -> Hashable:
    """Two cards never come to the same, since each leaves the other in hand.

    The tile that a move ends on does not count: its preview would read the same.
    """
    spent = forecast.choice.action if isinstance(forecast.choice, CardPlay) else None
    if any(isinstance(event, Shoved) and event.card for event in forecast.events):
        return spent  # Every shove pays the same, so they would crowd out the other cards.
    return spent, frozenset(forecast.impacts.items())


def best_few(pack: Pack, seat: int, forecasts: Sequence[Forecast[World]]) -> list[Choice]:
    """By what the seat gains on its rivals, then by its own points, then by the leader's."""

    def merit(forecast: Forecast[World]) -> tuple[float, int, int]:
        score, after = forecast.amount(ScoreChange()), Position(forecast.after.world, pack)
        rivals = [running_score(after, rival) for rival in after.world.rivals_of(seat)]
        return sum(lead_gained(forecast)), score.low + score.high, -max(rivals)

    worthwhile = [each for each in forecasts if not (loses_points(each) or does_nothing(each))]
    distinct: dict[Hashable, Choice] = {}
    for forecast in sorted(worthwhile or forecasts, key=merit, reverse=True):
        distinct.setdefault(_result(forecast), forecast.choice)
    return list(distinct.values())[:MOST_FEATURED]


def best_trades(pack: Pack, choices: Sequence[Choice]) -> list[Choice]:
    """The trades for a better card, and then none."""
    better = [choice for choice in choices if rank_gain(pack, choice) > 0]
    better.sort(key=lambda choice: -rank_gain(pack, choice))
    return [*better[: MOST_FEATURED - 1], *(each for each in choices if not isinstance(each, Swap))]
