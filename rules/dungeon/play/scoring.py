"""How a game came out. It has no points, so a score is the hearts that a seat's Hero has left."""

from rules.core.engine.outcome import Outcome, Score, ScoreLine
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import hearts_left


def _score(seat: int, hearts: int) -> Score:
    line = ScoreLine("heart left" if hearts == 1 else "hearts left", hearts)
    return Score(seat, (line,) if hearts else ())


def outcome(position: Position) -> Outcome:
    world = position.world
    seats = tuple(range(len(world.heroes)))
    hearts = dict.fromkeys(seats, 0)
    hearts |= {hero.seat: max(0, hearts_left(position, hero)) for hero in world.standing}
    best = sorted(seats, key=lambda seat: -hearts[seat])
    scores = tuple(_score(seat, hearts[seat]) for seat in best)
    if world.won:
        return Outcome(seats, scores, (seats,), "boss destroyed")
    reason = "fell to the boss" if world.boss in world.models else "fell before the boss"
    return Outcome((), scores, (seats,), reason)
