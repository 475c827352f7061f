"""A game's tips.toml: one line for each rule that its lesson skips."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from rules.core.engine.events import Event
from rules.core.engine.questions import AnyQuestion
from rules.core.game import AnyGame

FILE = "tips.toml"


@cache
def tips_of(kind: type[AnyGame]) -> Mapping[str, str]:
    """By a term of the glossary, or the name of a question's or an event's class."""
    file = kind.folder() / FILE
    written = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return msgspec.convert(written, dict[str, str])


def tips_met(
    kind: type[AnyGame], question: AnyQuestion | None, terms: Iterable[str], events: Iterable[Event]
) -> dict[str, str]:
    """The decision's first. All must be the reader's own, since a tip tells that they came up."""
    asked = [type(question).__name__] if question else []
    tips, names = tips_of(kind), [*asked, *terms, *(type(event).__name__ for event in events)]
    return {name: tips[name] for name in names if name in tips}
