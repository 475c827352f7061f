"""Rules of thumb that rank choices, where weighing each by its outcome would be slow or blind."""

from hashlib import blake2b

from rules.amulet.amulets import open_slots, promise
from rules.amulet.computer.prospects import COIN, POTIONS, turns_left
from rules.amulet.powers import full_health
from rules.amulet.terms import Bonus, Gem, Letter, Power, Wear
from rules.amulet.world import Table

SQUARE = 0.6
ICONS = {Bonus.COIN: 0.4, Bonus.XP: 1.0, Bonus.HEART: 0.8, Bonus.GEM: 2.0}
"""In Power points, as is `SQUARE`."""
POWERS = {
    Power.WEAPON: 4.0,
    Power.ARMOUR: 7.0,
    Power.NIGHT_HUNT: 8.0,
    Power.THIRD_WEAPON: 6.0,
    Power.BLESSING: 5.0,
    Power.BATTLE_GEM: 4.0,
    Power.MEND: 4.0,
    Power.BOUNTY: 5.0,
    Power.UNTOUCHABLE: 6.0,
    Power.ELITE_ALLIES: 4.0,
}
"""For the rest of a game that has some way to go. Any other is worth `ORDINARY` for each XP."""
ORDINARY = 1.3
WHIM = 0.5
FOR_LEGENDS = (Power.DUNGEON_PRIEST, Power.PIERCE_LEGENDS, Power.SEEK_LEGEND)


def gem_appeal(table: Table, seat: int, gem: Gem) -> float:
    """What it would do for the Amulet; nothing if it would stay loose."""
    slots = open_slots(table, seat, gem)
    return promise(table, seat, slots[0]) - promise(table, seat) if slots else 0


def potion_appeal(table: Table, seat: int, key: str, coins: int) -> float:
    potion = table.pack.potions[key]
    gem = 1 + gem_appeal(table, seat, potion.gem) if potion.gem else 0
    return POTIONS[potion.brew] + gem - COIN * coins


def weapon_merit(table: Table, weapon: str, gem: float = ICONS[Bonus.GEM]) -> float:
    """`gem` is the worth of the gem that it could win."""
    token = table.pack.weapons[weapon]
    icon = gem if token.bonus is Bonus.GEM else ICONS[token.bonus] if token.bonus else 0
    return SQUARE * len(token.shape) + icon


def _whim(table: Table, tile: str) -> float:
    """Tiles that are nearly as good as each other take turns, from one table to the next."""
    world = table.world
    first = (world.leader - world.round) % len(world.players)
    fixed = tile, first, world.story, [player.character for player in world.players]
    return 1 + WHIM * (blake2b(repr(fixed).encode()).digest()[0] / 128 - 1)


def _tile_worth(table: Table, seat: int, key: str) -> float:
    world, player, tile = table.world, table.world.players[seat], table.pack.tiles[key]
    turns = turns_left(table, seat)
    if tile.power is Power.TROPHY_RENOWN:
        return tile.amount * (len(player.trophies) + turns / 2) * (not world.cooperative)
    if tile.power is Power.AMULET_RENOWN:
        return tile.amount * (len(player.slotted) + turns / 2) / 2.2 * (not world.cooperative)
    if tile.power is Power.ANY_GEM:
        return 3.0 * tile.amount
    wanted = {
        Power.COINS_AT: player.coins < 3,
        Power.FREE_CROSSING: player.coins < 3,
        Power.HEAL_AT: player.health < full_health(table, seat) / 2,
        Power.REPAIR_AT: len(player.having(Wear.READY)) < 2,
        Power.QUEST_CARE: bool(player.having(Wear.ON_QUEST)),
    } | dict.fromkeys(FOR_LEGENDS, world.threatens(Letter.B) or bool(player.spells))
    worth = POWERS.get(tile.power, ORDINARY * tile.cost) * (1.5 if wanted.get(tile.power) else 1)
    return worth * min(1, turns / 7) * _whim(table, key)


def study_merit(table: Table, seat: int, key: str, lacking: int) -> float:
    """For each XP: the best of the tile alone, and of each way up the tree that starts with it."""
    player, tiles = table.world.players[seat], table.pack.tiles
    if not lacking:
        return 0
    reach = player.xp + 1.2 * turns_left(table, seat)

    def best(key: str, worth: float, cost: int) -> float:
        worth += _tile_worth(table, seat, key)
        if cost > reach:
            return 0
        onward = (above for above in tiles[key].leads if above not in player.tiles)
        return max([worth / cost, *(best(a, worth, cost + tiles[a].cost) for a in onward)])

    scores = not (tiles[key].leads or table.world.cooperative)
    return max(best(key, 0, lacking) * (1.2 if lacking <= player.xp else 1), 0.5 * scores)
