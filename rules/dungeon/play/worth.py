"""What a piece of equipment is worth to a Hero, for suggestions. The unit is a star of attack."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.dungeon.model.bound import Position
from rules.dungeon.model.dice import mean, read_pool
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import ICONS, Ability


@lru_cache(1024)
def worth(pack: Pack, kind: str, card: str) -> float:
    hero, gear = pack.models[kind], pack.gear[card]
    perks = gear.perks_for(hero)
    armed = {a: hero.perks.dice.get(a, "") for a, icon in ICONS.items() if icon in hero.attacks}
    main = max(armed, key=lambda a: mean(pack.faces, read_pool(armed[a])), default=None)
    actions = (pack.actions[key] for key in hero.perks.uniques)
    weights = {action.rolls: 0.7 for action in actions if action.offensive}
    weights |= dict.fromkeys(hero.defends, 0.9) | {main: 1}
    dice = 0.0
    for attribute, text in perks.dice.items():
        weight = weights.get(attribute, 0.1)
        pool = read_pool(text)
        dice += weight * (mean(pack.faces, pool._replace(stars=0)) + pool.stars)
    traits = len(perks.abilities) + len(perks.inflicts) + len(perks.uniques)
    traits -= 2 * perks.abilities.count(Ability.CHOKING)  # It counts against the card, not for it.
    numbers = 0.15 * perks.move + 1.8 * perks.actions + 0.9 * perks.hearts + 0.3 * perks.capacity
    numbers += perks.offense + 0.9 * perks.defense + 0.1 * perks.pulls
    return dice + numbers + 0.5 * traits + 0.15 * len(perks.immune)


class Loss(NamedTuple):
    fatal: bool = False
    potions: int = 0


def loss(position: Position, seat: int, lost: Container[str], gained: str = "") -> Loss:
    """What a Hero suffers at once when it gives up these cards, perhaps for another (SD-R48)."""
    world, cards = position.world, position.pack.gear
    hero, model = world.heroes[seat], world.hero(seat)
    gear = {slot: card for slot, card in hero.gear.items() if card not in lost}
    if not model or gear == hero.gear:
        return Loss()
    if gained:
        gear[cards[gained].slot] = gained
    heroes = [replace(each, gear=gear) if each is hero else each for each in world.heroes]
    after = stats(Position(replace(world, heroes=heroes), position.pack), model)
    return Loss(model.wounds >= after.hearts, max(0, hero.potions - after.capacity))
