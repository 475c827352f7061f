"""Events as a few plain lines. Figures go by their own names, as one person may run several."""

from collections.abc import Sequence
from itertools import groupby

from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import MOONS_TO_DAY, Does, Ending, Face
from rules.gargoyles.text.cards import dice, effect_text

ENDINGS = {
    Ending.VICTORY: "The heroes have won!",
    Ending.HERO_FELL: "A hero has fallen, and the night is lost.",
    Ending.DISKS_LOST: "All the disks are on the Eyrie, and the night is lost.",
    Ending.POLICE_FELL: "The police building is destroyed, and the night is lost.",
}
MOTIONS = {
    ev.Motion.MOVE: "moved to",
    ev.Motion.GLIDE: "glided to",
    ev.Motion.CLIMB: "climbed to",
    ev.Motion.PUSH: "was pushed to",
    ev.Motion.PLACE: "went to",
}
PIPS = {Face.HIT: "💥", Face.SPECIAL: "⭐", Face.BLANK: "▫️"}


def gain_text(event: ev.Gained) -> str:
    nouns = {Does.TOKEN: "skill token", Does.ENERGY: "action"}
    number, does = event.effect.count, event.effect.does
    return count(number, nouns[does]) if does in nouns else f"{dice(number)} for the next attack"


def _arrives(event: Event) -> bool:
    return isinstance(event, ev.Moved) and len(event.path) == 1


class Narrator:
    """One line for each figure's doings, with what came of them."""

    def __init__(self, position: Position) -> None:
        self.roles = [player.role for player in position.world.players]
        self.name = position.pack.name
        self.lines: list[str] = []
        self._subject: str | None = None
        """The figure whose doings the last line lists, if more can be added to it."""
        self._doings: list[str] = []
        self._motion: ev.Motion | None = None
        """Set if the last of those is a move."""

    def tell(self, events: Sequence[Event]) -> list[str]:
        for arriving, run in groupby(events, _arrives):
            if arriving:
                self._arrived(*(event for event in run if isinstance(event, ev.Moved)))
            else:
                for event in run:
                    self._add(event)
        return [line for line in self.lines if line]

    def _arrived(self, first: ev.Moved, *others: ev.Moved) -> None:
        clause = self._did(first.figure, f"appeared at {first.path[0].name}")
        if others:
            places = [f"{self.name(other.figure)} at {other.path[0].name}" for other in others]
            self.lines[-1], self._subject = f"{listed([clause, *places])}.", None

    def _add(self, event: Event) -> None:
        if isinstance(event, ev.Moved):
            self._did(event.figure, f"{MOTIONS[event.motion]} {event.path[-1].name}", event.motion)
        elif doing := self._doing(event):
            self._did(*doing)
        elif result := self._result(event):
            self._subject = None
            self.lines[-1:] = [" ".join([*self.lines[-1:], result]).strip()]
        elif (line := self._line(event)) is not None:
            self._subject = None
            self.lines.append(line)

    def _did(self, subject: str, doing: str, motion: ev.Motion | None = None) -> str:
        """Of like moves in a row, only the last is told. Returns the line, without its stop."""
        if subject != self._subject:
            self._subject, self._doings = subject, []
            self.lines.append("")
        elif motion and motion is self._motion:
            self._doings.pop()
        self._motion = motion
        self._doings.append(doing)
        clause = f"{self.name(subject)} {listed(self._doings)}"
        self.lines[-1] = f"{clause}."
        return clause

    def _doing(self, event: Event) -> tuple[str, str] | None:
        name, roles = self.name, self.roles
        match event:
            case ev.Played():
                return roles[event.seat], f"played {name(event.card)}"
            case ev.TokenSpent():
                return roles[event.seat], "spent a skill token"
            case ev.TokenKept():
                return roles[event.seat], "kept their skill token"
            case ev.Rolled():
                pips = "".join(PIPS[face] * event.faces.count(face) for face in PIPS)
                roll = pips or "no dice were left to roll"
                return event.attacker, f"attacked {name(event.target)}: {roll}"
            case ev.Took():
                return event.figure, f"took the {name(event.item)}"
            case ev.Recovered():
                return event.figure, "shook off a stun"
            case ev.Intercepted():
                return event.figure, "stepped in"
            case ev.Discarded():
                return roles[event.seat], f"discarded {name(event.card)}"
            case ev.HandShown():
                return roles[event.seat], "showed their hand to the other heroes"
        return None

    def _result(self, event: Event) -> str | None:
        """Continues the line before it."""
        name = self.name
        match event:
            case ev.Fired() if event.effect.does is Does.DAMAGE:
                return f"Special: {effect_text(event.effect)}."
            case ev.Damaged():
                left = f" ({event.left} left)" if event.left else ""
                return f"{name(event.figure)} took {event.amount}{left}."
            case ev.DrewCards():
                return f"({name(self.roles[event.seat])} drew {listed([*map(name, event.cards)])}.)"
            case ev.Unharmed():
                return f"No damage to {name(event.figure)}, who is immune."
            case ev.Healed():
                return f"{name(event.figure)} healed to {event.left}."
            case ev.Defeated():
                return f"{name(event.figure)} is defeated!"
            case ev.Stunned():
                return f"{name(event.figure)} is stunned."
            case ev.Gained():
                return f"{name(self.roles[event.seat])} gained {gain_text(event)}."
            case ev.ItemMoved(start=None):
                return f"The {name(event.item)} fell at {event.end.name}."
            case ev.Turned():
                side = "to the heroes' side" if event.friendly else "against the heroes"
                return f"{name(event.figure)} turned {side}!"
            case ev.Marked():
                return f"{name(event.figure)} now has {count(event.marks, 'token')}."
            case ev.Freed():
                return f"The {name(event.figure)} is free!"
        return None

    def _line(self, event: Event) -> str | None:
        name = self.name
        match event:
            case ev.ItemMoved() if event.start:
                return f"{name(event.item)} shifted from {event.start.name} to {event.end.name}."
            case ev.VillainCardPlayed():
                return f"🦇 Villain card: {name(event.card)}."
            case ev.MoonRose():
                soon = " Day comes after the next hero." if event.moons >= MOONS_TO_DAY else ""
                return f"🌙 Moon {event.moons} of {MOONS_TO_DAY}.{soon}"
            case ev.SpellCast():
                return f"Spell {event.number}."
            case ev.Lull():
                return "The villains lose their phase."
            case ev.Dawn():
                return "☀️ Day breaks. Discards are shuffled back in."
            case ev.Ended():
                return ENDINGS[event.ending]
            case ev.PhaseEnded():
                return ""
        return None
