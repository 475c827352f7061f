"""Joining short clauses so that it stays plain who does what."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.text.words import Names

_IRREGULAR = {"go": "goes", "may": "may"}


class Clause(NamedTuple):
    who: int | str
    """A seat, or a subject such as "each rival"."""
    verb: str
    """As it follows "you"."""
    rest: str = ""


def joined(clauses: Iterable[Clause | str], viewer: int, names: Names, implied: int | None) -> str:
    """A subject is named when it changes, and `implied` needs no naming at the start."""
    parts = []
    subject: int | str | None = implied
    for clause in clauses:
        if isinstance(clause, str):
            parts.append(clause)
            continue
        who, verb, rest = clause
        if who == viewer:
            name = "you"
        else:
            name = who if isinstance(who, str) else names[who]
            verb = _IRREGULAR.get(verb, f"{verb}s")
        parts.append(" ".join(filter(None, ["" if who == subject else name, verb, rest])))
        subject = who
    return ", ".join(parts)
