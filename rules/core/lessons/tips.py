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
    """By the name of a question's or an event's class."""
    file = kind.folder() / FILE
    written = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return msgspec.convert(written, dict[str, str])


def tips_met(
    kind: type[AnyGame], question: AnyQuestion | None, events: Iterable[Event]
) -> dict[str, str]:
    """The question's first. Both must be the reader's own, since a tip tells that they came up."""
    met: list[AnyQuestion | Event] = [question, *events] if question else [*events]
    tips, names = tips_of(kind), (type(each).__name__ for each in met)
    return {name: tips[name] for name in names if name in tips}
