"""What wounds, statuses, finds and dangers are worth. The unit is about one wound dealt."""

from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Action, Explore, Perks
from rules.dungeon.model.dice import chance_of, mean, read_pool
from rules.dungeon.model.lookups import apart, board_of, rank, squares, under
from rules.dungeon.model.stats import defense, hearts_left, stats
from rules.dungeon.model.terms import Ability, Attribute, Basic, Control, Find, Rank, Status
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.blows import blow_by
from rules.dungeon.play.combat.targeting import shortened
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.commands import strength_against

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
LIFE = 4
"""What a Hero's hearts are worth grows as their logarithm, times this."""
FINDS = {Find.COIN: 1.3, Find.KEY: 0.25, Find.SKULL: 0.2, Find.POTION: 0.3}
AS_STARS = {Ability.LUCKY: 0.7, Ability.STEADFAST: 0.7, Ability.BACKLASH: 1}
"""What these abilities are worth in a defense."""
FIGHTS = 0.7
"""About the share of Consul turns that have a Fight, once a fight is on."""
IN_PASSING = 0.4
"""The chance that a monster heading for the top Hero ends in range of another that is near."""


def mending(position: Position, model: Model) -> float:
    """One heart of a party model: the fewer it has left, the dearer."""
    return 2.2 / max(1, hearts_left(position, model))


def hindrance(position: Position, foe: Model, status: Status) -> float:
    """This status on a monster."""
    own, wound, left = stats(position, foe), WOUND[rank(position, foe)], hearts_left(position, foe)
    blow = 0.1 * own.strength
    match status:
        case Status.FIRE:
            return 0.7 * wound * min(left, 2)
        case Status.BANE:
            return 0.2 * wound * min(left, 6) if own.armour else 0
        case Status.POISON:
            return 1.5 * blow if own.actions > 1 else 0
        case Status.HEX:
            return 0.6 * blow * own.actions
        case Status.ICE:
            return 0.3 * len(own.uniques)
    return 0.15 * blow * own.actions


def invasion(position: Position, hero: Model, invader: str) -> float:
    """The harm that it does, shared with the others of its kind there."""
    world = position.world
    kind, alike = world.roster[invader], [world.roster[tag] for tag in hero.invaders]
    slot = position.pack.models[kind].smothers
    harmless = slot and slot not in world.heroes[hero.seat].gear
    return (0.05 if harmless else 0.8) / alike.count(kind)


def shoving(position: Position, foe: Model, action: Action) -> float:
    """A Push keeps a monster off, and a Pull that is all an action does brings it within reach."""
    if action.control is Control.PUSH:
        return 0.03 * action.distance * stats(position, foe).actions
    return 0.05 if action.control and not action.offensive and stats(position, foe).move else 0


def pinning(position: Position, foe: Model) -> float:
    """It spares the party a monster's attacks, if it has to move to make them."""
    own, heroes = stats(position, foe), position.world.standing
    away = min(apart(position, hero, foe) for hero in heroes) if heroes else 0
    return 0.1 * own.strength * own.actions if own.range < away <= own.range + own.move else 0


def stars(position: Position, perks: Perks, *attributes: Attribute) -> float:
    """The most that these perks add to a roll of one of the attributes, on average."""
    pools = (read_pool(perks.dice.get(attribute, "")) for attribute in attributes)
    return max((mean(position.pack.faces, pool) for pool in pools), default=0)


def _discovery(card: Explore, wounds: int) -> float:
    goods = 3 * card.coins + 0.3 * (card.keys + card.potions) + 0.6 * card.loot
    if reward := card.reward:
        goods += reward.coins + 0.4 * (reward.loot_each + reward.treasure_each + reward.treasures)
    return goods + 0.6 * min(card.hearts, wounds) - 0.15 * card.creeps - (0.6 if card.trap else 0)


def exploring(position: Position) -> float:
    """An explore card, on average."""
    owners = {None, *position.world.roster.values()}
    wounds = sum(m.wounds for m in position.world.party)
    cards = [card for card in position.pack.explore.values() if card.owner in owners]
    total = sum(card.copies * _discovery(card, wounds) for card in cards)
    return total / max(1, sum(card.copies for card in cards))


def from_foes(position: Position, model: Model) -> int:
    foes = under(position, position.world.enemies)
    return board_of(position).distance(squares(position, model), foes)


def wounds_an_attack(position: Position, foe: Model, hero: Model) -> float:
    needed = strength_against(position, foe, Basic.MELEE, hero)
    holds = chance_of(position.pack.faces, defense(position, hero, needed), needed)
    return (1 - holds) * blow_by(position, foe, Basic.MELEE, None).wounds


def exposure(position: Position) -> dict[str, float]:
    """By living Hero's tag: roughly the wounds that the next Consul turn will deal."""
    heroes = by_wrath(position)
    wounds = {hero.id: 1.0 if Status.FIRE in hero.statuses else 0.0 for hero in heroes}
    for foe in position.world.monsters:
        if not (own := stats(position, foe)).actions:
            continue
        move, unspent = 0 if Status.KNOCKDOWN in foe.statuses else own.move, 1.0
        for hero in heroes:
            if apart(position, hero, foe) <= move + shortened(position, own.range, hero):
                share = unspent * (1 if hero is heroes[0] else IN_PASSING)
                attacks = share * FIGHTS * own.actions
                wounds[hero.id] += attacks * wounds_an_attack(position, foe, hero)
                if not (unspent := unspent - share):
                    break
    return wounds
