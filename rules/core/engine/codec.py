"""Copying, saving and loading one game's states and records."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, Generic

import msgspec

from rules.core.engine.chance import Chance
from rules.core.engine.events import Barrier, Event, Ordered, Record
from rules.core.engine.state import State
from rules.core.engine.steps import Horizon, Midway, Step, W


class Unsaveable(TypeError):
    """The value could not have been loaded again, which is a bug in the game."""


def _subclasses(base: type[Any], package: str) -> Iterator[type]:
    for kind in base.__subclasses__():
        if f"{kind.__module__}.".startswith(f"{package}."):
            yield kind
        yield from _subclasses(kind, package)


class Codec(Generic[W]):
    """Every step and event that is defined in `package` belongs to the game; none is listed."""

    def __init__(self, world: type[W], package: str) -> None:
        self.steps = list(dict.fromkeys(_subclasses(Step, package)))
        steps: Any = reduce(or_, [Midway, Horizon, *self.steps])
        events: Any = reduce(or_, [Barrier, Ordered, *_subclasses(Event, package)])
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
        self.load: Callable[[bytes], State[W]] = msgspec.json.Decoder(state).decode
        self._unpack: Callable[[bytes], State[W]] = msgspec.msgpack.Decoder(state).decode
        self._load_records = msgspec.json.Decoder(list[record]).decode

    def copy(self, state: State[W]) -> State[W]:
        return self._unpack(msgspec.msgpack.encode(state))

    def dump(self, value: State[W] | Sequence[Record]) -> bytes:
        """It is loaded once on the way, so that no game is lost to a value of the wrong type."""
        saved = msgspec.json.encode(value)
        try:
            (self.load if isinstance(value, State) else self._load_records)(saved)
        except msgspec.ValidationError as error:
            raise Unsaveable(f"this could not be loaded again: {error}") from error
        return saved

    def load_records(self, saved: bytes) -> list[Record]:
        return [Record(r.event, r.audience, r.cause) for r in self._load_records(saved)]
