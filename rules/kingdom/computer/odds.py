"""What a seat's chance of winning depends on. The weights are in `odds.toml`."""

from math import sqrt
from statistics import fmean

from rules.core.features import Features
from rules.kingdom.computer.evaluation import turns_left
from rules.kingdom.computer.prospects import prospects
from rules.kingdom.model.bound import Position
from rules.kingdom.play.scoring import final_totals

LEAST_DOUBT = 0.1
"""In turns. With none left, a drink or a tie can still decide."""


def _seat(position: Position, seat: int, score: int, turns: float) -> dict[str, float]:
    """Points count for more as the turns run out, in which they could be made up."""
    world, hand = position.world, position.world.heroes[seat].hand.cards
    moving, drift = world.turn.seat == seat, sqrt(turns + LEAST_DOUBT)
    points = {
        "score": score,
        "prospects": prospects(position, seat),
        "turns": turns_left(position, seat),
        "cards": len(hand),
        "ranks": sum(position.pack.actions[card].rank for card in hand),
        "to_play": moving and world.turn.action is None and bool(hand),
        "playing": moving and world.turn.action is not None,
    }
    return {name: amount / drift for name, amount in points.items()} | {"any_time": score}


def win_features(position: Position) -> Features:
    scores, underway = final_totals(position), position.world.turn.action is not None
    turns = fmean(turns_left(position, seat) for seat in range(len(scores))) + underway / 4
    sides = [_seat(position, seat, score, turns) for seat, score in enumerate(scores)]
    return Features("rivals", sides, rivals=True)
