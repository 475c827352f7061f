"""What one player's belongings may yet bring, in Power points."""

from rules.amulet.computer.stamina import Fitness, Stakes, stamina
from rules.amulet.model.abilities import full_health
from rules.amulet.model.amulets import slots_for
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Brew, Harm, Letter, Phase, Timing, Wear
from rules.amulet.play.locations.quests import open_spots
from rules.amulet.play.omens import legends_overdue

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


def turns_left(position: Position, seat: int) -> int:
    """Those that the seat has yet to begin."""
    world = position.world
    if world.ending:
        return 0
    today = 1 if world.phase is Phase.MORNING else 0
    return 2 * (world.rounds - world.round) + (today + 1 if world.plays_later(seat) else today)


def short_of_time(position: Position) -> bool:
    """Whether a team has to take its chance with the next legend."""
    world = position.world
    last = world.threatens(Letter.B) and world.round >= world.rounds - 1
    return last or legends_overdue(position)


def vigour(position: Position, seat: int, turns: int, stakes: Stakes) -> float:
    player = position.world.players[seat]
    ready, full = len(player.having(Wear.READY)), full_health(position, seat)
    fitness = Fitness(ready, len(player.weapons) - ready, min(player.health, full), full)
    return stamina(turns, fitness, stakes)


def growth(position: Position, seat: int, turns: int) -> float:
    """XP is worth the same wherever it lies, and more the longer it has to pay off."""
    player, tiles = position.world.players[seat], position.pack.tiles
    xp = player.xp + sum(player.marks.values()) + sum(tiles[tile].cost for tile in player.tiles)
    return xp * min(1.2, 0.4 + 0.1 * turns)


def wealth(position: Position, seat: int) -> float:
    """Coins, spells and potions, while there is time to use them."""
    player, pack = position.world.players[seat], position.pack
    coins = COIN * (player.coins + min(player.coins, ENOUGH_COINS)) / 2
    squares = sum(len(pack.spells[spell].shape) for spell in player.spells[:ENOUGH_SPELLS])
    spells = SPELL_SQUARE * squares + 0.3 * len(player.spells)
    return coins + spells + sum(POTIONS[pack.potions[potion].brew] for potion in player.potions)


def filled(position: Position, seat: int) -> set[int]:
    """The Amulet's slots, once the fresh gems are in the best of them."""
    player = position.world.players[seat]
    return {*player.slotted, *filter(None, slots_for(position, seat, player.fresh))}


def troubles(position: Position) -> float:
    """What lies on each player: lingering monsters, and a quest's open weak spots."""
    world, pack = position.world, position.pack
    found = 0.0
    for monster in world.village:
        effect = pack.monsters[monster].effect
        if effect.timing is Timing.RECURRING:
            found += 0.7 if effect.harm is Harm.COINS else 1.2
        elif effect.timing is Timing.LASTING:
            found += 1.2 if effect.harm in (Harm.CLOSE, Harm.NO_HEALING) else 0.4
    if world.quest:
        found += 0.3 * open_spots(position)
    return found
