"""What gems that could be won would do for a player's Amulet."""

from collections.abc import Sequence

from rules.amulet.model.amulets import amulet_of, open_slots
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem
from rules.amulet.text.symbols import GEMS


def _completes(position: Position, seat: int, gem: Gem) -> bool:
    amulet, filled = amulet_of(position, seat), position.world.players[seat].slotted
    slots = open_slots(position, seat, gem)
    return any(amulet.points([*filled, slot]) > amulet.points(filled) for slot in slots)


def need(position: Position, seat: int, gems: Sequence[Gem]) -> str:
    """In brackets. Of several gems, it names the most useful."""
    fitting = [gem for gem in dict.fromkeys(gems) if open_slots(position, seat, gem)]
    completing = [gem for gem in fitting if _completes(position, seat, gem)]
    which = "".join(GEMS[gem] for gem in completing or fitting)
    if completing:
        return f"({which} completes a set)" if gems[1:] else "(completes a set)"
    if fitting:
        return f"({which} needed)" if gems[1:] else "(needed)"
    return "(not needed)"
