"""The odds and amounts that a player is shown are those that real dice then give."""

import re
from collections import Counter
from collections.abc import Iterator
from math import sqrt

from rules.core.engine.chance import Chance
from rules.core.forecast.forecaster import MOST_BRANCHES, Forecaster
from rules.core.forecast.forecasts import Forecast
from rules.core.forecast.foresight import Foresight
from rules.core.text.grammar import percent

DEVIATIONS = 4
_SIGNED = re.compile(r"[+−](\d+)(?: ?[^\s.,;:()]+)?")


class _RealDice(Foresight):
    def result_of(self, dice, classes):
        return dice.throw(self.chance.pick)


class _Witness(Forecaster):
    """On the true state and with real dice, so it knows nothing of classes or their chances."""

    foresight = _RealDice


def nodes(forecast: Forecast) -> Iterator[Forecast]:
    yield forecast
    for fork in forecast.forks:
        yield from nodes(fork)


def _cut_short(node: Forecast) -> bool:
    prompt = node.next_prompt
    short = prompt and prompt.question.branching and 0 < len(prompt.choices) <= MOST_BRANCHES
    return bool(short and node.question.mixes_forks and not node.branches)


def check_amounts(game, state, prompt, key, forecast, random, throws=3) -> None:
    """With many `throws`, the odds are checked too."""
    if any(map(_cut_short, nodes(forecast))):
        return  # A witness has fewer forks, so its budget would take it further.
    rolls = any(node.throws for node in nodes(forecast))
    chosen_first = any(
        below.throws for node in nodes(forecast) for _, b in node.branches for below in nodes(b)
    )
    view, state, happened = game.view(state, prompt.seat), game.codec.copy(state), Counter()
    for _ in range(throws if rolls else 1):
        state.chance = Chance.seeded(random.getrandbits(64))
        real = _Witness(game, view, state, prompt, key).forecast()
        if any(map(_cut_short, nodes(real))):
            return
        for impact in {*real.impacts, *forecast.impacts}:
            came, told = real.amount(impact), forecast.amount(impact)
            assert told.low <= came.low <= came.high <= told.high, f"a wrong amount of {impact}"
        if not chosen_first:
            classes = [node.impacts for node in nodes(forecast) if not node.throws]
            assert real.impacts in classes, "results of one class do not play out alike"
        happened.update(real.impacts.keys())
    for impact, amount in forecast.impacts.items() if rolls and not chosen_first else ():
        slack = DEVIATIONS * sqrt(throws * amount.chance * (1 - amount.chance)) + 2
        assert abs(happened[impact] - throws * amount.chance) <= slack, f"wrong odds of {impact}"


def check_line(game, view, forecast, names) -> None:
    """A chance or a signed number is the forecast's own, or else it quotes a card."""
    line = game.words.forecast(view, forecast, names)
    assert isinstance(line, str), "a forecast has no text"
    assert "\n" not in line, "a forecast takes more than a line"
    amounts = [amount for node in nodes(forecast) for amount in node.impacts.values()]
    chances = [amount.chance for amount in amounts]
    chances += (odds for n in nodes(forecast) if n.unknown for odds in n.unknown.odds.values())
    known = {percent(odds) for chance in (0, *chances) for odds in (chance, 1 - chance)}
    assert set(re.findall(r"\d+%", line)) <= known, f"odds from elsewhere: {line}"
    numbers = {0, *(abs(end) for amount in amounts for end in (amount.low, amount.high))}
    for found in _SIGNED.finditer(line):
        quoted = any(found[0] in f"{c.title} {c.text}" for c in game.words.cards.values())
        assert int(found[1]) in numbers or quoted, f"{found[0]} comes from elsewhere: {line}"
