"""What gems that could be won would do for a player's Amulet."""

from collections.abc import Sequence

from rules.amulet.model.amulets import amulet_of, open_slots, slots_for
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem
from rules.amulet.text.symbols import GEMS
from rules.core.text.grammar import count, listed


def _lacking(position: Position, seat: int, gem: Gem) -> int | None:
    """The fewest gems that a set would lack with this one, if it fits any set."""
    filled, slots = set(position.world.players[seat].slotted), open_slots(position, seat, gem)
    helped = (s for s in amulet_of(position, seat).sections if s.slots.intersection(slots))
    return min((len(each.slots - filled) - 1 for each in helped), default=None)


def need(position: Position, seat: int, gems: Sequence[Gem], *, brief: bool = False) -> str:
    """In brackets, after a space. Of several gems, it names the most useful.

    If `brief`, it is empty for a gem that only brings a set nearer.
    """
    lacking = {gem: n for gem in gems if (n := _lacking(position, seat, gem)) is not None}
    if not lacking:
        return " (not needed)"
    fewest = min(lacking.values())
    which = listed([GEMS[gem] for gem, n in lacking.items() if n == fewest], "or")
    if not fewest:
        return f" ({which} completes a set)" if gems[1:] else " (completes a set)"
    if brief:
        return ""
    if gems[1:]:
        return f" (with {which} a set lacks {fewest})"
    return f" (a set then lacks {fewest})"


def slot_use(position: Position, seat: int, slot: int, earlier: Sequence[int] = ()) -> str:
    """What filling it does, after the `earlier` ones. It names the sets nearest to completion."""
    filled = {*position.world.players[seat].slotted, *earlier, slot}
    sets = [each for each in amulet_of(position, seat).sections if slot in each.slots]
    if not sets:
        return "helps no set"
    fewest = min(len(each.slots - filled) for each in sets)
    nearest = sorted(each.points for each in sets if len(each.slots - filled) == fewest)
    worth, lacking = f"{listed([*map(str, nearest)])} Power", count(fewest, "gem")
    if not fewest:
        if position.world.cooperative:
            return f"completes {count(len(nearest), 'gem set')}"
        if nearest[1:]:
            return f"completes sets of {worth}, scoring {sum(nearest)}"
        return f"completes a set of {worth}"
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
