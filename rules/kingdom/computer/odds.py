"""What a seat's chance of winning depends on. The weights are in `odds.toml`."""

from math import sqrt
from statistics import fmean

from rules.core.engine.state import State
from rules.core.features import Features
from rules.core.game import AnyGame
from rules.core.review.settling import settled
from rules.kingdom.computer.evaluation import turns_left
from rules.kingdom.computer.prospects import prospects
from rules.kingdom.model.bound import Position
from rules.kingdom.model.world import World
from rules.kingdom.play.scoring import final_totals

LEAST_DOUBT = 0.1
"""In turns. With none left, a drink or a tie can still decide."""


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
    """After the turn under way, so that a prize counts once it is there to be taken."""
    turn = state.world.turns_taken
    state = settled(game, state, lambda world, _: world.turns_taken == turn)
    position, seats = game.position(state), range(len(state.world.heroes))
    if outcome := game.outcome(state):
        return Features("rivals", [{"wins": s in outcome.winners} for s in seats], rivals=True)
    scores, turns = final_totals(position), fmean(turns_left(position, seat) for seat in seats)
    return Features("rivals", [_seat(position, s, scores[s], turns) for s in seats], rivals=True)
