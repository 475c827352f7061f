"""Rules of thumb that rank choices, where weighing each by its outcome would be slow or blind."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b
from itertools import islice

from rules.amulet.computer.estimates import COIN, POTIONS, turns_left
from rules.amulet.model import terms
from rules.amulet.model.abilities import full_health, lacking
from rules.amulet.model.amulets import open_slots, promise
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Ability, Bonus, Gem, Letter, Place, Wear
from rules.amulet.play.locations.engaging import Attack, fight_for, most_weapons, visible_puzzle
from rules.amulet.play.locations.markets import Purchase
from rules.amulet.play.locations.travel import Go
from rules.amulet.play.puzzle.advice import winnable
from rules.amulet.play.puzzle.tokens import Puzzle, fight_puzzle

SQUARE = 0.6
ICONS = {Bonus.COIN: 0.4, Bonus.XP: 1.0, Bonus.HEART: 0.8, Bonus.GEM: 2.0}
"""In Power points, as is `SQUARE`."""
ABILITIES = {
    Ability.WEAPON: 4.0,
    Ability.ARMOUR: 7.0,
    Ability.NIGHT_HUNT: 8.0,
    Ability.THIRD_WEAPON: 7.0,
    Ability.BLESSING: 5.0,
    Ability.BATTLE_GEM: 4.0,
    Ability.MEND: 4.0,
    Ability.BOUNTY: 5.0,
    Ability.UNTOUCHABLE: 6.0,
    Ability.ELITE_ALLIES: 4.0,
    Ability.BANISHED_TROPHY: 7.0,
    Ability.POTION_GEM: 6.0,
    Ability.WOUND_LIMIT: 6.0,
    Ability.KEEP_SPELL: 8.0,
    Ability.CHOSEN_GEMS: 8.5,
    Ability.NIGHT_SPELL: 6.0,
    Ability.CLEAN_VICTORY: 10.0,
    Ability.BUY_GEM: 6.0,
}
"""For the rest of a game that has some way to go. Any other is worth `ORDINARY` for each XP."""
ORDINARY = 1.3
VARIETY = 0.5
LEGEND_POINTS = 8
"""What a computer player takes a legend to be worth, given the wounds."""
SURE = 3
"""The attacks that it checks beforehand."""
FOR_LEGENDS = (Ability.DUNGEON_PRIEST, Ability.PIERCE_LEGENDS, Ability.SEEK_LEGEND)


def gem_appeal(position: Position, seat: int, gem: Gem) -> float:
    """What it would do for the Amulet; nothing if it would stay loose."""
    slots = open_slots(position, seat, gem)
    return promise(position, seat, slots[0]) - promise(position, seat) if slots else 0


def move_merit(go: Go, appeal: Mapping[Place, float]) -> float:
    return appeal[go.place] - (0.4 * go.coins + go.health)


def potion_appeal(position: Position, seat: int, purchase: Purchase) -> float:
    potion = position.pack.potions[purchase.items[0]]
    gem = 1 + gem_appeal(position, seat, potion.gem) if potion.gem else 0
    return POTIONS[potion.brew] + gem - COIN * purchase.coins


def weapon_merit(position: Position, weapon: str, gem: float = ICONS[Bonus.GEM]) -> float:
    """`gem` is the worth of the gem that it could win."""
    token = position.pack.weapons[weapon]
    icon = gem if token.bonus is Bonus.GEM else ICONS[token.bonus] if token.bonus else 0
    return SQUARE * len(token.shape) + icon


def _variety(position: Position, tile: str) -> float:
    """Tiles that are nearly as good as each other take turns, from one table to the next."""
    world = position.world
    first = (world.leader - world.round) % len(world.players)
    fixed = tile, first, world.story, [player.character for player in world.players]
    return 1 + VARIETY * (blake2b(repr(fixed).encode()).digest()[0] / 128 - 1)


def _tile_worth(position: Position, seat: int, key: str) -> float:
    world, player, tile = position.world, position.world.players[seat], position.pack.tiles[key]
    turns = turns_left(position, seat)
    if tile.power in terms.RENOWN and world.cooperative:
        return 0
    if tile.power is Ability.TROPHY_RENOWN:
        return tile.amount * (len(player.trophies) + turns / 2)
    if tile.power is Ability.AMULET_RENOWN:
        return tile.amount * (len(player.slotted) + turns / 2) / 2.2
    if tile.power is Ability.ANY_GEM:
        return 3.0 * tile.amount
    wanted = {
        Ability.COINS_AT: player.coins < 3,
        Ability.FREE_CROSSING: player.coins < 3,
        Ability.HEAL_AT: player.health < full_health(position, seat) / 2,
        Ability.REPAIR_AT: len(player.having(Wear.READY)) < 2,
        Ability.QUEST_CARE: bool(player.having(Wear.ON_QUEST)),
    } | dict.fromkeys(FOR_LEGENDS, world.threatens(Letter.B) or bool(player.spells))
    worth = ABILITIES.get(tile.power, ORDINARY * tile.cost) * (1.5 if wanted.get(tile.power) else 1)
    return worth * min(1, turns / 7) * _variety(position, key)


def study_merit(position: Position, seat: int, key: str) -> float:
    """For each XP: the best of the tile alone, and of each way up the tree that starts with it."""
    player, tiles = position.world.players[seat], position.pack.tiles
    if not (needed := lacking(position, seat, key)):
        return 0
    reach = player.xp + 1.2 * turns_left(position, seat)

    def best(key: str, worth: float, cost: int) -> float:
        worth += _tile_worth(position, seat, key)
        if cost > reach:
            return 0
        onward = (above for above in tiles[key].leads if above not in player.tiles)
        return max([worth / cost, *(best(a, worth, cost + tiles[a].cost) for a in onward)])

    scores = not (tiles[key].leads or position.world.cooperative)
    return max(best(key, 0, needed) * (1.2 if needed <= player.xp else 1), 0.5 if scores else 0)


def _merit(position: Position, attack: Attack, gems: Mapping[Gem, float]) -> float:
    known = position.pack.monsters.get(attack.foe) or position.pack.backs.get(attack.foe)
    points, gem = (known.points, gems[known.gem]) if known else (LEGEND_POINTS, max(gems.values()))
    return points + sum(weapon_merit(position, weapon, gem) for weapon in attack.weapons)


def _unseen_legends(position: Position, seat: int, attack: Attack) -> Iterator[Puzzle]:
    world, fight = position.world, fight_for(position, seat, attack)
    for legend in sorted(
        (*world.dungeon.cards, *world.legends.cards, *world.legends_left_out.cards)
    ):
        yield fight_puzzle(position, seat, fight, position.pack.legends[legend].card)


def legends_in_reach(position: Position, seat: int, attack: Attack) -> int:
    """Of those that the seat has not seen."""
    return sum(map(winnable, _unseen_legends(position, seat, attack)))


def sure(position: Position, seat: int, attack: Attack) -> bool:
    """Whether it reaches every weak spot: of a monster for nothing, or of any legend it may be."""
    if puzzle := visible_puzzle(position, seat, attack):
        return winnable(puzzle, free=attack.place is not Place.DUNGEON)
    return all(map(winnable, _unseen_legends(position, seat, attack)))


def by_merit(position: Position, seat: int, attacks: list[Attack]) -> list[Attack]:
    gems = {gem: 1 + gem_appeal(position, seat, gem) for gem in Gem}
    return sorted(attacks, key=lambda attack: -_merit(position, attack, gems))


def promising(position: Position, seat: int, among: list[Attack]) -> list[Attack]:
    """A few that are sure, and then others, but never a needless gamble on a legend."""
    among = by_merit(position, seat, among)
    first = [*islice((each for each in among if sure(position, seat, each)), SURE)] or among[:1]
    others = [each for each in among if each not in first and each.place is not Place.DUNGEON]
    return first + others


def daunting(position: Position, seat: int) -> bool:
    """Whether the seat's best weapons could miss a weak spot of the next legend."""
    ready = position.world.players[seat].having(Wear.READY)
    ready.sort(key=lambda weapon: -weapon_merit(position, weapon))
    weapons = ready[: most_weapons(position, seat)]
    return not sure(position, seat, Attack(Place.DUNGEON, Place.DUNGEON.value, tuple(weapons)))
