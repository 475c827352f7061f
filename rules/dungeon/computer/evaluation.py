"""How well the party stands, in the unit of `prices`."""

from math import log1p

from rules.dungeon.computer.danger import exposure
from rules.dungeon.computer.prices import KILL, WOUND, hindrance
from rules.dungeon.model.lookups import board_of, profile, rank, squares, still, under
from rules.dungeon.model.stats import hearts_left, stats
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.gifts import STATUS_NEED
from rules.dungeon.play.heroes.actions import actions_left

DECIDED = 1000
LIFE = 4
"""What a Hero's hearts are worth grows as their logarithm, times this."""
COIN, CARD, POTION, PET, ACTION = 3, 0.8, 0.3, 0.5, 0.6
STRAY = 0.08
"""For each square that a Hero is too far from the nearest foe to attack it next time."""


def _hero(table: Table, model: Model, threat: float) -> float:
    hero, own, left = table.world.heroes[model.seat], stats(table, model), hearts_left(table, model)
    foes = under(table, table.world.enemies)
    away = board_of(table).distance(squares(table, model), foes) if foes else 0
    reach = own.move + max(profile(table, model).attacks.values(), default=0)
    life = LIFE * log1p(max(0, left) ** 2 / max(1, left + threat))
    ailing = sum(0.3 * STATUS_NEED.get(status, 1) for status in model.statuses)
    kit = CARD * len(hero.gear) + POTION * hero.potions
    return life + kit - ailing - STRAY * max(0, away - reach)


def _foe(table: Table, model: Model) -> float:
    kind = rank(table, model)
    hindered = sum(hindrance(table, model, status) for status in model.statuses)
    return KILL[kind] + WOUND[kind] * hearts_left(table, model) - hindered / 2


def _still_to_come(table: Table) -> float:
    """The boss and the mini-bosses count before they arrive, so that bringing one is no loss."""
    world, kinds = table.world, table.pack.models
    waiting = [tag for tag in (world.boss, *world.mini_bosses) if tag not in world.models]
    cards = [kinds[world.roster[tag]] for tag in waiting if tag in world.roster]
    return sum(KILL[card.rank] + WOUND[card.rank] * card.hearts for card in cards)


def evaluate(table: Table) -> float:
    """The party's hearts, less what the monsters threaten, against all that is to be destroyed."""
    table, world = still(table), table.world
    if world.won is not None:
        return DECIDED if world.won else -DECIDED
    value = sum(_hero(table, world.models[tag], threat) for tag, threat in exposure(table).items())
    value += COIN * world.coins + CARD * (len(world.backpack) + world.keys / 2)
    value += PET * sum(rank(table, model) is Rank.PET for model in world.party)
    if world.activation and (actor := world.models.get(world.activation.model)):
        value += ACTION * actions_left(table, actor)
    foes = sum(_foe(table, model) for model in world.monsters + world.points)
    return value - foes - _still_to_come(table)
