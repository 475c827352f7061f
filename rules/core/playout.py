"""Seeded random play through the contract, for simulation and the conformance suite."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rules.core.chance import Chance
from rules.core.game import AnyGame, any_answer
from rules.core.orders import Orders
from rules.core.prompts import Answer
from rules.core.run import Scene
from rules.core.state import State, Transition

MOST_DECISIONS = 20_000
"""A game still running after this many decisions counts as unfinished."""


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
    state = game.setup([None] * players, options, seed).state
    whim = Chance.seeded(~seed)
    for _ in range(MOST_DECISIONS):
        if state.over:
            return
        prompt = whim.pick(game.prompts(state))
        key = (
            whim.pick(prompt.choices).key
            if prompt.choices
            else any_answer(Scene(state.world, game.pack), prompt.ask, prompt.seat, whim)
        )
        answer = Answer(prompt.id, key)
        result = game.apply(state, prompt.seat, answer, orders)
        yield Decision(state, prompt.seat, answer, result)
        state = result.state
