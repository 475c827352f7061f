"""Counting an answer's impacts from its events. A move's are in `locations.visit_impacts`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from rules.amulet.model import events as ev
from rules.amulet.model import impacts
from rules.amulet.model.abilities import can_drink, lacking
from rules.amulet.model.amulets import amulet_of, slots_for
from rules.amulet.model.bound import C, Position, Question
from rules.amulet.model.impacts import Aspect, Brings, Danger, Gain, Harmful, Origin, Unit
from rules.amulet.model.terms import KNOCKOUT_COST, Ending
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Impact

Counts = Iterator[tuple[Impact, int]]


def same_phase(events: Sequence[Event]) -> list[Event]:
    """What comes with the next phase is no longer the answer's doing."""
    return list(takewhile(lambda event: not isinstance(event, ev.PhaseBegan | ev.Dawned), events))


def gains(event: ev.Changed, origin: Origin = Origin.ACTION) -> Counts:
    yield Gain(Unit.COINS, origin), event.coins
    yield Gain(Unit.HEALTH, origin), event.health
    yield Gain(Unit.XP, origin), event.xp


def added_up(events: Sequence[Event], *counts: Counts) -> Counter[Impact]:
    """With the game's end, whenever in these events it comes."""
    found = Counter[Impact]()
    for impact, amount in chain(*counts):
        found[impact] += amount
    ending = next((event.ending for event in events if isinstance(event, ev.Ended)), None)
    if ending is Ending.WON:
        found[Brings(Aspect.WINS_GAME)] = 1
    elif ending not in (None, Ending.SCORED):
        found[Harmful(Danger.LOSES_GAME)] = 1
    return found


def _fight(before: Position, fought: ev.Fought) -> Counts:
    yield Gain(Unit.COINS), fought.coins
    yield Gain(Unit.XP), fought.xp
    if fought.any_colour or fought.monster in before.pack.legends:
        yield impacts.Gems(None), fought.gems
    if fought.result.slain:
        yield Gain(Unit.POWER), before.pack.foes[fought.monster].points
    else:
        yield Harmful(Danger.NO_TROPHY), 1


def _own(before: Position, seat: int, events: Sequence[Event], after: Position) -> Counts:
    for event in events:
        match event:
            case ev.Changed() if event.seat == seat:
                yield from gains(event)
            case ev.GemGained() if event.seat == seat:
                yield impacts.Gems(event.gem), 1
            case ev.Fought():
                yield from _fight(before, event)
            case ev.QuestCompleted():
                yield Gain(Unit.COINS, Origin.QUEST), event.coins
            case ev.Studied():
                yield Brings(Aspect.XP_LACKING), lacking(after, seat, event.tile)
            case ev.Bought(items=(item,)) if item in before.pack.potions:
                if not can_drink(before, item):
                    yield Harmful(Danger.USELESS_POTION), 1
            case ev.KnockedOut() if event.seat == seat:
                yield Harmful(Danger.KNOCKOUT), 1
                yield Gain(Unit.COINS, Origin.KNOCKOUT), -event.coins
                if not before.world.cooperative:
                    yield Gain(Unit.POWER, Origin.KNOCKOUT), -KNOCKOUT_COST


def _on_amulet(before: Position, seat: int, events: Sequence[Event]) -> Counts:
    """What the gems that are placed do for it, and what those gained would in their best slots."""
    gems = [e.gem for e in events if isinstance(e, ev.GemGained) and e.seat == seat]
    placed = [(e.gem, e.slot) for e in events if isinstance(e, ev.GemPlaced) and e.seat == seat]
    amulet, filled = amulet_of(before, seat), set(before.world.players[seat].slotted)
    for gem, slot in placed or zip(gems, slots_for(before, seat, gems), strict=True):
        if slot:
            charge = amulet.points(filled | {slot}) - amulet.points(filled)
            filled.add(slot)
            near = [(len(s.slots - filled), s.points) for s in amulet.sections if slot in s.slots]
            lacks, points = min(near, key=lambda section: section[0], default=(1, 0))
            if charge:
                yield impacts.Charges(gem), charge
            else:
                yield impacts.Nears(gem, slot, points), lacks


class Counted(Question[C]):
    """The base of all of Amulet's questions."""

    def impacts(
        self, before: Position, seat: int, choice: Choice, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        own = same_phase(events)
        return added_up(events, _own(before, seat, own, after), _on_amulet(before, seat, own))
