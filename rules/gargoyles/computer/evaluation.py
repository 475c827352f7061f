"""How well the heroes stand, in points of damage, for computer players."""

from math import sqrt

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.ids import COLDSTONE, DEMONA, ENSLAVED, GRIMORUM, XANATOS
from rules.gargoyles.model.scenarios import (
    goals,
    grimorum_holder,
    heroes_hold_grimorum,
    worth_attacking,
)
from rules.gargoyles.model.terms import Ending, RuleSet
from rules.gargoyles.play.retreat import in_danger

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
SAFE_GAP = 5
ALARM = 7
"""An enemy fewer steps than this from the police building is two moves from it at most."""


def focus(position: Position) -> list[Square]:
    """Where a hero is of most use just now."""
    world, city, home = position.world, position.pack.city, position.pack.table.home
    match position.pack.rule_set(world):
        case RuleSet.TEMPTATION:
            if (book := world.items.get(GRIMORUM)) and book.square:
                return [book.square]
            wanted = ENSLAVED if heroes_hold_grimorum(world) else DEMONA
            return [enemy.square for enemy in world.enemies() if enemy.id == wanted]
        case RuleSet.INFORMATION:
            return [at for _, at in world.lying() if city.steps_to(home, at)]
        case RuleSet.BATTLE:
            minions = (enemy.square for enemy in world.enemies() if enemy.id != XANATOS)
            if closing_in := [at for at in minions if city.steps_to(home, at) < ALARM]:
                return closing_in
    return [enemy.square for enemy in world.enemies() if worth_attacking(position, enemy)]


def threat_to_police(position: Position) -> float:
    """It is less from a hurt or stunned minion."""
    city, home, threat = position.pack.city, position.pack.table.home, 0.0
    for enemy in position.world.enemies():
        weak = enemy.id != XANATOS and (enemy.stunned or enemy.life == 1)
        threat += max(0, ALARM - city.steps_to(home, enemy.square)) * (0.6 if weak else 1)
    return threat


def _progress(position: Position) -> float:
    """Toward the scenario's own goals."""
    world, city, home = position.world, position.pack.city, position.pack.table.home
    match position.pack.rule_set(world):
        case RuleSet.REAWAKENING:
            return 3 if world.figures[COLDSTONE].turned else 0
        case RuleSet.TEMPTATION:
            held, tokens, _ = goals(position)
            return (0 if grimorum_holder(world) == DEMONA else 4) + 4 * held.done + 6 * tokens.done
        case RuleSet.INFORMATION:  # Xanatos comes straight back, so harm to him is little gain.
            steps = sum(city.steps_to(home, at) for _, at in world.lying())
            return 0.7 * world.life_of(XANATOS) - 3 * steps
        case RuleSet.BATTLE:
            return -threat_to_police(position)


def heroes_standing(position: Position) -> float:
    """Measured from full life and from the enemies' defeat, so it stays within DECISIVE."""
    world, pack = position.world, position.pack
    if world.ending:
        return DECISIVE if world.ending is Ending.VICTORY else -DECISIVE
    turn, enemies, work = world.turn, world.enemies(), focus(position)
    value = _progress(position) + (LULL if turn.lull else 0) + UNSPENT * turn.energy
    for enemy in enemies:
        weight = 1 if pack.is_villain(enemy) else MINION
        stun = STUN if enemy.stunned and not enemy.turned else 0
        value += stun - weight * ((enemy.life or 0) + 1)
    for hero in world.heroes():
        assert hero.seat is not None
        player, shield, here = world.players[hero.seat], pack.heroes[hero.kind], hero.square
        value += LIFE * (sqrt(hero.life or 0) - sqrt(pack.full_life(world, hero.kind)))
        value += TOKEN * player.tokens + CARD * len(player.hand.cards)
        value += ITEM * len(world.held_by(hero.id))
        if in_danger(hero):
            gaps = [distance(here, enemy.square) for enemy in enemies if not enemy.turned]
            value -= STEP * SAFE_GAP + FLIGHT * (SAFE_GAP - min([SAFE_GAP, *gaps]))
        elif work:
            value -= STEP * max(min(distance(here, square) for square in work) - shield.range, 0)
    if turn.boost and turn.energy:
        hero = world.hero(turn.seat)
        near = world.opponents(hero, pack.heroes[hero.kind].range)
        if any(worth_attacking(position, enemy) for enemy in near):
            value += UNSPENT * turn.boost
    return value
