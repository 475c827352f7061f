"""What health and ready weapons are worth, by planning the next turns of a much simpler game.

In that game every fight is an average one, and a turn of rest mends weapons, health or a little of
both. Its numbers are estimates, in Power points.
"""

from functools import lru_cache
from typing import NamedTuple

FORESIGHT = 6
"""Turns. Planning further hardly changes what one more weapon or health is worth."""
WOUNDS = (1, 2, 3, 3, 4, 5)
"""Of one fight, all equally likely."""
NIGHT_WOUNDS = (1, 2, 2, 3)
"""Of a Night that hurts."""


class Stakes(NamedTuple):
    fight: float
    knockout: float
    weapon: float
    """For each that is ready at the end."""
    risk: float
    """For each turn, the chance of being hurt at Night."""


class Fitness(NamedTuple):
    ready: int
    worn: int
    health: int
    full: int

    def mended(self, weapons: int, health: int) -> "Fitness":
        weapons, health = min(weapons, self.worn), min(self.health + health, self.full)
        return Fitness(self.ready + weapons, self.worn - weapons, health, self.full)


FRESH = Fitness(4, 0, 6, 6)
RESTS = ((3, 0, 0.3), (0, 30, 0.6), (1, 0, 1.5), (1, 2, -0.5))
"""The weapons and health that each kind of rest mends, and what else it brings."""


def _hurt(turns: int, fitness: Fitness, wounds: tuple[int, ...], stakes: Stakes) -> float:
    """The mean over these wounds."""
    ready, worn, health, full = fitness
    outcomes = [
        _plan(turns, Fitness(ready, worn, health - lost, full), stakes)
        if lost < health
        else _plan(turns, Fitness(ready, worn, full, full), stakes) - stakes.knockout
        for lost in wounds
    ]
    return sum(outcomes) / len(outcomes)


@lru_cache(8192)
def _plan(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    """The most that these turns can be expected to bring."""
    if not turns:
        return stakes.weapon * fitness.ready
    plans = [gain + _risked(turns - 1, fitness.mended(*mends), stakes) for *mends, gain in RESTS]
    if fitness.ready >= 2:
        fought = fitness._replace(ready=fitness.ready - 2, worn=fitness.worn + 2)
        plans.append(stakes.fight + _hurt(turns - 1, fought, WOUNDS, stakes))
    return max(plans)


@lru_cache(8192)
def _risked(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    spared = _plan(turns, fitness, stakes)
    return spared + stakes.risk * (_hurt(turns, fitness, NIGHT_WOUNDS, stakes) - spared)


def stamina(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    """How much better off this is than a fresh character, with so many turns to play."""
    turns = min(turns, FORESIGHT)
    return _risked(turns, fitness, stakes) - _risked(turns, FRESH, stakes)
