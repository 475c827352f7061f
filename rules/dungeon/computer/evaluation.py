"""How well the party stands, in the unit of `prices`."""

from math import log1p

from rules.dungeon.computer.prices import (
    KILL,
    LIFE,
    WOUND,
    exposure,
    from_foes,
    hindrance,
    invasion,
)
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import profile, rank, ranked
from rules.dungeon.model.stats import CachedPosition, actions_left, hearts_left, stats
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.gifts import STATUS_NEED

DECIDED = 1000
COIN, CARD, POTION, PET, ACTION = 3, 0.8, 0.3, 0.5, 0.6
STRAY = 0.08
"""For each square that a Hero is too far from the nearest foe to attack it next time."""


def _hero(position: Position, model: Model, threat: float) -> float:
    hero, own = position.world.heroes[model.seat], stats(position, model)
    left = hearts_left(position, model)
    away = from_foes(position, model) if position.world.enemies else 0
    reach = own.move + max(profile(position, model).attacks.values(), default=0)
    life = LIFE * log1p(max(0, left) ** 2 / max(1, left + threat))
    ailing = sum(0.3 * STATUS_NEED.get(status, 1) for status in model.statuses)
    ailing += sum(invasion(position, model, tag) for tag in model.invaders)
    kit = CARD * len(hero.gear) + POTION * hero.potions
    return life + kit - ailing - STRAY * max(0, away - reach)


def _foe(position: Position, model: Model) -> float:
    kind = rank(position, model)
    hindered = sum(hindrance(position, model, status) for status in model.statuses)
    return KILL[kind] + WOUND[kind] * hearts_left(position, model) - hindered / 2


def _still_to_come(position: Position) -> float:
    """The boss and the mini-bosses count before they arrive, so that bringing one is no loss."""
    world, kinds = position.world, position.pack.models
    waiting = [tag for tag in (world.boss, *world.mini_bosses) if tag not in world.models]
    cards = [kinds[world.roster[tag]] for tag in waiting if tag in world.roster]
    return sum(KILL[card.rank] + WOUND[card.rank] * card.hearts for card in cards)


def evaluate(position: Position) -> float:
    """The party's hearts, less what the monsters threaten, against all that is to be destroyed."""
    position, world = CachedPosition(position), position.world
    if world.won is not None:
        return DECIDED if world.won else -DECIDED
    threats = exposure(position).items()
    value = sum(_hero(position, world.models[tag], threat) for tag, threat in threats)
    value += COIN * world.coins + CARD * (len(world.backpack) + world.keys / 2)
    value += PET * len(ranked(position, Rank.PET))
    if world.actor:
        value += ACTION * actions_left(position, world.actor)
    foes = sum(_foe(position, model) for model in world.monsters + world.points)
    return value - foes - _still_to_come(position)
