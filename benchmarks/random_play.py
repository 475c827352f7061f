"""Player decisions a second in random play through `apply`, beside OpenSpiel's Python dominoes."""

import random
from collections.abc import Callable
from functools import partial
from itertools import count
from time import process_time

import open_spiel.python.games  # noqa: F401 - registers the game
import pyspiel

from bot.memory import collect_seldom
from bot.simulation.games import Plan, table_for
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.game import AnyGame

ROUNDS, SECONDS = 25, 0.4


def dominoes(seed: int) -> int:
    state = pyspiel.load_game("python_block_dominoes").new_initial_state()
    rng, decisions = random.Random(seed), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def ours(game: AnyGame, seed: int) -> int:
    seats, options = table_for(game, Plan(1), seed)
    return sum(1 for _ in random_play(game, len(seats), options, seed))


def main() -> None:
    """The games take turns, so that a change in the machine's pace touches all alike."""
    players: dict[str, Callable[[int], int]] = {"dominoes": dominoes}
    players |= {name: partial(ours, kind.builtin()) for name, kind in GAMES.items()}
    seeds = {name: count() for name in players}
    for name, play in players.items():
        play(next(seeds[name]))  # Untimed: the first game builds tables that last.
    decisions, seconds = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for name, play in players.items():
            started = process_time()
            while process_time() - started < SECONDS:
                decisions[name] += play(next(seeds[name]))
            seconds[name] += process_time() - started
    rates = {name: decisions[name] / seconds[name] for name in players}
    print(f"Random play: python_block_dominoes makes {rates['dominoes']:,.0f} decisions a second")
    for name in GAMES:
        print(f"  {name:<10} {rates[name]:>6,.0f} a second, {rates[name] / rates['dominoes']:.3f}×")


if __name__ == "__main__":
    collect_seldom()
    main()
