"""How often a plan of the best three plays, if it is set right after its seat's own turn.

Every seat sets one whenever its panel offers that, and is otherwise the quick computer.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from typing import Any

from bot.input.lettering import best_to_plan, lettered
from rules.catalogue import GAMES
from rules.core.computer.search import choose
from rules.core.engine.prompts import Answer
from rules.core.engine.state import View
from rules.core.game import AnyGame
from rules.core.plans import Follower

PLAYERS = 4
TARGET = 0.5
"""Of Kingdom's plans."""
FIRST_SEED = 19_000
SAMPLES = {"kingdom": 100, "amulet": 4, "gargoyles": 6, "dungeon": 2}


def _best(game: AnyGame, view: View[Any]) -> Follower[Any, Any] | None:
    early = game.suppose(view)
    keys = best_to_plan(game, early[0], lettered(game, *early)) if early else []
    return Follower(game, view, keys, finishes=True) if keys else None


def fates(game: AnyGame, seeds: Iterable[int]) -> Counter[str]:
    """The plans whose turn came, those that played, and those that left nothing to decide."""
    assert game.planning
    counts = Counter[str]()
    for seed in seeds:
        state, under_way = game.setup([None] * PLAYERS, {}, seed).state, None
        plans: dict[int, Follower[Any, Any]] = {}
        while not state.over:
            prompt = game.prompts(state)[0]
            seat, view = prompt.seat, game.view(state, prompt.seat)
            begins = seat in plans and game.planning.answers(game.position(view), prompt)
            under_way = plans.pop(seat) if begins else under_way
            key = under_way.answer(view, prompt) if under_way else None
            counts.update(due=begins, played=begins and key is not None)
            if key is None:
                under_way, key = None, choose(game, view, prompt, seed)
            result = game.apply(state, seat, Answer(prompt.id, key))
            state = result.state
            if result.frames or seat not in game.awaited(state):
                counts.update(whole=under_way is not None)
                under_way = None
                if plan := _best(game, game.view(state, seat)):
                    plans[seat] = plan
    return counts


def main() -> int:
    shares = {}
    for kind, games in SAMPLES.items():
        game = GAMES[kind].builtin()
        counts = fates(game, range(FIRST_SEED, FIRST_SEED + games))
        shares[kind] = counts["played"] / counts["due"]
        print(
            f"{game.title}, {games} games: {shares[kind]:.0%} of {counts['due']} plans "
            f"played, and {counts['whole'] / counts['due']:.0%} left nothing to decide"
        )
    print(f"Target for {GAMES['kingdom'].title}: {TARGET:.0%} played")
    return int(shares["kingdom"] < TARGET)


if __name__ == "__main__":
    sys.exit(main())
