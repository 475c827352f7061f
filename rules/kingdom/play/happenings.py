"""Events gathered into the things that happened, each with its occasion and the scores it left.

Posts and animations both tell these. The scores are the rules' own, for the piles and tokens as
they then were: those are found by taking the events back, from the position that followed them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.core.engine.events import Barrier, Event, Ordered, Record
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import Trigger
from rules.kingdom.play.scoring import shown_scores

Effect = ev.Coins | ev.Wounds | ev.Boxed | ev.Lacked | ev.FoundNone | ev.EarnedCards | ev.EarnedTurn
"""What an ability does to a hero, or finds that it cannot do."""
_SCORING = Effect | ev.Claimed | ev.Gave | ev.Took
_WHILE_MOVING = {Trigger.PASS, Trigger.JUMP, Trigger.CLAIM, Trigger.PLAY}
_ON_LANDING = {Trigger.ADJACENT, Trigger.BESIDE, Trigger.CLAIM, Trigger.PLAY}


class Holdings(NamedTuple):
    position: Position
    """Only its heroes' piles, coins and wounds are of the moment."""
    scores: list[int]


class Happening(Struct, frozen=True):
    events: list[Event]
    source: str
    """The card or hero behind it, if that is known."""
    trigger: Trigger | None
    """What set an ability off, if the events leave no doubt."""
    mover: int | None
    before: Holdings
    after: Holdings
    another: bool
    """It comes of meeting a second copy of a card in one turn."""

    @property
    def points(self) -> dict[int, int]:
        """By seat, for each score that it changed."""
        pairs = enumerate(zip(self.before.scores, self.after.scores, strict=True))
        return {seat: new - old for seat, (old, new) in pairs if new != old}


def _continues(last: Event, event: Event) -> bool:
    match last, event:
        case (
            (ev.Played() | ev.Steered() | ev.Entered(), ev.Entered())
            | (ev.Refilled(), ev.Refilled())
            | (ev.HeroPlaced(), ev.HeroPlaced())
            | (ev.Gave(), ev.Took())
            | (Ordered(), ev.Traded())
        ):
            return True
    return isinstance(last, Effect) and isinstance(event, Effect) and last.source == event.source


def _gathered(records: Sequence[Record]) -> list[tuple[str, list[Event]]]:
    groups: list[tuple[str, list[Event]]] = []
    for record in records:
        event = record.event
        if groups and _continues(groups[-1][1][-1], event):
            groups[-1][1].append(event)
        elif not isinstance(event, Barrier):
            source = event.source if isinstance(event, Effect) else record.cause.source
            groups.append((source, [event]))
    return groups


def _taken_back(after: Holdings, events: Sequence[Event]) -> Holdings:
    if not isinstance(events[0], _SCORING):
        return after
    world = after.position.world
    heroes = [replace(hero, pile=list(hero.pile)) for hero in world.heroes]

    def remove(seat: int, card: str) -> None:
        if card in heroes[seat].pile:
            heroes[seat].pile.remove(card)

    for event in reversed(events):
        match event:
            case ev.Coins():
                heroes[event.seat].coins -= event.change
            case ev.Wounds():
                heroes[event.seat].wounds -= event.change
            case ev.Boxed():
                heroes[event.seat].pile.append(event.card)
            case ev.Claimed():
                remove(event.seat, event.card)
            case ev.Took():
                remove(event.seat, event.card)
                heroes[event.victim].pile.append(event.card)
            case ev.Gave():
                remove(event.to, event.card)
                if isinstance(events[-1], ev.Took):  # A gift alone comes from the ring.
                    heroes[event.seat].pile.append(event.card)
    return _holdings(Position(replace(world, heroes=heroes), after.position.pack))


def _holdings(position: Position) -> Holdings:
    return Holdings(position, shown_scores(position, over=False))


def _trigger(pack: Pack, source: str, stage: Event | None) -> Trigger | None:
    triggers = {trigger for ability in pack.abilities.get(source, ()) for trigger in ability.on}
    match stage:
        case ev.Landed() if stage.card == source and Trigger.LAND in triggers:
            return Trigger.LAND
        case ev.Landed():
            triggers &= _ON_LANDING
        case ev.Played() | ev.Entered() | ev.Claimed():
            triggers &= _WHILE_MOVING
        case ev.DayEnded():
            triggers &= {Trigger.DAY_END}
        case _:
            return None
    return triggers.pop() if len(triggers) == 1 else None


def _stage_after(stage: Event | None, event: Event) -> Event | None:
    """A landing lasts until its own card is claimed."""
    if isinstance(event, ev.Claimed) and isinstance(stage, ev.Landed):
        return event if event.tile == stage.tile else stage
    return event if isinstance(event, ev.Played | ev.Entered | ev.Landed | ev.DayEnded) else stage


def happenings(position: Position, records: Sequence[Record]) -> list[Happening]:
    """`position` is the one that the records led to."""
    groups, holdings = _gathered(records), [_holdings(position)]
    for _, events in reversed(groups):
        holdings.append(_taken_back(holdings[-1], events))
    found, stage, mover = [], None, None
    first_met: dict[str, int] = {}
    for source, events in groups:
        first, before = events[0], holdings.pop()
        if isinstance(first, ev.Played | ev.Entered | ev.Landed):
            mover = first.seat
        if isinstance(first, ev.Played):
            first_met = {}
        trigger = _trigger(position.pack, source, stage) if isinstance(first, Effect) else None
        another = False
        if trigger in (Trigger.PASS, Trigger.LAND) and isinstance(stage, ev.Entered | ev.Landed):
            another = first_met.setdefault(source, stage.tile) != stage.tile
        found.append(Happening(events, source, trigger, mover, before, holdings[-1], another))
        stage = _stage_after(stage, events[-1])
    return found


def scores_are_right(all_happenings: Sequence[Happening]) -> bool | None:
    """Whether the position was the one that the records led to; None if they cannot tell.

    A recap that is cut at a hand-over comes with a later one, so its scores work back wrongly.
    """
    for happening in reversed(all_happenings):
        played = happening.events[0]
        if isinstance(played, ev.Played) and played.checksum is not None:
            return played.checksum == happening.before.position.world.holdings_checksum()
    return None


def by_turn(all_happenings: Sequence[Happening]) -> list[list[Happening]]:
    """Cut before each card that is played, and at each day's end and start."""
    turns: list[list[Happening]] = []
    for happening in all_happenings:
        if not turns or isinstance(happening.events[0], ev.Played | ev.DayEnded | ev.DayBegan):
            turns.append([])
        turns[-1].append(happening)
    return turns
