"""The tables that a game is tried at, and seeded random games played at them."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from rules.core.computer.playout import Decision, random_play
from rules.core.engine.orders import ASK_ME, Orders
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import Transition
from rules.core.game import AnyGame
from tests.rules.conformance.depth import FULL

MOST_PAIRINGS = 60


class Table(NamedTuple):
    game: AnyGame
    players: int
    options: Mapping[str, str]
    orders: Orders

    @property
    def viewers(self) -> list[int | None]:
        return [*range(self.players), None]

    @property
    def names(self) -> list[str]:
        return [f"Player {seat + 1}" for seat in range(self.players)]


class Match(NamedTuple):
    table: Table
    seed: int
    opening: Transition[Any]
    decisions: list[Decision]

    @property
    def transitions(self) -> list[Transition[Any]]:
        return [self.opening, *(decision.result for decision in self.decisions)]


def modes(game: AnyGame) -> Iterator[dict[str, str]]:
    """Each setting of the first option, alone and with every other setting in turn.

    Where that would be too many, each other setting goes with just one of the first option's.
    """
    if not game.options():
        yield {}
        return
    first, *others = game.options()
    lesser = [{option.key: other.key} for option in others for other in option.settings[1:]]
    thinned = not FULL and len(lesser) * len(first.settings) > MOST_PAIRINGS
    stride = len(first.settings) if thinned else 1
    for turn, setting in enumerate(first.settings):
        yield {first.key: setting.key}
        for other in lesser[turn % stride :: stride]:
            yield {first.key: setting.key, **other}


def ask_me(game: AnyGame, players: int) -> Orders:
    return {seat: {o.key: ASK_ME.key for o in game.standing_orders} for seat in range(players)}


def any_orders(game: AnyGame, players: int, random: Random) -> Orders:
    return {
        seat: {order.key: random.choice(order.settings).key for order in game.standing_orders}
        for seat in range(players)
    }


def play(table: Table, seed: int) -> Match:
    game = table.game
    opening = game.setup([None] * table.players, table.options, seed)
    saved, decisions = game.codec.dump(opening.state), []
    for decision in random_play(game, table.players, table.options, seed, table.orders):
        assert game.codec.dump(decision.before) == saved, "apply changed its input"
        saved = game.codec.dump(decision.result.state)
        decisions.append(decision)
    return Match(table, seed, opening, decisions)


def answered(game: AnyGame, decision: Decision) -> Prompt:
    asked = decision.answer.prompt, decision.seat
    return next(p for p in game.prompts(decision.before) if (p.id, p.seat) == asked)
