"""What one player's belongings may yet bring, in Power points."""

from rules.amulet.amulets import open_slots
from rules.amulet.computer.stamina import Fitness, Stakes, stamina
from rules.amulet.powers import full_health
from rules.amulet.puzzle.tokens import squares_under
from rules.amulet.terms import Brew, Harm, Phase, Timing, Wear
from rules.amulet.world import Table

POTIONS = {
    Brew.HEALTH: 2.4,
    Brew.CONSCIOUSNESS: 3.4,
    Brew.AGILITY: 1.8,
    Brew.RESOURCEFULNESS: 2.2,
    Brew.ALCHEMY: 2.2,
    Brew.STEALTH: 2.2,
    Brew.DURABILITY: 1.4,
    Brew.RICHES: 1.1,
    Brew.VAMPIRE: 1.6,
}
COIN, SPELL_SQUARE = 0.35, 0.6
ENOUGH_COINS, ENOUGH_SPELLS = 12, 4


def turns_left(table: Table, seat: int) -> int:
    """Those that the seat has yet to begin."""
    world = table.world
    if world.ending:
        return 0
    seats = len(world.players)
    active = world.active
    waiting = active is not None and (seat - world.leader) % seats > (active - world.leader) % seats
    return 2 * (world.rounds - world.round) + (world.phase is Phase.MORNING) + waiting


def vigour(table: Table, seat: int, turns: int, stakes: Stakes) -> float:
    player = table.world.players[seat]
    ready, full = len(player.having(Wear.READY)), full_health(table, seat)
    fitness = Fitness(ready, len(player.weapons) - ready, min(player.health, full), full)
    return stamina(turns, fitness, stakes)


def growth(table: Table, seat: int, turns: int) -> float:
    """XP is worth the same wherever it lies, and more the longer it has to pay off."""
    player, tiles = table.world.players[seat], table.pack.tiles
    xp = player.xp + sum(player.marks.values()) + sum(tiles[tile].cost for tile in player.tiles)
    return xp * min(1.2, 0.4 + 0.1 * turns)


def wealth(table: Table, seat: int) -> float:
    """Coins, spells and potions, while there is time to use them."""
    player, pack = table.world.players[seat], table.pack
    coins = COIN * (player.coins + min(player.coins, ENOUGH_COINS)) / 2
    squares = sum(len(pack.spells[spell].shape) for spell in player.spells[:ENOUGH_SPELLS])
    spells = SPELL_SQUARE * squares + 0.3 * len(player.spells)
    return coins + spells + sum(POTIONS[pack.potions[potion].brew] for potion in player.potions)


def filled(table: Table, seat: int) -> set[int]:
    """The Amulet's slots, once the fresh gems are in the best of them."""
    player = table.world.players[seat]
    slots = set(player.slotted)
    for gem in player.fresh:
        slots.update([slot for slot in open_slots(table, seat, gem) if slot not in slots][:1])
    return slots


def troubles(table: Table) -> float:
    """What lies on each player: lingering monsters, and a quest's open weak spots."""
    world, pack = table.world, table.pack
    found = 0.0
    for monster in world.village:
        effect = pack.monsters[monster].effect
        if effect.timing is Timing.RECURRING:
            found += 0.7 if effect.harm is Harm.COINS else 1.2
        elif effect.timing is Timing.LASTING:
            found += 1.2 if effect.harm in (Harm.CLOSE, Harm.NO_HEALING) else 0.4
    if world.quest:
        left = pack.quests[world.quest].card.weak & ~squares_under(pack, world.on_quest)
        found += 0.3 * left.bit_count()
    return found
