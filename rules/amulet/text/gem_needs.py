"""What gems that could be won would do for a player's Amulet."""

from collections.abc import Sequence

from rules.amulet.model.amulets import amulet_of, open_slots, slots_for
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem
from rules.amulet.text.symbols import GEMS
from rules.core.text.grammar import count, listed


def _completes(position: Position, seat: int, gem: Gem) -> bool:
    amulet, filled = amulet_of(position, seat), position.world.players[seat].slotted
    slots = open_slots(position, seat, gem)
    return any(amulet.points([*filled, slot]) > amulet.points(filled) for slot in slots)


def need(position: Position, seat: int, gems: Sequence[Gem]) -> str:
    """In brackets. Of several gems, it names the most useful."""
    fitting = [gem for gem in dict.fromkeys(gems) if open_slots(position, seat, gem)]
    completing = [gem for gem in fitting if _completes(position, seat, gem)]
    if completing:
        which = listed([GEMS[gem] for gem in completing], "or")
        return f"({which} completes a set)" if gems[1:] else "(completes a set)"
    if fitting:
        which = "".join(GEMS[gem] for gem in fitting)
        return f"({which} needed)" if gems[1:] else "(needed)"
    return "(not needed)"


def slot_use(position: Position, seat: int, slot: int, earlier: Sequence[int] = ()) -> str:
    """What filling it does, after the `earlier` ones. It names the sets nearest to completion."""
    filled = {*position.world.players[seat].slotted, *earlier, slot}
    sets = [each for each in amulet_of(position, seat).sections if slot in each.slots]
    if not sets:
        return "helps no set"
    fewest = min(len(each.slots - filled) for each in sets)
    nearest = sorted(each.points for each in sets if len(each.slots - filled) == fewest)
    if not fewest:
        if position.world.cooperative:
            return f"completes {count(len(nearest), 'gem set')}"
        return f"scores {sum(nearest)} Power in gem sets"
    worth, lacking = f"{listed([*map(str, nearest)])} Power", count(fewest, "gem")
    near = f"sets of {worth} then each lack" if nearest[1:] else f"a set of {worth} then lacks"
    others = len(sets) - len(nearest)
    return f"{near} {lacking}" + (f", and it helps {count(others, 'other set')}" if others else "")


def uses(position: Position, seat: int, gems: Sequence[Gem]) -> dict[Gem, str]:
    """By colour: the best slots for these gems, and what they would do there."""
    found: dict[Gem, list[str]] = {}
    earlier: list[int] = []
    for gem, slot in zip(gems, slots_for(position, seat, gems), strict=True):
        use = "no free slot: 1 Power, loose"
        if slot:
            use = f"slot {slot}: {slot_use(position, seat, slot, earlier)}"
            earlier.append(slot)
        found.setdefault(gem, []).append(use)
    return {gem: "; the second, ".join(each) for gem, each in found.items()}
