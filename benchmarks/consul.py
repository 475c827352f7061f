"""How long the Consul's turn takes in five-Hero games of Super Dungeon.

The whole move that ends the Hero turn is timed, up to the next question, on the positions that
stand-ins reach, with the tiles in a line and in a cluster. Each position is timed once.
"""

import sys
from collections.abc import Iterator
from statistics import median, quantiles
from time import process_time

from rules.core.computer import search
from rules.core.engine.prompts import Answer
from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import ConsulBegan
from rules.dungeon.model.terms import MOST_HEROES

TARGET = 0.1
TURNS = 300
MOST_ROUNDS = 20
"""Of each game, since the dungeon is fullest early on."""


def turns() -> Iterator[tuple[float, int]]:
    """The seconds of each move that holds a Consul turn, and the monsters that it disturbed."""
    game = Dungeon.builtin()
    for seed in range(TURNS):
        options = {"layout": ("line", "cluster")[seed % 2], "mini-bosses": "most"}
        state = game.setup([None] * MOST_HEROES, options, seed).state
        while not state.over and state.world.round <= MOST_ROUNDS:
            prompt = game.prompts(state)[0]
            key = search.choose(game, game.view(state, prompt.seat), prompt, seed)
            started = process_time()
            result = game.apply(state, prompt.seat, Answer(prompt.id, key))
            seconds, state = process_time() - started, result.state
            events = (record.event for record in result.records)
            yield from ((seconds, e.disturbed) for e in events if isinstance(e, ConsulBegan))


def main() -> int:
    samples = [sample for _, sample in zip(range(TURNS), turns(), strict=False)]
    times = [seconds for seconds, _ in samples]
    slow = quantiles(times, n=100)[-1]
    print(
        f"Consul turns with five Heroes: {TURNS}, with up to {max(n for _, n in samples)} monsters"
    )
    print(
        f"median {1000 * median(times):.0f} ms, 99th percentile {1000 * slow:.0f} ms "
        f"(target {1000 * TARGET:.0f}), slowest {1000 * max(times):.0f} ms"
    )
    return int(slow > TARGET)


if __name__ == "__main__":
    sys.exit(main())
