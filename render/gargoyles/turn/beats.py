"""A turn cut into beats: the moments that its post tells, with the same words as captions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.engine.events import Event
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.text.happenings import Happening
from rules.gargoyles.text.highlights import DAYBREAK, card_note, phases
from rules.gargoyles.text.moments import moments
from rules.gargoyles.text.results import Moment
from rules.gargoyles.text.sentences import Cast, Clause

LONGEST_CAPTION = 88
"""In letters: as many as fit on two lines."""


class Beat(NamedTuple):
    caption: str
    """Empty if its events are routine, and only change the pieces."""
    events: Sequence[Event]
    actor: str = ""
    target: str = ""
    """Of the actor's attack."""
    card: str = ""
    """The one whose icon goes with the caption, in place of the actor's piece."""

    @property
    def strikes(self) -> list[tuple[str, str]]:
        """By whom and at whom: the actor's attack and those of its crowd. A blast is none."""
        rolls = [(e.attacker, e.target) for e in self.events if isinstance(e, ev.Rolled)]
        return list(dict.fromkeys([(self.actor, self.target), *rolls])) if self.target else []

    @property
    def wins_over(self) -> bool:
        return ev.Turned(self.target, friendly=True) in self.events

    @property
    def harmless(self) -> bool:
        """Its attack is over, and took no life from the target."""
        hurt = any(isinstance(e, ev.Damaged) and e.figure == self.target for e in self.events)
        landed = any(isinstance(event, ev.Landed) for event in self.events)
        return bool(self.target) and landed and not hurt


def _caption(position: Position, clauses: Sequence[Clause]) -> str:
    bare = (clause._replace(aside="") for clause in clauses)
    return Cast(position, ()).sentences(bare).removesuffix(".")


def _spread(position: Position, moment: Moment) -> Iterator[Beat]:
    """What does not fit in one caption goes on in the next."""
    clauses, events, target = list(moment.clauses), moment.events, moment.target
    actor = moment.actor
    while True:
        taken = len(clauses)
        while taken > 1 and len(_caption(position, clauses[:taken])) > LONGEST_CAPTION:
            taken -= 1
        caption = _caption(position, clauses[:taken])
        yield Beat(caption, events, actor, target)
        clauses, events, target = clauses[taken:], (), ""
        if not clauses:
            return
        actor = clauses[0].subject


def _beats_of(position: Position, run: Sequence[Happening]) -> Iterator[Beat]:
    for moment in moments(position, run):
        match moment.events:
            case [ev.VillainCardPlayed(card=card)]:
                words = (
                    f"Villains played {position.pack.name(card)}{card_note(position, card, run)}"
                )
                yield Beat(words, moment.events, card=card)
            case [ev.Dawn()]:
                yield Beat(DAYBREAK, moment.events)
            case _:
                yield from _spread(position, moment)


def beats(position: Position, told: Sequence[Happening]) -> list[Beat]:
    """Of the position that the turn led to. Routine events go with the next beat."""
    script: list[Beat] = []
    routine: list[Event] = []
    for beat in (beat for run in phases(position, told) for beat in _beats_of(position, run)):
        routine += beat.events
        if beat.caption:
            script.append(beat._replace(events=routine))
            routine = []
    return script
