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
NIGHT_RISK, NIGHT_WOUNDS = 0.15, 2
"""For each turn, the chance of a monster's attack, and what it costs."""


class Stakes(NamedTuple):
    fight: float
    knockout: float
    weapon: float
    """For each that is ready at the end."""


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


def _hurt(turns: int, fitness: Fitness, wounds: int, stakes: Stakes) -> float:
    ready, worn, health, full = fitness
    if wounds < health:
        return _plan(turns, Fitness(ready, worn, health - wounds, full), stakes)
    return _plan(turns, Fitness(ready, worn, full, full), stakes) - stakes.knockout


@lru_cache(8192)
def _plan(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    """The most that these turns can be expected to bring."""
    if not turns:
        return stakes.weapon * fitness.ready
    plans = [gain + _risked(turns - 1, fitness.mended(*mends), stakes) for *mends, gain in RESTS]
    if fitness.ready >= 2:
        after = [_hurt(turns - 1, fitness.mended(-2, 0), wounds, stakes) for wounds in WOUNDS]
        plans.append(stakes.fight + sum(after) / len(after))
    return max(plans)


@lru_cache(8192)
def _risked(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    spared = _plan(turns, fitness, stakes)
    return spared + NIGHT_RISK * (_hurt(turns, fitness, NIGHT_WOUNDS, stakes) - spared)


def stamina(turns: int, fitness: Fitness, stakes: Stakes) -> float:
    """How much better off this is than a fresh character, with so many turns to play."""
    turns = min(turns, FORESIGHT)
    return _risked(turns, fitness, stakes) - _risked(turns, FRESH, stakes)
