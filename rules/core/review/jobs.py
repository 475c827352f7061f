"""The pieces of a review's work. Each takes about a second at most, and can go to another process.

A move's number seeds its guesses, so a game always gets the same review.
"""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from rules.core.engine.chance import Chance
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Answer
from rules.core.engine.runner import Runaway
from rules.core.game import AnyGame
from rules.core.review import decisions
from rules.core.review.decisions import Decision, prompt_for
from rules.core.review.facts import Move, Sides
from rules.core.review.odds import chances, sides_of

REPLAYS = 32
"""How often a move is made again on a guess, to see what was to be expected of it."""


def sides(game: AnyGame, saved: bytes) -> Sides:
    return sides_of(game, game.codec.load(saved))


def chart(game: AnyGame, states: Sequence[bytes]) -> list[tuple[float, ...]]:
    return [chances(game, game.codec.load(saved)) for saved in states]


def _decision(game: AnyGame, move: Move) -> Decision | None:
    """None unless the seat had to answer, and had a choice."""
    if move.before is None or move.seat is None or move.key is None:
        return None
    state = game.codec.load(move.before)
    prompt = prompt_for(game, state, move.seat, move.key)
    if prompt is None or not prompt.blocks or len(prompt.choices) == 1:
        return None
    return Decision(game.view(state, move.seat), prompt, move.key)


def _regret(game: AnyGame, move: Move) -> float | None:
    with suppress(Runaway):
        if decision := _decision(game, move):
            return decisions.regret(game, decision, move.number)
    return None


def regrets(game: AnyGame, moves: Sequence[Move]) -> list[float | None]:
    """None for a move that cannot be judged."""
    return [_regret(game, move) for move in moves]


def advise(game: AnyGame, move: Move) -> str | None:
    """The computer's answer, if it is another."""
    with suppress(Runaway):
        if decision := _decision(game, move):
            key = decisions.advice(game, decision, move.number)
            return None if key == move.key else key
    return None


def compare(game: AnyGame, move: Move, other: str, side: int, repeat: int) -> list[float]:
    """Each repeat has guesses of its own. There are no results if a pack's cards loop."""
    with suppress(Runaway):
        if decision := _decision(game, move):
            return decisions.gains(game, decision, other, side, Chance.seeded(move.number, repeat))
    return []


def luck(game: AnyGame, move: Move, side: int, orders: Orders) -> float | None:
    """The side's chance after the move, less what the deciding seat could expect of its answer."""
    if move.before is None or move.seat is None or move.key is None:
        return None
    before, real = game.codec.load(move.before), chances(game, game.codec.load(move.after))[side]
    if (prompt := prompt_for(game, before, move.seat, move.key)) is None:
        return None
    answer, surprises = Answer(prompt.id, move.key), []
    view = game.view(before, move.seat)
    for seed in range(REPLAYS):
        with suppress(Runaway):
            result = game.apply(game.guess(view, seed), move.seat, answer, orders)
            surprises.append(real - chances(game, result.state)[side])
    return fmean(surprises) if surprises else None
