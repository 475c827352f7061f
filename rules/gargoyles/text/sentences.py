"""What the short and the whole account share: names, sums, and clauses joined into sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.terms import Does
from rules.gargoyles.text.cards import dice

MOTIONS = {
    ev.Motion.MOVE: "moved to",
    ev.Motion.GLIDE: "glided to",
    ev.Motion.CLIMB: "climbed to",
    ev.Motion.PUSH: "was pushed to",
    ev.Motion.PLACE: "went to",
}
_LONGEST_SENTENCE = 96


class Clause(NamedTuple):
    subject: str
    """A figure's id. With none, the text is a whole sentence."""
    text: str
    """It may name further figures or cards, each by a `{}`."""
    named: Sequence[str] = ()
    aside: str = ""
    """It follows the text, except in a caption."""
    failed: bool = False
    """It ends its sentence, or what follows would read as coming of the failure."""


def _is_short(texts: Sequence[str]) -> bool:
    return len(listed(texts)) <= _LONGEST_SENTENCE


class Cast:
    """Names figures: one that has a player gets the player's name too, the first time."""

    def __init__(self, position: Position, names: Names) -> None:
        self._name, self._split = position.pack.name, position.pack.kind_and_number
        roles = (player.role for player in position.world.players)
        self._unmet = dict(zip(roles, names, strict=False))

    def __call__(self, key: str) -> str:
        player = self._unmet.pop(key, None)
        return f"{player}'s {self._name(key)}" if player else self._name(key)

    def _told(self, clause: Clause) -> str:
        """Minions in a row share their name: Biker 1, 2 and 4."""
        names, last_kind = [], ""
        for key in clause.named:
            kind, number = self._split(key)
            names.append(str(number) if key != kind == last_kind else self(key))
            last_kind = kind
        return clause.text.format(*names) + clause.aside

    def sentences(self, clauses: Iterable[Clause]) -> str:
        """Clauses in a row about one figure share a sentence, while that stays short."""
        told: list[str] = []
        for subject, run in groupby(clauses, lambda clause: clause.subject):
            who = self(subject) if subject else ""
            texts = [(self._told(clause), clause.failed) for clause in run]
            while subject and texts:
                text, failed = texts.pop(0)
                taken = [text]
                while texts and not failed and _is_short([*taken, texts[0][0]]):
                    text, failed = texts.pop(0)
                    taken.append(text)
                told.append(f"{who} {listed(taken)}.")
                who = f"{self(subject)} then" if failed else self(subject)
            told += (text for text, _ in texts)
        return " ".join(told)


def each_of(keys: Sequence[str]) -> str:
    """A list with a place for each name."""
    return listed(["{}"] * len(keys))


def motion_text(event: ev.Moved) -> str:
    verb = MOTIONS[event.motion] if len(event.path) > 1 else "appeared at"
    return f"{verb} {event.path[-1].name}"


def gain_text(event: ev.Gained) -> str:
    nouns = {Does.TOKEN: "skill token", Does.ENERGY: "action"}
    number, does = event.effect.count, event.effect.does
    return count(number, nouns[does]) if does in nouns else f"{dice(number)} for the next attack"


def sum_text(landed: ev.Landed | None) -> str:
    """How the damage comes about, to follow it; or nothing, if it is just the hits."""
    if not landed or not (landed.extra or (landed.blocked and landed.hits)):
        return ""
    extra = f" + {landed.extra} extra" if landed.extra else ""
    blocked = min(landed.blocked, landed.hits + landed.extra)
    return f" ({count(landed.hits, 'hit')}{extra}{f' − {blocked} blocked' if blocked else ''})"
