"""Seeded play through the contract, for simulation and the conformance suite."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.state import State, Transition, View
from rules.core.game import AnyGame

MOST_DECISIONS = 20_000
"""A game still running after this many decisions counts as unfinished."""

Player = Strength | Callable[[AnyGame, View[Any], Prompt], str] | None
"""A computer, a function that gives an answer's key, or with None random play."""


class Decision(NamedTuple):
    before: State[Any]
    seat: int
    answer: Answer
    result: Transition[Any]


def random_play(
    game: AnyGame,
    players: int,
    options: Mapping[str, str],
    seed: int,
    orders: Orders | None = None,
) -> Iterator[Decision]:
    """Set up a game and answer its open questions at random until it ends."""
    return play(game, [None] * players, options, seed, orders)


def play(
    game: AnyGame,
    strengths: Sequence[Player],
    options: Mapping[str, str],
    seed: int,
    orders: Orders | None = None,
) -> Iterator[Decision]:
    """A game between computer players. A seat with no strength plays at random."""
    state = game.setup([None] * len(strengths), options, seed).state
    return play_from(game, state, strengths, seed, orders)


def play_from(
    game: AnyGame,
    state: State[Any],
    strengths: Sequence[Player],
    seed: int,
    orders: Orders | None = None,
) -> Iterator[Decision]:
    """The same from any position."""
    whim = Chance.seeded(~seed)
    own = {s: game.efforts[p].orders for s, p in enumerate(strengths) if isinstance(p, Strength)}
    orders = {**own, **(orders or {})}
    for _ in range(MOST_DECISIONS):
        if state.over:
            return
        prompt = whim.pick([p for p in game.prompts(state) if p.blocks or not strengths[p.seat]])
        if isinstance(player := strengths[prompt.seat], Strength):
            key = choose(game, game.view(state, prompt.seat), prompt, whim.secret(), player)
        elif player:
            key = player(game, game.view(state, prompt.seat), prompt)
        elif prompt.choices:
            key = prompt.question.at_random(prompt.choices, whim).key
        else:
            key = prompt.question.sample(game.position(state), prompt.seat, whim)
        answer = Answer(prompt.id, key)
        result = game.apply(state, prompt.seat, answer, orders)
        yield Decision(state, prompt.seat, answer, result)
        state = result.state
