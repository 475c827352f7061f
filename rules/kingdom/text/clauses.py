"""Joining short clauses so that it stays plain who does what."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.text.words import Names


class Clause(NamedTuple):
    who: int | str | None
    """A seat, a subject such as "each rival", or None if the text stands by itself."""
    text: str
    """After a subject it begins with a bare verb: "take 1 wound"."""


def spoken(clauses: Iterable[Clause], viewer: int, names: Names, implied: int | None) -> str:
    """A subject is named when it changes, and `implied` needs no naming at the start."""
    parts = []
    subject: int | str | None = implied
    for who, text in clauses:
        if who is None:
            parts.append(text)
            continue
        verb, space, rest = text.partition(" ")
        if who != viewer and verb != "may":
            verb += "es" if verb.endswith("o") else "s"
        name = who if isinstance(who, str) else "you" if who == viewer else names[who]
        parts.append(f"{name} " * (who != subject) + verb + space + rest)
        subject = who
    return ", ".join(parts)
