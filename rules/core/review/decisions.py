"""Judging one decision, from nothing but the deciding seat's view."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.computer.lookahead import Lookahead
from rules.core.computer.rollouts import end_states
from rules.core.computer.search import choose
from rules.core.effort import Rollouts, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion, can_answer
from rules.core.engine.refusals import Illegal
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.engine.steps import Run
from rules.core.game import AnyGame
from rules.core.review.facts import Better
from rules.core.review.odds import chances

LEAST_GAIN = 0.02
"""The model of the chances is too rough to tell answers apart by less, however many the guesses."""
STANDARD_ERRORS = 2.5
"""How many a gain has to be. By luck alone, one in a hundred is."""
MOST_ANSWERS = 150
"""In one line of play."""


class Decision(Struct, frozen=True):
    view: View[Any]
    prompt: Prompt
    key: str


def prompt_for(game: AnyGame, state: State[Any], seat: int, key: str) -> Prompt | None:
    """The seat's open question that takes this answer. A list goes first, as a form takes more."""
    own = [prompt for prompt in game.prompts(state) if prompt.seat == seat]
    if listed := next((prompt for prompt in own if prompt.choice(key)), None):
        return listed
    for prompt in own:
        try:
            prompt.question.read(game.position(state), seat, key)
        except Illegal:
            continue
        return prompt
    return None


def regret(game: AnyGame, decision: Decision, seed: int) -> float:
    """How far the answer is behind the best at the quick computer's first look, in its own unit."""
    look = game.effort(decision.view, Strength.QUICK).look
    look = replace(look, samples=game.review_effort.samples)
    ahead = Lookahead(game, decision.prompt.seat, look, Chance.seeded(seed))
    values = ahead.values_with(decision.view, decision.prompt.question, [decision.key])
    return max(values.values()) - values[decision.key]


def advice(game: AnyGame, decision: Decision, seed: int) -> str:
    return choose(game, decision.view, decision.prompt, seed, Strength.STRONG)


def _rollout_answers(
    game: AnyGame, view: View[Any], run: Run[Any, Any], question: AnyQuestion, seat: int
) -> Iterable[Choice]:
    """By the strong computer's habits, if it has any here, or else by the quick one's look."""
    plan = game.effort(view, Strength.STRONG).look.rollouts
    if plan and (by_habit := [*islice(plan.habits(run, question, seat), 1)]):
        return by_habit
    if question.order or not can_answer(question, run, seat):
        return ()
    assert isinstance(run, Runner)
    look = replace(game.effort(view, Strength.QUICK).look, samples=1)
    ahead = Lookahead(game, seat, look, Chance.seeded(run.chance.secret()))
    values = ahead.values_within(run.state, question)
    return [question.read(run, seat, max(values, key=values.__getitem__))]


def gains(game: AnyGame, decision: Decision, other: str, side: int, chance: Chance) -> list[float]:
    """For each of a few guesses: the side's chance as the next turn begins, had the other answer
    been given, less that after the one that was."""
    view, guesses = decision.view, game.review_effort.guesses
    plan = Rollouts(
        partial(_rollout_answers, game, view), guesses=guesses, turns=1, answers=MOST_ANSWERS
    )
    ends = end_states(game, view, decision.prompt.question, [other, decision.key], plan, chance)
    pairs = zip(ends[other], ends[decision.key], strict=True)
    return [chances(game, its)[side] - chances(game, own)[side] for its, own in pairs]


def beyond_noise(key: str, paired_gains: Sequence[float]) -> Better | None:
    gain, error = fmean(paired_gains), stdev(paired_gains) / sqrt(len(paired_gains))
    return Better(key, gain, error) if gain >= max(LEAST_GAIN, STANDARD_ERRORS * error) else None
