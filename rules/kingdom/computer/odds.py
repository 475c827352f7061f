"""What a seat's chance of winning depends on. The weights are in `odds.toml`."""

from contextlib import suppress
from math import sqrt
from statistics import fmean

from rules.core.computer.playout import play_from
from rules.core.effort import Strength
from rules.core.engine.runner import Runaway
from rules.core.engine.state import State
from rules.core.features import Features
from rules.core.game import AnyGame
from rules.kingdom.computer.evaluation import turns_left
from rules.kingdom.computer.prospects import prospects
from rules.kingdom.model.bound import Position
from rules.kingdom.model.world import World
from rules.kingdom.play.scoring import final_totals

LEAST_DOUBT = 0.1
"""In turns. With none left, a drink or a tie can still decide."""


def _turn_played(game: AnyGame, state: State[World]) -> State[World]:
    """By the quick computer, with fresh chance. So a prize counts once it is there to be taken."""
    seats, turn = [Strength.QUICK] * len(state.world.heroes), state.world.turns_taken
    with suppress(Runaway):
        for decision in play_from(game, game.restore(state, state, seed=0), seats, seed=0):
            state = decision.result.state
            if state.world.turns_taken > turn:
                break
    return state


def _seat(position: Position, seat: int, score: int, turns: float) -> dict[str, float]:
    """Points count for more as the turns run out, in which they could be made up."""
    world, hand = position.world, position.world.heroes[seat].hand.cards
    points = {
        "score": score,
        "prospects": prospects(position, seat),
        "turns": turns_left(position, seat),
        "cards": len(hand),
        "ranks": sum(position.pack.actions[card].rank for card in hand),
        "to_play": world.turn.seat == seat and bool(hand),
    }
    drift = sqrt(turns + LEAST_DOUBT)
    return {name: amount / drift for name, amount in points.items()} | {"any_time": score}


def win_features(game: AnyGame, state: State[World]) -> Features:
    """Of the table as the turn under way is likely to leave it."""
    state = _turn_played(game, state)
    position, seats = game.position(state), range(len(state.world.heroes))
    if outcome := game.outcome(state):
        return Features("rivals", [{"wins": s in outcome.winners} for s in seats], rivals=True)
    scores, turns = final_totals(position), fmean(turns_left(position, seat) for seat in seats)
    return Features("rivals", [_seat(position, s, scores[s], turns) for s in seats], rivals=True)
