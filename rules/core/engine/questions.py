"""Steps that ask. A question owns its choices, how each resolves, and what each comes to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import field

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Impact
from rules.core.engine.refusals import BadAnswer, Illegal
from rules.core.engine.steps import P, Position, Run, Step, W

C = TypeVar("C", bound=Choice)


class Question(Step[W, P], Generic[W, P, C], kw_only=True):
    """What lists and forms share. `C` is the type of its answers.

    `seats` depends on public facts only. A question with no seat is dropped.
    """

    rule: ClassVar[str | None] = None
    """Quoted when an answer is refused."""
    each: ClassVar[bool] = False
    """Every seat answers, sealed until the last has. Otherwise the first answer settles it."""
    secret: ClassVar[bool] = False
    """The choices depend on hidden cards, so even a single one is put to the player."""
    order: ClassVar[str | None] = None
    """The standing order that can answer it."""
    moment: ClassVar[str | None] = None
    """If set, a frame with this label is taken when play stops here."""
    incidental: ClassVar[bool] = False
    """No answer changes anything public, so other seats' forecasts look past it."""
    undoable: ClassVar[bool] = False
    """A standing order's answer to it gives nothing away, so an undo may cross it."""
    branching: ClassVar[bool] = True
    """A forecast that reaches it goes on through each of its answers."""
    mixes_forks: ClassVar[bool] = True
    """Its forecasts follow dice after a later question, and questions after dice, which is slow."""
    pressing: ClassVar[bool] = False
    """Even when play has gone on without it, its seat is awaited and has a deadline."""

    serial: int = 0
    sealed: dict[int, str] = field(default_factory=dict)

    @property
    def detached(self) -> bool:
        """Whether play, instead of stopping here, sets the question aside and goes on."""
        return False

    def seats(self, position: Position[W, P]) -> Sequence[int]:
        raise NotImplementedError

    def waiting(self, position: Position[W, P]) -> Sequence[int]:
        seats = self.seats(position)
        return [seat for seat in seats if seat not in self.sealed] if self.sealed else seats

    def shared(self, position: Position[W, P]) -> bool:
        """Whether any one of several seats may answer it."""
        return not self.each and len(self.seats(position)) > 1

    def read(self, position: Position[W, P], seat: int, key: str) -> C:
        """What a choice's key, or a form's draft, means as an answer; or else Illegal."""
        raise NotImplementedError

    def sample(self, position: Position[W, P], seat: int, chance: Chance) -> str:
        """Some legal answer, picked at random."""
        raise NotImplementedError

    def at_random(self, choices: Sequence[C], chance: Chance) -> C:
        """The one of its choices that random play takes."""
        return chance.pick(choices)

    def by_order(self, guess: Run[W, P], seat: int, setting: str) -> str:
        """The key that a standing order picks. `guess` knows only what `seat` knows."""
        raise NotImplementedError

    def worth_telling(self, key: str) -> bool:
        """Whether a seat is told that its standing order gave this answer."""
        return True

    def answer(self, run: Run[W, P], seat: int, choice: C) -> None:
        raise NotImplementedError

    def settle(self, run: Run[W, P], answers: Mapping[int, C]) -> None:
        """Act on the answers, which come in the order of `seats`."""
        for seat, choice in answers.items():
            self.answer(run, seat, choice)

    def assumed(self, position: Position[W, P], seat: int) -> C | None:
        """The answer that a forecast takes for granted when it gets here, so as to look past."""
        return None

    def assume_others(self, position: Position[W, P], seat: int) -> bool:
        """Seal the other seats' assumed answers, whatever they really say, if each has one."""
        others = [other for other in self.seats(position) if other != seat]
        keys = {other: choice.key for other in others if (choice := self.assumed(position, other))}
        if len(keys) < len(others):
            return False
        self.sealed.update(keys)
        return True

    def impacts(
        self,
        before: Position[W, P],
        seat: int,
        choice: C,
        events: Sequence[Event],
        after: Position[W, P],
    ) -> Mapping[Impact, int]:
        """What an answer came to, counted from what happened and never worked out afresh."""
        return {}


AnyQuestion = Question[Any, Any, Any]


class ListQuestion(Question[W, P, C]):
    """A question with a list of choices. It is dropped if no seat has any.

    A secret one always has a choice for each of its seats: dropping it would tell of a hidden card.
    """

    fixed_choices: ClassVar[Sequence[C]]

    def choices(self, position: Position[W, P], seat: int) -> Sequence[C]:
        """The legal answers, the default first. If they never vary, set `fixed_choices` instead."""
        return self.fixed_choices

    def each_choice(self, position: Position[W, P], seat: int) -> Iterator[C]:
        """The same in any order, for callers that stop early. A long list yields as it goes."""
        return iter(self.choices(position, seat))

    def read(self, position: Position[W, P], seat: int, key: str) -> C:
        for choice in self.each_choice(position, seat):
            if choice.key == key:
                return choice
        raise Illegal(BadAnswer.NOT_A_CHOICE, self.rule)

    def sample(self, position: Position[W, P], seat: int, chance: Chance) -> str:
        return self.at_random(self.choices(position, seat), chance).key

    def by_order(self, guess: Run[W, P], seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0].key


class SeatQuestion(ListQuestion[W, P, C]):
    """A list of choices for one seat."""

    seat: int

    def seats(self, position: Position[W, P]) -> Sequence[int]:
        return (self.seat,)


def can_answer(question: AnyQuestion, position: Position[Any, Any], seat: int) -> bool:
    return not isinstance(question, ListQuestion) or bool(question.choices(position, seat))


class Hold(Step[W, P], kw_only=True):
    """Play stops here until certain pressing questions, set aside earlier, have their answers."""

    reached: bool = False

    def waits_for(self, question: AnyQuestion) -> bool:
        raise NotImplementedError

    def run(self, run: Run[W, P]) -> None:
        pass
