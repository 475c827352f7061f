"""What a piece of equipment is worth to a Hero, for suggestions. The unit is a star of attack."""

from functools import lru_cache

from rules.dungeon.model.dice import mean, read_pool
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import ICONS


@lru_cache(1024)
def worth(pack: Pack, kind: str, card: str) -> float:
    hero, gear = pack.models[kind], pack.gear[card]
    perks = gear.perks_for(hero)
    armed = {a: hero.perks.dice.get(a, "") for a, icon in ICONS.items() if icon in hero.attacks}
    main = max(armed, key=lambda a: mean(pack.faces, read_pool(armed[a])), default=None)
    dice = 0.0
    for attribute, text in perks.dice.items():
        weight = 1 if attribute is main else 0.9 if attribute in hero.defends else 0.1
        pool = read_pool(text)
        dice += weight * (mean(pack.faces, pool._replace(stars=0)) + pool.stars)
    traits = len(perks.abilities) + len(perks.inflicts) + len(perks.uniques)
    numbers = 0.15 * perks.move + 1.8 * perks.actions + 0.9 * perks.hearts + 0.3 * perks.capacity
    return dice + numbers + 0.5 * traits + 0.15 * len(perks.immune)
