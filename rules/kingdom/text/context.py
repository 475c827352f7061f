"""What the rest of a turn means for the telling of one thing in it."""

from collections.abc import Sequence
from itertools import pairwise

from rules.kingdom.model import events as ev
from rules.kingdom.model.terms import BETWEEN_HEROES, Trigger, Way
from rules.kingdom.play.happenings import Effect, Happening

_ROUTINE = (ev.Drew, ev.Discarded, ev.Reshuffled, ev.DayEnded)


def is_routine(happening: Happening, turn: Sequence[Happening]) -> bool:
    """So left out of the highlights. A new copy of a card just claimed looks as if it stayed."""
    in_vain = all(isinstance(each, ev.Lacked) for each in happening.events)
    if in_vain and happening.trigger in BETWEEN_HEROES:
        return True
    if not isinstance(happening.events[0], ev.Refilled):
        return isinstance(happening.events[0], _ROUTINE)
    new = (each.card for each in happening.events if isinstance(each, ev.Refilled))
    return claimed_cards(turn).isdisjoint(new)


def claimed_cards(turn: Sequence[Happening]) -> set[str]:
    return {claim.card for each in turn if isinstance(claim := each.events[0], ev.Claimed)}


def claims_none_in_passing(turn: Sequence[Happening]) -> bool:
    """The move is over, and no card left the ring on the way."""
    marks = ev.Claimed, ev.Escaped, ev.Landed, ev.Halted
    first = next((each.events[0] for each in turn if isinstance(each.events[0], marks)), None)
    return isinstance(first, ev.Landed | ev.Halted)


def jumps_between_cards(turn: Sequence[Happening], way: Way) -> bool:
    """A hero or an empty tile lay between two cards of the move, so it looks a step longer."""
    world = turn[0].after.position.world
    tiles = [event.tile for each in turn for event in each.events if isinstance(event, ev.Entered)]
    return any(world.next_tile(tile, way) != following for tile, following in pairwise(tiles))


def claims_after_landing(last: Happening, happening: Happening) -> bool:
    """The card's landing effect, on the mover alone, is followed at once by its claim."""
    claim = happening.events[0]
    return (
        isinstance(claim, ev.Claimed)
        and (last.trigger, last.source) == (Trigger.LAND, claim.card)
        and happening.source != claim.card
        and all(isinstance(each, Effect) and each.seat == claim.seat for each in last.events)
    )


def claims_unlanded(happening: Happening, turn: Sequence[Happening]) -> bool:
    """A card with something printed for landing was claimed, and that did not strike (AK-65)."""
    claim, pack = happening.events[0], happening.after.position.pack
    if not isinstance(claim, ev.Claimed) or not isinstance(turn[0].events[0], ev.Played):
        return False
    if not any(claim.card in pack.triggered[each] for each in (Trigger.LAND, Trigger.ADJACENT)):
        return False
    landed = any(
        isinstance(each.events[0], ev.Landed) and each.events[0].tile == claim.tile for each in turn
    )
    struck = any(each.source == claim.card and each is not happening for each in turn)
    return not landed and not struck
