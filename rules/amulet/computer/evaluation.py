"""How well a player or the team stands, for computer players. The unit is about one Power point."""

from rules.amulet.computer.estimates import filled, growth, troubles, turns_left, vigour, wealth
from rules.amulet.computer.stamina import Stakes
from rules.amulet.computer.team import team_standing
from rules.amulet.model.amulets import amulet_of
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import COINS_PER_POINT, Wear
from rules.amulet.play.scoring import score

STAKES = Stakes(fight=8.5, knockout=8, weapon=1, risk=0.15)


def _gems(position: Position, seat: int, turns: int) -> float:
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
        return team_standing(position, seat)
    value: float = score(position, seat).total
    if world.ending:
        return value
    turns = turns_left(position, seat)
    value += vigour(position, seat, turns, STAKES) - len(player.having(Wear.READY)) + 4
    value += growth(position, seat, turns) + _gems(position, seat, turns)
    kept = player.coins // COINS_PER_POINT + len(player.spells) + len(player.potions)
    questing = 0.4 * len(player.having(Wear.ON_QUEST))
    means = wealth(position, seat) - kept + questing - troubles(position)
    return value + min(1, turns / 3) * means
