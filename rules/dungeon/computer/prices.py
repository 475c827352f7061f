"""What wounds, statuses and finds are worth to the party. The unit is about one wound dealt."""

from rules.dungeon.model.content import Action, Explore, Perks
from rules.dungeon.model.dice import mean, read_pool
from rules.dungeon.model.lookups import rank
from rules.dungeon.model.stats import hearts_left, stats
from rules.dungeon.model.terms import Ability, Attribute, Control, Find, Rank, Status
from rules.dungeon.model.world import Model, Table

WOUND = dict.fromkeys(Rank, 0.5) | {
    Rank.BOSS: 2,
    Rank.MINI_BOSS: 1.2,
    Rank.POINT: 1,
    Rank.ELITE: 1.1,
    Rank.MINION: 0.4,
}
KILL = dict.fromkeys(Rank, 0.2) | {
    Rank.BOSS: 9,
    Rank.MINI_BOSS: 2,
    Rank.POINT: 0.5,
    Rank.ELITE: 1,
    Rank.MINION: 0.5,
}
FINDS = {Find.COIN: 1.3, Find.KEY: 0.25, Find.SKULL: 0.2}
AS_STARS = {Ability.LUCKY: 0.7, Ability.BACKLASH: 1}
"""What these abilities are worth in a defense."""


def mending(table: Table, model: Model) -> float:
    """One heart of a party model: the fewer it has left, the dearer."""
    return 2.2 / max(1, hearts_left(table, model))


def hindrance(table: Table, foe: Model, status: Status) -> float:
    """This status on a monster."""
    own, wound, left = stats(table, foe), WOUND[rank(table, foe)], hearts_left(table, foe)
    blow = 0.1 * own.strength
    match status:
        case Status.FIRE:
            return 0.7 * wound * min(left, 2)
        case Status.BANE:
            return 0.2 * wound * min(left, 6) * (own.armour > 0)
        case Status.POISON:
            return 1.5 * blow * (own.actions > 1)
        case Status.HEX:
            return 0.6 * blow * own.actions
        case Status.ICE:
            return 0.3 * len(own.uniques)
    return 0.15 * blow * own.actions


def shoving(table: Table, foe: Model, action: Action) -> float:
    """A Push keeps a monster off, and a Pull that is all an action does brings it within reach."""
    if action.control is Control.PUSH:
        return 0.03 * action.distance * stats(table, foe).actions
    return 0.05 * bool(action.control and not action.offensive and stats(table, foe).move)


def stars(table: Table, perks: Perks, *attributes: Attribute) -> float:
    """The most that these perks add to a roll of one of the attributes, on average."""
    pools = (read_pool(perks.dice.get(attribute, "")) for attribute in attributes)
    return max((mean(table.pack.faces, pool) for pool in pools), default=0)


def _discovery(card: Explore, wounds: int) -> float:
    goods = 3 * card.coins + 0.3 * (card.keys + card.potions) + 0.6 * card.loot
    return goods + 0.6 * min(card.hearts, wounds) - 0.15 * card.creeps - 0.6 * bool(card.trap)


def exploring(table: Table) -> float:
    """An explore card, on average."""
    cards, wounds = table.pack.explore.values(), sum(m.wounds for m in table.world.party)
    total = sum(card.copies * _discovery(card, wounds) for card in cards)
    return total / max(1, sum(card.copies for card in cards))
