"""Games between computers, with one answer changed for a very bad one.

The review's model has no say in it. The blunder is the answer that the quick computer's lookahead
puts furthest behind the one played, at any decision where the game is still open.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from benchmarks.review.games import moves_of, spread
from rules.core.computer.lookahead import Lookahead
from rules.core.computer.playout import Decision, play, play_from
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Answer
from rules.core.engine.state import State
from rules.core.game import AnyGame
from rules.core.review.facts import Move

DECISIONS, ANSWERS = 60, 10
"""How many of a game's decisions are looked at, and how many random answers to each."""
SLIPS, TRIALS = 12, 2
"""How many of the worst are tried for an open game, failing which the earliest is taken; and how
often each is played to the end."""
MODES = {"dungeon": ["standard"]}
"""At the other settings the result is seldom in doubt."""
RECHECKS = {"dungeon": 32}
"""Guesses for a second look at the worst. On a few, bad luck makes a fair choice look bad."""


class Planted(NamedTuple):
    moves: list[Move]
    orders: Orders
    number: int
    """The blunder's move number."""


class Slip(NamedTuple):
    loss: float
    """By `Game.evaluate`."""
    decision: int
    key: str


def _values(
    game: AnyGame, start: Decision, others: Sequence[str], samples: int, chance: Chance
) -> dict[str, float]:
    """Of the answer played and of these others, by the quick computer's lookahead."""
    before, seat, answer, _ = start
    view, question = game.view(before, seat), before.open_question(answer.prompt)
    assert question
    look = replace(game.effort(view, Strength.QUICK).look, iterations=400, width=1, samples=samples)
    return Lookahead(game, seat, look, chance).values_with(view, question, [answer.key, *others])


def _worst(game: AnyGame, decisions: Sequence[Decision], index: int) -> Slip:
    before, seat, answer, _ = decisions[index]
    question, position = before.open_question(answer.prompt), game.position(before)
    assert question
    chance = Chance.seeded(index)
    others = [question.sample(position, seat, chance) for _ in range(ANSWERS)]
    values = _values(game, decisions[index], others, 4, chance)
    key = min(values, key=values.__getitem__)
    return Slip(values[answer.key] - values[key], index, key)


def _rechecked(game: AnyGame, start: Decision, slip: Slip, samples: int) -> Slip:
    values = _values(game, start, [slip.key], samples, Chance.seeded(slip.decision, samples))
    return slip._replace(loss=values[start.answer.key] - values[slip.key])


def _wins(game: AnyGame, start: Decision, key: str, seats: int, seed: int) -> bool:
    """Whether the seat wins after this answer, with fresh chance and quick computers."""
    state: State[Any] = game.restore(start.before, start.before, seed)
    state = game.apply(state, start.seat, Answer(start.answer.prompt, key)).state
    for decision in play_from(game, state, [Strength.QUICK] * seats, seed):
        state = decision.result.state
    outcome = game.outcome(state)
    return outcome is not None and start.seat in outcome.winners


def _matters(game: AnyGame, start: Decision, key: str, seats: int) -> bool:
    """The game is still open: it can be lost after the slip, and won without it."""
    return any(not _wins(game, start, key, seats, trial) for trial in range(TRIALS)) and any(
        _wins(game, start, start.answer.key, seats, trial) for trial in range(TRIALS)
    )


def _table(game: AnyGame, seed: int) -> tuple[int, dict[str, str]]:
    """Each mode in turn, with the fewest seats; and then each again with one more."""
    first = game.options()[0]
    modes = MODES.get(game.id) or [setting.key for setting in first.settings]
    turn, mode = divmod(seed, len(modes))
    options = {first.key: modes[mode]}
    seats = game.seats_for(options)[:2]
    return seats[turn % len(seats)], options


def plant(game: AnyGame, seed: int, strength: Strength) -> Planted:
    count, options = _table(game, seed)
    seats = [strength] * count
    orders = dict.fromkeys(range(count), game.efforts[strength].orders)
    decisions = list(play(game, seats, options, seed))
    slips = [_worst(game, decisions, i) for i in spread(range(len(decisions)), DECISIONS)]
    if samples := RECHECKS.get(game.id):
        worst = sorted(slips, reverse=True)[: 2 * SLIPS]
        slips = [_rechecked(game, decisions[slip.decision], slip, samples) for slip in worst]
    slips = sorted(slips, reverse=True)[:SLIPS]
    mattering = (s for s in slips if _matters(game, decisions[s.decision], s.key, count))
    slip = next(mattering, None) or min(slips, key=lambda slip: slip.decision)
    before, seat, answer, _ = decisions[slip.decision]
    answer = Answer(answer.prompt, slip.key)
    blunder = Decision(before, seat, answer, game.apply(before, seat, answer, orders))
    rest = play_from(game, blunder.result.state, seats, seed)
    moves = moves_of([*decisions[: slip.decision], blunder, *rest])
    return Planted(moves, orders, slip.decision + 1)
