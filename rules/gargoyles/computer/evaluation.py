"""How well the heroes stand, in points of damage, for computer players."""

from math import sqrt

from rules.core.geometry.grid import distance
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Figure, Table

DECISIVE = 100
"""A won game. Not far above any position, so that one freak roll does not decide a choice."""
LIFE = 4.0
"""Times the square root of a hero's life, so that the last points count most."""
MINION, STUN, TOKEN, CARD, ITEM, LULL = 0.8, 0.7, 0.25, 0.15, 2.0, 3.0
UNSPENT = 0.3
"""An action point or a promised die: it makes a cheap way better than a dear one."""
STEP = 0.35
"""For each square between a hero and their work."""
FLIGHT = 0.7
"""For each square between a hero in danger and the enemy, up to SAFE_GAP."""
DANGER_LIFE, SAFE_GAP = 3, 5


def in_danger(hero: Figure) -> bool:
    return (hero.life or 0) <= DANGER_LIFE


def heroes_standing(table: Table) -> float:
    """Measured from full life and from the enemies' defeat, so it stays within DECISIVE."""
    world, pack = table.world, table.pack
    if world.ending:
        return DECISIVE if world.ending is Ending.VICTORY else -DECISIVE
    rules, turn, enemies = pack.rules(world), world.turn, world.enemies()
    value = rules.headway(table) + LULL * turn.lull + UNSPENT * turn.energy
    for enemy in enemies:
        weight = 1 if pack.enemies[enemy.kind].villain else MINION
        value += STUN * enemy.stunned - weight * ((enemy.life or 0) + 1)
    focus = rules.focus(table)
    for hero in world.heroes():
        assert hero.seat is not None
        player, shield, here = world.players[hero.seat], pack.heroes[hero.kind], hero.square
        value += LIFE * (sqrt(hero.life or 0) - sqrt(shield.life))
        value += TOKEN * player.tokens + CARD * len(player.hand.cards)
        if in_danger(hero):
            gaps = [distance(here, enemy.square) for enemy in enemies if not enemy.turned]
            value -= STEP * SAFE_GAP + FLIGHT * (SAFE_GAP - min([SAFE_GAP, *gaps]))
        elif focus:
            value -= STEP * max(min([distance(here, aim) for aim in focus]) - shield.range, 0)
    for item in world.items.values():
        value += ITEM * (item.holder is not None and world.figures[item.holder].seat is not None)
    if turn.boost and turn.energy:
        hero = world.hero(turn.seat)
        near = world.opponents(hero, pack.heroes[hero.kind].range)
        value += UNSPENT * turn.boost * any(rules.worth_attacking(table, foe) for foe in near)
    return value
