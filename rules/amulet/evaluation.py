"""How well a player or the team stands, for the stand-in. The unit is about one Power point."""

from rules.amulet.amulets import charged, open_slots, promise
from rules.amulet.deeds import done, sworn
from rules.amulet.omens import estate_must_be_clear, progress, turns_after
from rules.amulet.powers import full_health
from rules.amulet.puzzle.tokens import squares_under
from rules.amulet.rites import offerings
from rules.amulet.scoring import score
from rules.amulet.terms import Ending, Letter, Mode, Phase, Place, Power, Timing, Wear
from rules.amulet.world import Table

DECIDED = 1000
READY_WEAPONS = (0, 1.6, 4.2, 5.2, 6.4, 7, 7.6)
HEALTH = (0, 0, 1.6, 2.9, 3.9, 4.7, 5.3, 5.8)
LEGEND, OATH, SECTION, ESTATE_MONSTER = 30, 16, 7, 9


def _prospects(table: Table, seat: int) -> float:
    """What the seat's belongings may yet bring."""
    player, pack = table.world.players[seat], table.pack
    ready = min(len(player.having(Wear.READY)), len(READY_WEAPONS) - 1)
    health = HEALTH[min(player.health, full_health(table, seat), len(HEALTH) - 1)]
    learned = sum(pack.tiles[tile].cost for tile in player.tiles)
    weapons = sum(pack.tiles[tile].power is Power.WEAPON for tile in player.tiles)
    growth = 0.9 * learned + 0.5 * weapons + 0.7 * (sum(player.marks.values()) + player.xp)
    spells = sum(0.45 * pack.spells[spell].price for spell in player.spells[:4])
    slots = promise(table, seat) - sum(section.points for section in charged(table, seat))
    slots += sum(bool(open_slots(table, seat, gem)) for gem in player.fresh) + len(player.slotted)
    wealth = 0.35 * min(player.coins, 12) + spells + 0.6 * len(player.potions)
    questing = 0.9 * len(player.having(Wear.ON_QUEST))
    return READY_WEAPONS[ready] + health + growth + wealth + slots + questing


def _troubles(table: Table) -> float:
    """What lies on everyone: lingering monsters, and a quest's open weak spots."""
    world, pack = table.world, table.pack
    lingering = Timing.RECURRING, Timing.LASTING
    troubles = 0.8 * sum(pack.monsters[m].effect.timing in lingering for m in world.village)
    if world.quest:
        left = pack.quests[world.quest].card.weak & ~squares_under(pack, world.on_quest)
        troubles += 0.3 * left.bit_count()
    return troubles


def _time_left(table: Table) -> float:
    """1 for most of the game, and 0 once the last turn is played."""
    world = table.world
    turns = 2 * (world.rounds - world.round) + (world.phase is Phase.MORNING)
    return 0 if world.ending else min(1, turns / 3)


def _oath(table: Table, seat: int) -> float:
    player, shares = table.world.players[seat], [0.0]
    for oath in map(table.pack.oaths.__getitem__, sworn(table, seat)):
        if oath.deed:
            shares.append(0.6 * done(table, seat, oath.deed) / oath.amount)
        elif offerings(table, seat, oath.price) is not None:
            shares.append(0.3 + 0.6 * (player.place is oath.place and oath.night))
    return 1 if player.kept else max(shares)


def _estate(table: Table) -> float:
    """The Estate's monsters, and far worse if the turns left today cannot clear them."""
    world = table.world
    if not estate_must_be_clear(table) or world.active is None:
        return 0
    turns = turns_after(table, world.active)
    monsters = len(world.lurking(Place.ESTATE))
    return ESTATE_MONSTER * monsters * monsters / (turns + 1) + DECIDED / 2 * (monsters > turns)


def _team(table: Table, seat: int) -> float:
    world, seats = table.world, range(len(table.world.players))
    if world.ending:
        return DECIDED if world.ending is Ending.WON and world.players[seat].kept else -DECIDED / 4
    value = sum(_prospects(table, each) for each in seats) - _troubles(table) - _estate(table)
    value += SECTION * min(progress(table, Letter.A)) + LEGEND * min(progress(table, Letter.B))
    value -= 12 * progress(table, Letter.C)[0]
    swearing = [seat] if world.mode is Mode.HIDDEN else seats
    return value + OATH * sum(_oath(table, each) for each in swearing)


def standing(table: Table, seat: int) -> float:
    if table.world.cooperative:
        return _team(table, seat)
    return score(table, seat).total + _time_left(table) * (
        _prospects(table, seat) - _troubles(table)
    )
