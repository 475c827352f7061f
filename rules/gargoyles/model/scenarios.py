"""What the scenarios' special rules make of a position: goals, immunity and prizes."""

from enum import Enum, auto
from typing import NamedTuple

from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.ids import COLDSTONE, DEMONA, ENSLAVED, GRIMORUM, XANATOS
from rules.gargoyles.model.terms import Does, Effect, Ending, Prize, RuleSet
from rules.gargoyles.model.world import Figure, World

TOKENS_TO_FREE = 3
SPELL_BONUSES = (
    None,
    Effect(Does.DAMAGE, 2),
    Effect(Does.STORM, 1),
    Effect(Does.BLAST, 2),
)
INTRUDERS_TO_WIN = 2
"""Enemies on the police building that destroy it."""


class Objective(Enum):
    DEFEAT = auto()
    TURN_COLDSTONE = auto()
    HOLD_GRIMORUM = auto()
    FREE_ENSLAVED = auto()
    DISKS_HOME = auto()
    DISKS_LOST = auto()
    INTRUDERS = auto()


LOSSES = {
    Objective.DISKS_LOST: Ending.DISKS_LOST,
    Objective.INTRUDERS: Ending.POLICE_FELL,
}


class Goal(NamedTuple):
    """An objective, and how far along it is."""

    objective: Objective
    done: int
    total: int
    villain: str = ""
    """The one to defeat."""

    @property
    def met(self) -> bool:
        return self.done >= self.total

    @property
    def feared(self) -> bool:
        """The heroes lose if it is met."""
        return self.objective in LOSSES


def grimorum_holder(world: World) -> str | None:
    return world.items[GRIMORUM].holder if GRIMORUM in world.items else None


def heroes_hold_grimorum(world: World) -> bool:
    return grimorum_holder(world) not in (None, DEMONA)


def goals(position: Position) -> list[Goal]:
    world, pack = position.world, position.pack
    lives = pack.scenarios[world.scenario].life

    def defeat(villain: str) -> Goal:
        full = lives[villain]
        return Goal(Objective.DEFEAT, full - world.life_of(villain), full, villain)

    match pack.rule_set(world):
        case RuleSet.REAWAKENING:
            turned = int(world.figures[COLDSTONE].turned)
            return [*map(defeat, lives), Goal(Objective.TURN_COLDSTONE, turned, 1)]
        case RuleSet.TEMPTATION:
            enslaved = world.figures.get(ENSLAVED)
            tokens = enslaved.marks if enslaved else TOKENS_TO_FREE
            return [
                Goal(Objective.HOLD_GRIMORUM, int(not enslaved or heroes_hold_grimorum(world)), 1),
                Goal(Objective.FREE_ENSLAVED, tokens, TOKENS_TO_FREE),
                defeat(DEMONA),  # GA-R47
            ]
        case RuleSet.INFORMATION:
            places = [pack.city.building.get(square) for _, square in world.lying()]
            return [
                Goal(Objective.DISKS_HOME, places.count(pack.table.home), len(places)),
                Goal(Objective.DISKS_LOST, places.count(pack.table.lair), len(places)),
            ]
        case RuleSet.BATTLE:
            places = [pack.city.building.get(enemy.square) for enemy in world.enemies()]
            intruders = places.count(pack.table.home)
            return [defeat(XANATOS), Goal(Objective.INTRUDERS, intruders, INTRUDERS_TO_WIN)]


def can_be_hurt(position: Position, figure: Figure) -> bool:
    world = position.world
    guarded = figure.id == DEMONA and ENSLAVED in world.figures
    if guarded and position.pack.rule_set(world) is RuleSet.TEMPTATION:
        return False
    return figure.life is not None


def prize_for(position: Position, target: str) -> Prize | None:
    """What an attack on this figure could win just now."""
    world, rules = position.world, position.pack.rule_set(position.world)
    if rules is RuleSet.REAWAKENING and target == COLDSTONE and not world.figures[target].turned:
        return Prize.TURN_COLDSTONE
    if rules is RuleSet.TEMPTATION and target == DEMONA == grimorum_holder(world):
        return Prize.DROP_GRIMORUM
    if rules is RuleSet.TEMPTATION and target == ENSLAVED and heroes_hold_grimorum(world):
        return Prize.ADD_TOKEN if world.spare_tokens else None  # GA-R48
    return None


def worth_attacking(position: Position, figure: Figure) -> bool:
    return can_be_hurt(position, figure) or prize_for(position, figure.id) is not None


def takes_tokens(position: Position, figure: Figure) -> bool:
    return figure.kind == ENSLAVED and position.pack.rule_set(position.world) is RuleSet.TEMPTATION
