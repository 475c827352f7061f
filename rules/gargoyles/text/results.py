"""What came of a card, a skill or Day, in a few words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.engine.events import Event, SeatEvent
from rules.core.text.grammar import listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Does
from rules.gargoyles.text.events import result
from rules.gargoyles.text.happenings import Happening
from rules.gargoyles.text.sentences import Clause, each_of


class Moment(NamedTuple):
    """One thing that a post tells, and that its animation shows under the same words."""

    clauses: Sequence[Clause]
    """Empty if its events are routine."""
    events: Sequence[Event]
    actor: str = ""
    target: str = ""
    """Of the actor's attack."""
    caption_only: bool = False
    """It explains a change in the picture, and would only lengthen the post."""


def _blast(happening: Happening, wounds: Sequence[ev.Damaged]) -> Clause:
    hurt, amount = [wound.figure for wound in wounds], wounds[0].amount
    whom = f"{each_of(hurt)} for {amount}{' each' if len(hurt) > 1 else ''}"
    if any(effect.does is Does.STORM for effect in happening.effects):
        hurt, whom = [], f"every hero for {amount}"
    if isinstance(happening.lead, ev.Fired):
        return Clause(happening.actor, f"set off a blast that hit {whom}", hurt)
    if not happening.effects:
        return Clause(happening.actor, f"blasted {whom}", hurt)
    if isinstance(happening.lead, ev.Played) and not happening.blow:
        return Clause(happening.actor, f"hit {whom}", hurt)
    return Clause("", f"{{}} hit {whom}.", [happening.source, *hurt])


def _healing(happening: Happening, heals: Sequence[ev.Healed]) -> Clause:
    first, healed = heals[0], [heal.figure for heal in heals]
    actor = happening.actor if happening.source else ""
    luck = " on a lucky roll" if isinstance(happening.lead, ev.Fired) else ""
    if len(heals) > 1:
        whom = listed([f"{{}} (+{heal.amount})" for heal in heals])
        return Clause("", f"{whom} regained life.", healed)
    if actor in ("", first.figure):
        return Clause(first.figure, f"regained {first.amount} life{luck}")
    return Clause(actor, f"healed {{}} by {first.amount}{luck}", healed)


def _defeats(fallen: Sequence[str], just_named: Sequence[str]) -> Clause:
    if len(fallen) > 1 and set(fallen) == set(just_named):
        return Clause("", f"{'Both' if len(fallen) == 2 else 'All of them'} were defeated.")
    if len(fallen) > 1:
        return Clause("", f"{each_of(fallen)} were defeated.", fallen)
    return Clause(fallen[0], "was defeated")


def results(position: Position, happening: Happening, events: Sequence[Event]) -> Iterator[Clause]:
    """Those of a kind share a clause. Damage that no die deals is put down to its card or skill."""
    actor, holder = happening.actor, happening.blow.target if happening.blow else ""
    wounds = [event for event in events if isinstance(event, ev.Damaged)]
    heals = [event for event in events if isinstance(event, ev.Healed)]
    fallen = [event.figure for event in events if isinstance(event, ev.Defeated)]
    named: Sequence[str] = ()
    if wounds and happening.source:
        blast = _blast(happening, wounds)
        named = [name for name in blast.named if name != happening.source]
        yield blast
    if fallen:
        yield _defeats(fallen, named)
    for event in events:
        by_another = isinstance(event, ev.FigureEvent) and actor not in ("", event.figure)
        match event:
            case ev.Damaged() if happening.source:
                holder = event.figure
            case ev.ItemMoved() if holder:
                yield Clause(holder, "dropped the {}", [event.item])
            case ev.Healed() if event.figure in fallen:
                yield Clause(event.figure, f"came back with {event.left} life")
            case ev.Healed():
                if event is heals[0]:
                    yield _healing(happening, heals)
            case ev.Stunned() if by_another:
                yield Clause(actor, "stunned {}", [event.figure])
            case ev.Moved() if by_another:
                verb = "pushed" if event.motion is ev.Motion.PUSH else "moved"
                yield Clause(actor, f"{verb} {{}} to {event.path[-1].name}", [event.figure])
            case SeatEvent() | ev.Unharmed() | ev.Defeated():  # Draws and gains are routine.
                pass
            case _:
                yield from filter(None, [result(position, event)])
