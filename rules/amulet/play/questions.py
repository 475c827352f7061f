"""What Amulet's questions share: the common answers, and how any answer's impacts are counted."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar

from rules.amulet.model import events as ev
from rules.amulet.model.bound import C, Position, SeatQuestion
from rules.amulet.model.impacts import Aspect, Brings, Danger, Gain, Gems, Harmful, Origin, Unit
from rules.amulet.model.terms import Ending
from rules.core.engine.choices import Pick
from rules.core.engine.events import Event, Impact

DRINK, PASS, DONE = Pick("drink"), Pick("pass"), Pick("done")


def same_phase(events: Sequence[Event]) -> list[Event]:
    """What comes with the next phase is no longer the answer's doing."""
    return list(takewhile(lambda event: not isinstance(event, ev.PhaseBegan | ev.Dawned), events))


def ending_impacts(events: Sequence[Event]) -> Counter[Impact]:
    ending = next((event.ending for event in events if isinstance(event, ev.Ended)), None)
    if ending in (None, Ending.SCORED):
        return Counter()
    return Counter(
        [Brings(Aspect.WINS_GAME) if ending is Ending.WON else Harmful(Danger.LOSES_GAME)]
    )


def gains(event: ev.Changed, origin: Origin = Origin.ACTION) -> dict[Impact, int]:
    amounts = {Unit.COINS: event.coins, Unit.HEALTH: event.health, Unit.XP: event.xp}
    return {Gain(unit, origin): amount for unit, amount in amounts.items()}


def common_impacts(seat: int, events: Sequence[Event]) -> Counter[Impact]:
    found = ending_impacts(events)
    for event in same_phase(events):
        match event:
            case ev.Changed() if event.seat == seat:
                found.update(gains(event))
            case ev.GemGained() if event.seat == seat:
                found[Gems(event.gem)] += 1
            case ev.QuestCompleted():
                found[Gain(Unit.COINS, Origin.QUEST)] = event.coins
            case ev.KnockedOut() if event.seat == seat:
                found[Harmful(Danger.KNOCKOUT)] = 1
                found[Gain(Unit.COINS, Origin.KNOCKOUT)] -= event.coins
    return found


class Decision(SeatQuestion[C]):
    """A forecast stops at it, since a line has room for one decision only."""

    branching: ClassVar = False

    def impacts(
        self, before: Position, seat: int, choice: C, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        return common_impacts(seat, events)
