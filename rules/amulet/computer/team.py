"""How well a team stands against its Omens and Oaths."""

from rules.amulet.amulets import amulet_of
from rules.amulet.computer.prospects import filled, growth, troubles, turns_left, vigour, wealth
from rules.amulet.computer.stamina import Stakes
from rules.amulet.content import Oath
from rules.amulet.deeds import done, sworn
from rules.amulet.omens import estate_must_be_clear, omen_number, progress
from rules.amulet.rites import offerings
from rules.amulet.terms import SPELL_PRICES, Deed, Ending, Letter, Mode, Phase, Place, Wear
from rules.amulet.world import Table

DECIDED = 1000
LEGEND, OATH, SECTION = 16, 34, 14
FIGHT = 5.5
KNOCKOUT = {1: 45, 2: 24}
"""By the knockouts that would lose the game from here. Any other costs `SPARE_KNOCKOUT`."""
SPARE_KNOCKOUT = 15
SLOT_ODDS = 0.55
"""What a section is worth, for each gem that it lacks, against a charged one."""
FALLBACKS = 3
"""Sections beyond those needed that count for something, in case their gems come first."""


def _sections(table: Table) -> float:
    """How many are still to be charged, counting those under way in part."""
    if not table.world.threatens(Letter.A):
        return 0
    lacking = []
    for seat in range(len(table.world.players)):
        slots = filled(table, seat)
        lacking += [len(section.slots - slots) for section in amulet_of(table, seat).sections]
    needed = omen_number(table, Letter.A)
    gaps = [1 - SLOT_ODDS**gems for gems in sorted(lacking)]
    short = sum(gaps[:needed])
    return short and short + 0.4 * sum(gaps[needed : needed + FALLBACKS])


def _legends(table: Table) -> float:
    """How many are still to be slain. Spells in one hand are a part of the next."""
    beaten, needed = progress(table, Letter.B)
    if beaten >= needed:
        return 0
    spells = table.pack.spells
    squares = max(sum(len(spells[s].shape) for s in p.spells) for p in table.world.players)
    return needed - beaten - 0.1 * bool(squares) - 0.025 * min(squares, 7)


def _omens(table: Table) -> float:
    """Legends press harder as time runs out, and each may yet take one of the team's knockouts."""
    world, legends = table.world, _legends(table)
    taken, fatal = progress(table, Letter.C)
    haste = 1 + legends / (world.rounds - world.round + 1)
    peril = 40 / max(0.7, fatal - taken - 0.4 * legends) if world.threatens(Letter.C) else 0
    return (
        SECTION * _sections(table)
        + LEGEND * legends * haste
        + 3 * len(world.players) * taken
        + peril
    )


def _stakes(table: Table) -> Stakes:
    taken, fatal = progress(table, Letter.C)
    left = fatal - taken if table.world.threatens(Letter.C) else 0
    return Stakes(FIGHT, KNOCKOUT.get(left, SPARE_KNOCKOUT), weapon=0, risk=0.3)


def _price_share(table: Table, seat: int, oath: Oath) -> float:
    player, price = table.world.players[seat], oath.price
    if offerings(table, seat, price) is not None:
        tonight = oath.night and player.place is oath.place
        return 0.9 if tonight and not turns_left(table, seat) % 2 else 0.55
    parts = (
        (player.coins, price.coins),
        (player.health - 1, price.health),
        (len(player.spells), price.spells),
        (len(player.potions), price.potions),
        (len(player.trophies), price.trophies),
    )
    shares = [min(1, held / asked) for held, asked in parts if asked]
    return 0.45 * sum(shares) / max(1, len(shares))


def _deed_share(table: Table, seat: int, deed: Deed, amount: int) -> float:
    player, begun = table.world.players[seat], 0.0
    if deed is Deed.FULL_BASKET:
        begun = 0.6 * min(1, player.coins / sum(SPELL_PRICES))
    elif deed is Deed.QUESTS:
        begun = 0.6 * bool(player.having(Wear.ON_QUEST))
    elif deed is Deed.FLAWLESS:
        begun = 0.25 * min(2, len(player.spells))
    return 0.75 * min(1, (done(table, seat, deed) + begun) / amount)


def _oath(table: Table, seat: int) -> float:
    """How much of one is fulfilled. The other counts for a little, as it may yet overtake."""
    if table.world.players[seat].kept:
        return 1
    shares = [
        _deed_share(table, seat, oath.deed, oath.amount)
        if oath.deed
        else _price_share(table, seat, oath)
        for oath in map(table.pack.oaths.__getitem__, sworn(table, seat))
    ]
    return 0.8 * max(shares, default=0) + 0.1 * sum(shares)


def _estate(table: Table, stakes: Stakes) -> float:
    """What clearing it today will cost. Nobody can go there on two turns running."""
    world = table.world
    monsters = len(world.lurking(Place.ESTATE))
    if not (monsters and estate_must_be_clear(table)) or world.phase is Phase.NIGHT:
        return 0
    costs = []
    for seat, player in enumerate(world.players):
        turns = turns_left(table, seat) - 2 * (world.rounds - world.round)
        if turns > (player.place is Place.ESTATE):
            wants = (len(player.having(Wear.READY)) < 2) + (player.health < 4)
            costs.append(2 + wants + 0.7 * stakes.knockout * (wants >= turns))
    return DECIDED / 2 if monsters > len(costs) else sum(sorted(costs)[:monsters])


def _means(table: Table, seat: int, stakes: Stakes) -> float:
    turns = turns_left(table, seat)
    held = wealth(table, seat) + 0.5 * len(table.world.players[seat].spare_gems[:2])
    return vigour(table, seat, turns, stakes) + growth(table, seat, turns) + held * min(1, turns)


def team_standing(table: Table, seat: int) -> float:
    """With hidden oaths, a seat knows and minds only its own."""
    world, seats = table.world, range(len(table.world.players))
    if world.ending:
        return DECIDED if world.ending is Ending.WON and world.players[seat].kept else -DECIDED
    stakes = _stakes(table)
    value = sum(_means(table, each, stakes) for each in seats)
    value -= len(seats) * (0.7 * troubles(table) + 0.3 * len(world.lurkers))
    value -= _omens(table) + _estate(table, stakes)
    swearing = [seat] if world.mode is Mode.HIDDEN else seats
    return value + OATH * sum(_oath(table, each) for each in swearing)
