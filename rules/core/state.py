"""A game's whole state, what one viewer may know of it, and the result of a move."""

from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.chance import Chance
from rules.core.events import Record
from rules.core.steps import Ask, Hold, Midway, Step

W = TypeVar("W")


class State(Struct, Generic[W]):
    """Plain data that survives a JSON round trip at every prompt."""

    world: W
    chance: Chance
    agenda: list[Step] = []
    """The next step is last. When play stops it is the question that blocks, or a hold."""
    asides: list[Ask] = []
    """Open questions that play does not wait for."""
    serial: int = 0
    """The last prompt id given out."""

    @property
    def over(self) -> bool:
        return not self.agenda

    @property
    def midway(self) -> bool:
        return bool(self.agenda) and isinstance(self.agenda[-1], Midway)

    def open_asks(self) -> list[Ask]:
        top = self.agenda[-1] if self.agenda else None
        return [top, *self.asides] if isinstance(top, Ask) else list(self.asides)

    def open_ask(self, serial: int) -> Ask | None:
        for ask in self.open_asks():
            if ask.serial == serial:
                return ask
        return None

    def awaited_asks(self) -> list[Ask]:
        """The question that play has stopped at, if any, and the pressing ones beside it."""
        top = self.agenda[-1] if self.agenda else None
        if not isinstance(top, (Ask, Hold)):
            return []
        pressing = [ask for ask in self.asides if ask.pressing] if self.asides else []
        return [top, *pressing] if isinstance(top, Ask) else pressing

    def held_by(self, ask: Ask) -> bool:
        """Whether play has stopped to wait for this question, which it had set aside."""
        top = self.agenda[-1] if self.agenda else None
        return isinstance(top, Hold) and ask.pressing and top.waits_for(ask)

    def sealed_asks(self) -> list[Ask]:
        """The questions that hold sealed answers, even if other steps now lie on top of them."""
        return [ask for ask in self.agenda + self.asides if isinstance(ask, Ask) and ask.sealed]


class View(Struct, Generic[W]):
    """What a seat, or a spectator if `seat` is None, may know."""

    seat: int | None
    masked: State[W]
    """Hidden cards and others' sealed answers are blanked, and the chance is not the game's."""
    unseen: dict[str, list[str]]
    """The blanked cards of each pool, sorted."""
    awaited: tuple[int, ...]

    @property
    def world(self) -> W:
        return self.masked.world

    @property
    def over(self) -> bool:
        return self.masked.over


class Frame(Struct, Generic[W]):
    """A snapshot at a public moment. Posts and history draw frames, never the present state."""

    label: str
    state: State[W]
    records: int
    """How many of its move's records came before it."""


class Transition(Struct, Generic[W]):
    state: State[W]
    records: list[Record]
    frames: list[Frame[W]]
