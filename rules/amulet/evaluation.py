"""How well a player or the team stands, for computer players. The unit is about one Power point."""

from rules.amulet.amulets import amulet_of
from rules.amulet.computer.prospects import filled, growth, troubles, turns_left, vigour, wealth
from rules.amulet.computer.stamina import Stakes
from rules.amulet.computer.team import team_standing
from rules.amulet.scoring import score
from rules.amulet.terms import COINS_PER_POINT, Wear
from rules.amulet.world import Table

STAKES = Stakes(fight=8.5, knockout=8, weapon=1, risk=0.15)


def _gems(table: Table, seat: int, turns: int) -> float:
    """What the Amulet may yet add to the score."""
    player, slots = table.world.players[seat], filled(table, seat)
    slotted, odds = set(player.slotted), min(0.55, 0.1 * turns)
    unscored = (each for each in amulet_of(table, seat).sections if not each.slots <= slotted)
    hoped = sum(each.points * odds ** len(each.slots - slots) for each in unscored)
    hoped += 2 * odds * (len(slots) + 0.6 * bool(player.loose))
    return max(0, hoped - len(slots - slotted))


def standing(table: Table, seat: int) -> float:
    world, player = table.world, table.world.players[seat]
    if world.cooperative:
        return team_standing(table, seat)
    value: float = score(table, seat).total
    if world.ending:
        return value
    turns = turns_left(table, seat)
    value += vigour(table, seat, turns, STAKES) - len(player.having(Wear.READY)) + 4
    value += growth(table, seat, turns) + _gems(table, seat, turns)
    kept = player.coins // COINS_PER_POINT + len(player.spells) + len(player.potions)
    questing = 0.4 * len(player.having(Wear.ON_QUEST))
    return value + min(1, turns / 3) * (wealth(table, seat) - kept + questing - troubles(table))
