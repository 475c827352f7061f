"""What a party model has to roll for an action, and its chances."""

from typing import NamedTuple

from rules.dungeon.model.dice import Odds, chance_of, read_pool
from rules.dungeon.model.lookups import rank
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import LOCK, Ability, Attribute, Basic, Rank, Status
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.targeting import affected
from rules.dungeon.play.heroes.choices import Deed


def offense(table: Table, user: Model, key: str, victims: list[Model]) -> Odds:
    action, own = table.pack.actions[key], stats(table, user)
    attribute = action.rolls if action.rolls and rank(table, user) is Rank.HERO else Attribute.STR
    foes = (stats(table, victim) for victim in victims if not victim.in_party)
    return Odds(
        own.pools[attribute].plus(read_pool(action.bonus)),
        Status.HEX in user.statuses,
        Ability.LUCKY in own.abilities,
        any(Ability.JINX in foe.abilities for foe in foes),
    )


def rolled_for(table: Table, key: str) -> bool:
    action = table.pack.actions[key]
    return action.offensive or bool(action.rolls)


class Trial(NamedTuple):
    odds: Odds
    needed: int


def trial(table: Table, user: Model, deed: Deed) -> Trial | None:
    """For the basic actions that roll against a number, and not against a model."""
    world, target = table.world, deed.aim.target
    match deed.action:
        case Basic.BANDAGE:
            needed = world.models[target].wounds + 1
        case Basic.VIGOR:
            needed = len(user.statuses) + 1
        case Basic.PICK_LOCK:
            needed = LOCK
        case Basic.DISARM if rules := table.pack.explore[world.traps[target].card].trap:
            needed = rules.defense + 1
        case _:
            return None
    own, attribute = stats(table, user), table.pack.actions[deed.action].rolls or Attribute.STR
    return Trial(Odds(own.pools[attribute], lucky=Ability.LUCKY in own.abilities), needed)


def chances(table: Table, user: Model, deed: Deed) -> list[tuple[Model, float]]:
    """Each model that it would affect, with the chance that it does; for a friend, 1."""
    victims = affected(table, user, table.pack.actions[deed.action], deed.aim, deed.at)
    odds, rolled = offense(table, user, deed.action, victims), rolled_for(table, deed.action)
    return [
        (victim, chance_of(table.pack.faces, odds, stats(table, victim).armour + 1))
        if rolled and not victim.in_party
        else (victim, 1)
        for victim in victims
    ]
