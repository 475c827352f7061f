"""Copying, saving and loading one game's states and records."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import or_
from types import ModuleType
from typing import Any, Generic, TypeVar, cast

import msgspec

from rules.core.chance import Chance
from rules.core.copying import copier
from rules.core.events import Barrier, Event, Ordered, Record
from rules.core.state import State
from rules.core.steps import Horizon, Midway, Step

W = TypeVar("W")


def _defined_in(modules: Iterable[ModuleType], base: type) -> list[type]:
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, base)
        and value.__module__ == module.__name__
    ]


class Codec(Generic[W]):
    """`modules` are those that define the game's steps and events."""

    def __init__(self, world: type[W], modules: Sequence[ModuleType]) -> None:
        self.steps = _defined_in(modules, Step)
        steps: Any = reduce(or_, [Midway, Horizon, *self.steps])
        events: Any = reduce(or_, [Barrier, Ordered, *_defined_in(modules, Event)])
        # msgspec decodes into declared types only, so each game gets its own narrowed structs.
        state: Any = msgspec.defstruct(
            "State",
            [("world", world), ("agenda", list[steps], []), ("asides", list[steps], [])],
            bases=(State,),
        )
        record: Any = msgspec.defstruct("Record", [("event", events)], bases=(Record,))
        self.saved: tuple[type, type] = state, record
        """The types of all that a game stores, apart from its pack."""
        self.new: Callable[[W, Chance], State[W]] = state
        self.copy = cast("Callable[[State[W]], State[W]]", copier(state))
        self._load: Callable[[bytes], State[W]] = msgspec.json.Decoder(state).decode
        self._load_records = msgspec.json.Decoder(list[record]).decode

    def dump(self, value: State[W] | Sequence[Record]) -> bytes:
        return msgspec.json.encode(value)

    def load(self, saved: bytes) -> State[W]:
        return self._load(saved)

    def load_records(self, saved: bytes) -> list[Record]:
        return [Record(r.event, r.audience) for r in self._load_records(saved)]
