"""The way out of danger, for a hero who could not stand much more."""

from rules.core.geometry.grid import Square, crow_flight
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.danger import threatened

DANGER_LIFE = 3


def in_danger(hero: Figure) -> bool:
    return (hero.life or 0) <= DANGER_LIFE


def refuge(position: Position, seat: int) -> Square | None:
    """The nearest square in reach that no enemy could attack, if the hero needs one."""
    hero = position.world.hero(seat)
    if not in_danger(hero) or hero.square not in (unsafe := threatened(position)):
        return None
    reach = ActionFinder(position, seat).reach
    safe = reach.keys() - unsafe
    return min(safe, key=lambda s: (reach[s], crow_flight(s, hero.square), s), default=None)
