"""What things are worth to the strong computer, in points of damage to a villain."""

from functools import cached_property

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.computer.evaluation import focus, threat_to_police
from rules.gargoyles.computer.exposure import LIFE, Shelter, health, odds, team_health
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.ids import COLDSTONE, DEMONA
from rules.gargoyles.model.scenarios import can_be_hurt, goals, grimorum_holder, prize_for
from rules.gargoyles.model.terms import Does, Effect, Ending, Face, Prize, RuleSet, Who
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.effects import beneficiaries, stunnable

ACTION, TOKEN, CARD, STUN, ITEM = 0.45, 0.6, 0.15, 0.3, 3.0
STEP, SLIDE = 0.22, 1.5
"""For each square between a hero and their work, and between a disk and the police building."""
MINION, RETURNING = 0.6, 0.5
"""For each life of a minion, and of a Xanatos who comes straight back."""
PRIZES = {Prize.TURN_COLDSTONE: 3.0, Prize.DROP_GRIMORUM: 3.0, Prize.ADD_TOKEN: 4.0}
FINISH, FRESH = 0.5, 15
"""Damage is worth up to this much more as a villain's life falls from that, lest they heal."""
DEFEAT = 4.0
"""A defeated villain's cards do nothing."""
VICTORY, LOSS = 10.0, 20.0
"""On top of the position, so that a game that ends in one guess does not outweigh all the rest."""


def _per_life(position: Position, enemy: Figure) -> float:
    if not position.pack.is_villain(enemy):
        return MINION
    if position.pack.rule_set(position.world) is RuleSet.INFORMATION:
        return RETURNING
    return 1 + FINISH * max(0, 1 - (enemy.life or 0) / FRESH)


class Appraiser:
    """For one hero, as things stand."""

    def __init__(self, position: Position, hero: Figure) -> None:
        self.position, self.world, self.pack = position, position.world, position.pack
        self.hero = hero
        self.work = focus(position)
        at_items = self.world.villain_seat is None and self.world.lying()
        self.within = 1 if at_items else self.pack.heroes[hero.kind].range

    @cached_property
    def _shelter(self) -> Shelter:
        return Shelter(self.position, self.hero)

    def nearness(self, square: Square) -> float:
        gap = min((distance(square, aim) for aim in self.work), default=0)
        return -STEP * max(0, gap - self.within)

    def ending_at(self, square: Square) -> float:
        """For ending the turn there."""
        return self.nearness(square) - self._shelter.cost(square)

    def _damage(self, target: Figure, amount: float) -> float:
        if not can_be_hurt(self.position, target):
            return 0
        closing_in = target.square in self.work and not self.pack.is_villain(target)
        per_life = 2 * MINION if closing_in else _per_life(self.position, target)
        return per_life * min(amount, target.life or 0)

    def attack(self, target: Figure, dice: int) -> float:
        worth = self._damage(target, dice * odds(self.position, Face.HIT))
        if prize := prize_for(self.position, target.id):
            face = Face.HIT if prize is Prize.DROP_GRIMORUM else Face.SPECIAL
            worth += PRIZES[prize] * (1 - (1 - odds(self.position, face)) ** dice)
        return worth

    def _healing(self, hero: Figure, amount: int) -> float:
        """Less what would be spilt."""
        life = hero.life or 0
        healed = min(life + amount, self.pack.full_life(self.world, hero.kind))
        return health(healed) - health(life) - LIFE * (life + amount - healed)

    def effect(self, owner: Figure, effect: Effect, square: Square) -> float:
        """Outside an attack, with the hero on that square."""
        world, count = self.world, effect.count
        heroes = len(world.heroes()) if effect.who is Who.ALL else 1
        match effect.does:
            case Does.HEAL:
                hurt = beneficiaries(self.position, owner, effect)[:heroes]
                return sum(self._healing(hero, count) for hero in hurt)
            case Does.BLAST:
                near = (enemy for enemy in world.enemies() if distance(enemy.square, square) <= 1)
                return sum(self._damage(enemy, count) for enemy in near)
            case Does.JAM if any(not enemy.turned for enemy in stunnable(self.position)):
                return STUN + 0.05
            case Does.LEAP if owner is self.hero or effect.who is Who.ANY:
                return min(-self.nearness(square), STEP * count)
            case Does.TOKEN:
                return TOKEN * min(count * heroes, world.spare_tokens)
        each = {Does.DRAW: CARD, Does.ENERGY: 2 * ACTION, Does.BOOST: odds(self.position, Face.HIT)}
        return each.get(effect.does, 0) * count * heroes


def progress(position: Position) -> float:
    world, pack = position.world, position.pack
    match pack.rule_set(world):
        case RuleSet.REAWAKENING:
            return PRIZES[Prize.TURN_COLDSTONE] if world.figures[COLDSTONE].turned else 0
        case RuleSet.TEMPTATION:
            held, tokens, _ = goals(position)
            dropped = 0 if grimorum_holder(world) == DEMONA else PRIZES[Prize.DROP_GRIMORUM]
            return dropped + ITEM * held.done + PRIZES[Prize.ADD_TOKEN] * tokens.done
        case RuleSet.INFORMATION:
            return -SLIDE * sum(pack.city.steps_to(pack.table.home, at) for _, at in world.lying())
        case RuleSet.BATTLE:
            held_items = len(world.items) - len(world.lying())
            return ITEM * held_items - threat_to_police(position)


def outlook(position: Position, seat: int) -> float:
    """How well the seat stands as a turn begins, or as the game ends."""
    world = position.world
    value = progress(position) + team_health(position)
    if world.ending:
        value += VICTORY if world.ending is Ending.VICTORY else -LOSS
    for enemy in world.enemies():
        value += STUN if enemy.stunned and not enemy.turned else 0
        value -= _per_life(position, enemy) * (enemy.life or 0)
        value -= DEFEAT if position.pack.is_villain(enemy) else 0
    for own in world.hero_seats():
        player, hero = world.players[own], world.hero(own)
        value += TOKEN * player.tokens + CARD * len(player.hand)
        value += Appraiser(position, hero).nearness(hero.square)
    return -value if seat == world.villain_seat else value
