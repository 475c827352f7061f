"""Which attacks a computer player weighs."""

from collections.abc import Mapping
from itertools import islice

from rules.amulet.computer.choice_heuristics import gem_appeal, weapon_merit
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import WEAPONS_PER_FIGHT, Gem, Place, Wear
from rules.amulet.play.locations.engaging import Attack, fight_for, visible_puzzle
from rules.amulet.play.puzzle.advice import winnable
from rules.amulet.play.puzzle.tokens import fight_puzzle

LEGEND_POINTS = 8
"""What a computer player takes a legend to be worth, given the wounds."""


SURE = 3
"""The attacks that it checks beforehand."""


def _merit(position: Position, attack: Attack, gems: Mapping[Gem, float]) -> float:
    known = position.pack.monsters.get(attack.foe) or position.pack.backs.get(attack.foe)
    points, gem = (known.points, gems[known.gem]) if known else (LEGEND_POINTS, max(gems.values()))
    return points + sum(weapon_merit(position, weapon, gem) for weapon in attack.weapons)


def sure(position: Position, seat: int, attack: Attack) -> bool:
    """Whether it reaches every weak spot: of a monster for nothing, or of any legend it may be."""
    if puzzle := visible_puzzle(position, seat, attack):
        return winnable(puzzle, free=attack.place is not Place.DUNGEON)
    world, fight = position.world, fight_for(position, seat, attack)
    unseen = (*world.dungeon.cards, *world.legends.cards, *world.legends_left_out.cards)
    cards = (position.pack.legends[legend].card for legend in sorted(unseen))
    return all(winnable(fight_puzzle(position, seat, fight, card)) for card in cards)


def promising(position: Position, seat: int, among: list[Attack]) -> list[Attack]:
    """A few that are sure, and then others, but never a needless gamble on a legend."""
    gems = {gem: 1 + gem_appeal(position, seat, gem) for gem in Gem}
    among = sorted(among, key=lambda attack: -_merit(position, attack, gems))
    first = [*islice((each for each in among if sure(position, seat, each)), SURE)] or among[:1]
    others = [each for each in among if each not in first and each.place is not Place.DUNGEON]
    return first + others


def daunting(position: Position, seat: int) -> bool:
    """Whether the seat's best weapons could miss a weak spot of the next legend."""
    ready = position.world.players[seat].having(Wear.READY)
    weapons = sorted(ready, key=lambda weapon: -weapon_merit(position, weapon))[:WEAPONS_PER_FIGHT]
    return not sure(position, seat, Attack(Place.DUNGEON, Place.DUNGEON.value, tuple(weapons)))
