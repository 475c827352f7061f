"""Playing out what is under way, since features see what is held and not what is about to be."""

from collections.abc import Callable
from contextlib import suppress

from rules.core.computer.search import choose
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.runner import Runaway
from rules.core.engine.state import State
from rules.core.engine.steps import P, W
from rules.core.game import Game

MOST_ANSWERS = 12


def settled(
    game: Game[W, P], state: State[W], under_way: Callable[[W, AnyQuestion], bool]
) -> State[W]:
    """After the quick computer has answered such questions, with chance that is not the game's."""
    with suppress(Runaway):
        for answers in range(MOST_ANSWERS):
            open_now = [each for each in state.awaited_questions() if under_way(state.world, each)]
            prompts = (p for each in open_now for p in game.put(state, each, blocks=True))
            if (prompt := next(prompts, None)) is None:
                break
            key = choose(game, game.view(state, prompt.seat), prompt, seed=0)
            start = state if answers else game.restore(state, state, seed=0)
            state = game.apply(start, prompt.seat, Answer(prompt.id, key)).state
    return state
