"""How well a player or the team stands, for computer players. The unit is about one Power point."""

from rules.amulet.computer.estimates import filled, growth, troubles, turns_left, vigour, wealth
from rules.amulet.computer.stamina import Stakes
from rules.amulet.model import terms
from rules.amulet.model.amulets import amulet_of
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Oath
from rules.amulet.model.terms import Deed, Ending, Letter, Mode, Phase, Place, Wear
from rules.amulet.play.oath_prices import can_pay
from rules.amulet.play.oaths import deed_count, open_oaths
from rules.amulet.play.omens import estate_to_clear, omen_number, progress
from rules.amulet.play.scoring import score

COMPETITIVE_STAKES = Stakes(fight=8.5, knockout=8, weapon=1, risk=0.15)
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


def sections_left(position: Position) -> float:
    """How many are still to be charged, counting those under way in part."""
    if not position.world.threatens(Letter.A):
        return 0
    lacking = []
    for seat in range(len(position.world.players)):
        slots = filled(position, seat)
        lacking += [len(section.slots - slots) for section in amulet_of(position, seat).sections]
    needed = omen_number(position, Letter.A)
    gaps = [1 - SLOT_ODDS**gems for gems in sorted(lacking)]
    short = sum(gaps[:needed])
    return short and short + 0.4 * sum(gaps[needed : needed + FALLBACKS])


def legends_left(position: Position) -> float:
    """How many are still to be slain. Spells in one hand are a part of the next."""
    beaten, needed = progress(position, Letter.B)
    if beaten >= needed:
        return 0
    spells = position.pack.spells
    squares = max(sum(len(spells[s].shape) for s in p.spells) for p in position.world.players)
    return needed - beaten - (0.1 if squares else 0) - 0.025 * min(squares, 7)


def _omens(position: Position) -> float:
    """Legends press harder as time runs out, and each may yet take one of the team's knockouts."""
    world, legends = position.world, legends_left(position)
    taken, fatal = progress(position, Letter.C)
    haste = 1 + legends / max(1, world.rounds - world.round)
    peril = 40 / max(0.7, fatal - taken - 0.4 * legends) if world.threatens(Letter.C) else 0
    goals = SECTION * sections_left(position) + LEGEND * legends * haste
    return goals + 3 * len(world.players) * taken + peril


def team_stakes(position: Position) -> Stakes:
    taken, fatal = progress(position, Letter.C)
    left = fatal - taken if position.world.threatens(Letter.C) else 0
    return Stakes(FIGHT, KNOCKOUT.get(left, SPARE_KNOCKOUT), weapon=0, risk=0.3)


def _price_share(position: Position, seat: int, oath: Oath) -> float:
    player, price = position.world.players[seat], oath.price
    if can_pay(position, seat, price):
        tonight = oath.night and player.place is oath.place
        return 0.9 if tonight and not turns_left(position, seat) % 2 else 0.55
    parts = (
        (player.coins, price.coins),
        (player.health - 1, price.health),
        (len(player.spells), price.spells),
        (len(player.potions), price.potions),
        (len(player.trophies), price.trophies),
    )
    shares = [min(1, held / asked) for held, asked in parts if asked]
    return 0.45 * sum(shares) / max(1, len(shares))


def _deed_share(position: Position, seat: int, deed: Deed, amount: int) -> float:
    player, begun = position.world.players[seat], 0.0
    if deed is Deed.FULL_BASKET:
        begun = 0.6 * min(1, player.coins / sum(terms.SPELL_PRICES))
    elif deed is Deed.QUESTS and player.having(Wear.ON_QUEST):
        begun = 0.6
    elif deed is Deed.FLAWLESS:
        begun = 0.25 * min(2, len(player.spells))
    return 0.75 * min(1, (deed_count(position, seat, deed) + begun) / amount)


def oath_share(position: Position, seat: int) -> float:
    """How much of one is fulfilled. The other counts for a little, as it may yet overtake."""
    if position.world.players[seat].kept:
        return 1
    shares = [
        _deed_share(position, seat, oath.deed, oath.amount)
        if oath.deed
        else _price_share(position, seat, oath)
        for oath in open_oaths(position, seat).values()
    ]
    return 0.8 * max(shares, default=0) + 0.1 * sum(shares)


def estate_cost(position: Position, stakes: Stakes) -> float:
    """What clearing it today will cost. Nobody can go there on two turns running."""
    world, monsters = position.world, estate_to_clear(position)
    if not monsters or world.phase is Phase.NIGHT:
        return 0
    costs = []
    for seat, player in enumerate(world.players):
        turns = turns_left(position, seat) - 2 * (world.rounds - world.round)
        if turns > (1 if player.place is Place.ESTATE else 0):
            wants = sum([len(player.having(Wear.READY)) < 2, player.health < 4])
            costs.append(2 + wants + (0.7 * stakes.knockout if wants >= turns else 0))
    return DECIDED / 2 if monsters > len(costs) else sum(sorted(costs)[:monsters])


def means(position: Position, seat: int, stakes: Stakes) -> float:
    turns = turns_left(position, seat)
    held = wealth(position, seat) + 0.5 * len(position.world.players[seat].spare_gems[:2])
    fitness = vigour(position, seat, turns, stakes)
    return fitness + growth(position, seat, turns) + held * min(1, turns)


def _team_standing(position: Position, seat: int) -> float:
    """With hidden oaths, a seat knows and minds only its own."""
    world, seats = position.world, range(len(position.world.players))
    if world.ending:
        return DECIDED if world.ending is Ending.WON and world.players[seat].kept else -DECIDED
    stakes = team_stakes(position)
    value = sum(means(position, each, stakes) for each in seats)
    value -= len(seats) * (0.7 * troubles(position) + 0.3 * len(world.lurkers))
    value -= _omens(position) + estate_cost(position, stakes)
    swearing = [seat] if world.mode is Mode.HIDDEN else seats
    return value + OATH * sum(oath_share(position, each) for each in swearing)


def gems_hoped(position: Position, seat: int, turns: int) -> float:
    """What the Amulet may yet add to the score."""
    player, slots = position.world.players[seat], filled(position, seat)
    slotted, odds = set(player.slotted), min(0.55, 0.1 * turns)
    unscored = (each for each in amulet_of(position, seat).sections if not each.slots <= slotted)
    hoped = sum(each.points * odds ** len(each.slots - slots) for each in unscored)
    hoped += 2 * odds * (len(slots) + (0.6 if player.loose else 0))
    return max(0, hoped - len(slots - slotted))


def standing(position: Position, seat: int) -> float:
    world, player = position.world, position.world.players[seat]
    if world.cooperative:
        return _team_standing(position, seat)
    value: float = score(position, seat).total
    if world.ending:
        return value
    turns = turns_left(position, seat)
    value += vigour(position, seat, turns, COMPETITIVE_STAKES) - len(player.having(Wear.READY)) + 4
    value += growth(position, seat, turns) + gems_hoped(position, seat, turns)
    kept = player.coins // terms.COINS_PER_POINT + len(player.spells) + len(player.potions)
    questing = 0.4 * len(player.having(Wear.ON_QUEST))
    held = wealth(position, seat) - kept + questing - troubles(position)
    return value + min(1, turns / 3) * held
