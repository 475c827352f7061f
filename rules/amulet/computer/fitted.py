"""A strong player's view of a competitive game: the quick one's, corrected by results.

The weights are fitted to the positions that end each turn of duels between computers, by
least-squares temporal differences (λ = 0.6), so that `lead` predicts the final margin.
"""

from operator import mul
from statistics import fmean
from typing import NamedTuple

from rules.amulet.computer.choice_heuristics import daunting
from rules.amulet.computer.estimates import ENOUGH_COINS, filled, growth, turns_left, vigour
from rules.amulet.computer.evaluation import COMPETITIVE_STAKES, gems_hoped, standing
from rules.amulet.model.amulets import amulet_of
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import HAUNTS, WEAPONS_PER_FIGHT, Bank, Place, Wear


class Features(NamedTuple):
    """Of one seat. Those that take time to use count for less as the turns run out."""

    vigour: float
    growth: float
    gems_hoped: float
    """These three are terms of the quick player's own."""
    ready_weapons: float
    weapons: float
    health: float
    coins: float
    spell_squares: float
    any_spell: float
    charged: float
    """Power from sections. An early one matters little, since most Amulets fill up in the end."""
    slots_filled: float
    prey: float
    """The Power of the best monster that it is armed for and can reach today."""
    legend: float
    """It is armed for a legend that it could go to next."""
    east_bank: float
    on_the_hunt: float
    """It is armed, but has to leave the Lair or the Estate."""
    night_danger: float
    """The monsters that may attack before it moves again, if it is nearly knocked out."""


WEIGHTS = Features(
    vigour=-0.45,
    growth=-0.45,
    gems_hoped=-0.25,
    ready_weapons=0.96,
    weapons=-0.92,
    health=0.30,
    coins=0.07,
    spell_squares=0.24,
    any_spell=-1.16,
    charged=-0.57,
    slots_filled=0.78,
    prey=0.08,
    legend=0.58,
    east_bank=0.20,
    on_the_hunt=-0.60,
    night_danger=-0.22,
)


def features(position: Position, seat: int, turns: int) -> Features:
    world, pack, player = position.world, position.pack, position.world.players[seat]
    soon, long = min(1, turns / 3), min(1, turns / 8)
    ready, moves_today = len(player.having(Wear.READY)), turns % 2 or world.plays_later(seat)
    armed = ready >= WEAPONS_PER_FIGHT
    prey = [pack.backs[each.back].points for each in world.lurkers if each.place != player.place]
    waiting = player.place is not Place.DUNGEON and (
        world.dungeon or (world.legends and not moves_today)
    )
    return Features(
        vigour=vigour(position, seat, turns, COMPETITIVE_STAKES),
        growth=growth(position, seat, turns),
        gems_hoped=gems_hoped(position, seat, turns),
        ready_weapons=ready,
        weapons=long * len(player.weapons),
        health=soon * player.health,
        coins=soon * min(player.coins, ENOUGH_COINS),
        spell_squares=soon * sum(len(pack.spells[spell].shape) for spell in player.spells),
        any_spell=soon if player.spells else 0,
        charged=long * amulet_of(position, seat).points(player.slotted),
        slots_filled=long * len(filled(position, seat)),
        prey=max(prey, default=0) if armed and moves_today else 0,
        legend=bool(armed and waiting and not daunting(position, seat)),
        east_bank=pack.places[player.place].bank is Bank.EAST,
        on_the_hunt=armed and player.place in HAUNTS,
        night_danger=len(world.lurkers) if player.health <= 2 and not moves_today else 0,
    )


def worth(position: Position, seat: int) -> float:
    value = standing(position, seat)
    if turns := turns_left(position, seat):
        value += sum(map(mul, WEIGHTS, features(position, seat, turns)))
    return value


def lead(position: Position, seat: int) -> float:
    """Over the average rival, so that it counts what its move leaves them for their reply."""
    worths = [worth(position, each) for each in range(len(position.world.players))]
    return worths.pop(seat) - fmean(worths)
