"""A game's whole state, what one viewer may know of it, and the result of a move."""

from collections.abc import Collection
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import astuple

from rules.core.engine.chance import Chance
from rules.core.engine.events import Record
from rules.core.engine.questions import AnyQuestion, Hold, Question
from rules.core.engine.steps import Midway, Step, W


class State(Struct, Generic[W]):
    """Plain data that survives a JSON round trip at every prompt."""

    world: W
    chance: Chance
    agenda: list[Step[W, Any]] = []
    """The next step is last. When play stops it is the question that blocks, or a hold."""
    asides: list[AnyQuestion] = []
    """Open questions that play does not wait for."""
    serial: int = 0
    """The last prompt id given out."""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled as this class, since the subclass that a `Codec` makes cannot be imported."""
        return State, astuple(self)

    @property
    def over(self) -> bool:
        return not self.agenda

    @property
    def midway(self) -> bool:
        return bool(self.agenda) and isinstance(self.agenda[-1], Midway)

    def open_questions(self) -> list[AnyQuestion]:
        top = self.agenda[-1] if self.agenda else None
        return [top, *self.asides] if isinstance(top, Question) else list(self.asides)

    def open_question(self, serial: int) -> AnyQuestion | None:
        for question in self.open_questions():
            if question.serial == serial:
                return question
        return None

    def awaited_questions(self) -> list[AnyQuestion]:
        """The question that play has stopped at, if any, and the pressing ones beside it."""
        top = self.agenda[-1] if self.agenda else None
        if not isinstance(top, (Question, Hold)):
            return []
        pressing = [question for question in self.asides if question.pressing]
        return [top, *pressing] if isinstance(top, Question) else pressing

    def held_by(self, question: AnyQuestion) -> bool:
        """Whether play has stopped to wait for this question, which it had set aside."""
        top = self.agenda[-1] if self.agenda else None
        return isinstance(top, Hold) and question.pressing and top.waits_for(question)

    def sealed_questions(self) -> list[AnyQuestion]:
        """The questions that hold sealed answers, even if other steps now lie on top of them."""
        steps = [*self.agenda, *self.asides]
        return [step for step in steps if isinstance(step, Question) and step.sealed]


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
    def own_seat(self) -> int:
        """For what no spectator is shown."""
        assert self.seat is not None
        return self.seat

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
    used: Collection[str] = ()
    """What the rules reported through `Run.use`. It is not stored."""
