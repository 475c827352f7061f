"""How well the heroes stand, in points of damage, for the stand-in."""

from math import sqrt

from rules.core.grid import distance
from rules.gargoyles.terms import Ending
from rules.gargoyles.world import Table

DECISIVE = 1000
LIFE = 4.0
"""Times the square root of a hero's life, so that the last points count most."""
MINION, STUN, TOKEN, CARD, ITEM, LULL = 0.8, 0.7, 0.5, 0.15, 2.0, 2.0
UNSPENT = 0.3
"""An action point or a promised die: it makes a cheap way better than a dear one."""
STEP = 0.35


def heroes_standing(table: Table) -> float:
    world, pack = table.world, table.pack
    if world.ending:
        return DECISIVE if world.ending is Ending.VICTORY else -DECISIVE
    rules, turn = pack.rules(world), world.turn
    value = rules.headway(table) + LULL * turn.lull + UNSPENT * (turn.energy + 2 * turn.boost)
    for enemy in world.enemies():
        weight = 1 if pack.enemies[enemy.kind].villain else MINION
        value += STUN * enemy.stunned - weight * ((enemy.life or 0) + 1)
    focus = rules.focus(table)
    for hero in world.heroes():
        assert hero.seat is not None
        player, reach = world.players[hero.seat], pack.heroes[hero.kind].range
        value += LIFE * sqrt(hero.life or 0) + TOKEN * player.tokens + CARD * len(player.hand)
        value += ITEM * len(world.held_by(hero.id))
        gaps = (max(distance(hero.square, square) - reach, 0) for square in focus)
        value -= STEP * min(gaps, default=0)
    return value
