"""Simulated games at all kinds of table, between players of mixed care."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import json, msgpack

from rules.core.computer.playout import Decision, Player, play
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import State, View
from rules.core.game import AnyGame
from rules.core.review.facts import Move

SLIPS = 0, 0, 3, 10
"""A seat gives one of these percentages of its answers at random, and the rest as the quick one."""
OMENS = dict.fromkeys(("omen-a", "omen-b", "omen-c"), "0000012")
SETTINGS: Mapping[str, Mapping[str, Sequence[str]]] = {
    "gargoyles": {"difficulty": ("standard", "standard", "easier", "harder")},
    "amulet": {"mode": ("competitive", "competitive", "cooperative", "hidden", "solo"), **OMENS},
    "dungeon": {
        "difficulty": (*["standard"] * 5, "gentle", "easy", "hard", "hard", "brutal"),
        "layout": ("fork", "fork", "fork", "line", "cluster"),
    },
}
"""What a table's options are drawn from. Left out, a game's first option takes any setting."""

T = TypeVar("T")


def _table(game: AnyGame, chance: Chance) -> tuple[int, dict[str, str]]:
    """Small tables come up more often, as they do in play."""
    first = {option.key: [each.key for each in option.settings] for option in game.options()[:1]}
    settings = {**first, **SETTINGS.get(game.id, {})}
    options = {key: chance.pick(values) for key, values in settings.items()}
    return min(chance.pick(game.seats_for(options)) for _ in range(2)), options


def _slipping(percent: int, chance: Chance) -> Callable[[AnyGame, View[Any], Prompt], str]:
    def answer(game: AnyGame, view: View[Any], prompt: Prompt) -> str:
        if chance.below(100) < percent:
            return prompt.question.sample(game.position(view), prompt.seat, chance)
        return choose(game, view, prompt, chance.secret())

    return answer


def _played(game: AnyGame, seed: int) -> list[State[Any]]:
    chance = Chance.seeded(seed, 1)
    seats, options = _table(game, chance)
    players: list[Player] = [_slipping(chance.pick(SLIPS), chance) for _ in range(seats)]
    orders = dict.fromkeys(range(seats), game.efforts[Strength.QUICK].orders)
    decisions = list(play(game, players, options, seed, orders))
    return [decisions[0].before, *(decision.result.state for decision in decisions)]


def positions(game: AnyGame, seed: int, cache: Path | None) -> list[State[Any]]:
    """All those of one game, in order. With a cache, it is played only once."""
    if cache is None:
        return _played(game, seed)
    file = cache / f"{game.id}-{seed}"
    if not file.exists():
        saved = msgpack.encode([json.encode(state) for state in _played(game, seed)])
        cache.mkdir(parents=True, exist_ok=True)
        file.write_bytes(zlib.compress(saved))
    return [game.codec.load(each) for each in msgpack.decode(zlib.decompress(file.read_bytes()))]


def spread(states: Sequence[T], most: int) -> list[T]:
    """A few of them, evenly through the game, from the first to the last."""
    if len(states) <= most:
        return list(states)
    return [states[step * (len(states) - 1) // (most - 1)] for step in range(most)]


def moves_of(decisions: Sequence[Decision]) -> list[Move]:
    """The set-up is move 0, and the first decision move 1."""
    moves = [Move(0, json.encode(decisions[0].before))]
    for number, (_, seat, answer, result) in enumerate(decisions, 1):
        moves.append(Move(number, json.encode(result.state), moves[-1].after, seat, answer.key))
    return moves
