"""Whom a monster aims an action at."""

from rules.dungeon.model.content import Action
from rules.dungeon.model.lookups import board_of, rank, squares
from rules.dungeon.model.stats import body
from rules.dungeon.model.terms import Affects, Rank
from rules.dungeon.model.world import Model, Table, number
from rules.dungeon.play.combat.targeting import Aim, affected, aims, targeted
from rules.dungeon.play.combat.wrath import by_wrath


def _changes(table: Table, key: str, model: Model) -> bool:
    """Whether this support action would do anything to the model (SD-205, SD-206)."""
    action, immune = table.pack.actions[key], body(table, model).immune
    afflicts = any(s not in model.statuses and s not in immune for s in action.inflicts)
    boosts = action.boon and all(boon.action != key for boon in model.boons)
    mends = (action.mend or action.heal) and model.wounds
    return bool(afflicts or boosts or mends or action.control or action.strips)


def _at_friend(table: Table, user: Model, key: str) -> Aim | None:
    action, own = table.pack.actions[key], squares(table, user)

    def nearness(model: Model) -> tuple[int, int]:
        return board_of(table).distance(own, squares(table, model)), number(model.id)

    friends = sorted((m for m in table.world.monsters if _changes(table, key, m)), key=nearness)
    return next((aim for friend in friends for aim in aims(table, user, action, friend)), None)


def _over_heroes(table: Table, user: Model, action: Action, heroes: list[Model]) -> Aim | None:
    """By SD-R66. A tie goes to the first way, and the ways run north, east, south, west."""
    centres: list[Model | None] = [*heroes] if targeted(action) else [None]
    ranking = [hero.id for hero in heroes]

    def merit(aim: Aim) -> tuple[int, int, int]:
        hit = [m for m in affected(table, user, action, aim) if rank(table, m) is Rank.HERO]
        first = min((ranking.index(model.id) for model in hit), default=len(ranking))
        return -first, len(hit), sum(table.world.heroes[model.seat].wrath for model in hit)

    ways = [aim for centre in centres for aim in aims(table, user, action, centre)]
    best = max(ways, key=merit, default=None)
    return best if best and any(m.in_party for m in affected(table, user, action, best)) else None


def aim_for(table: Table, user: Model, key: str) -> Aim | None:
    action, heroes = table.pack.actions[key], by_wrath(table)
    if action.affects not in (Affects.ENEMIES, Affects.BOTH):
        return _at_friend(table, user, key) if targeted(action) else aims(table, user, action)[0]
    if action.area:
        return _over_heroes(table, user, action, heroes)
    eligible = (hero for hero in heroes if action.offensive or _changes(table, key, hero))
    return next((aim for hero in eligible for aim in aims(table, user, action, hero)), None)
