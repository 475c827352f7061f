"""The items of an agenda: small typed steps that act, push further steps, or ask."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from rules.core.prompts import Choice
from rules.core.refusal import Illegal


class Step(Struct, tag=True):
    """Pending work. The class name is its tag in saved games.

    Every viewer can see the agenda, so a step never holds a hidden card.
    """

    def run(self, run: Any) -> None:
        raise NotImplementedError


class Midway(Step):
    """Tops the agenda of a frame taken inside a step: play goes on, and awaits nobody."""

    def run(self, run: Any) -> None:
        pass


class Horizon(Step):
    """Previews look no further than this."""

    def run(self, run: Any) -> None:
        run.horizon()


class Ask(Step, kw_only=True):
    """A question with a list of choices. It is dropped if it has no seat or no choice.

    `seats` depends on public facts only. Every seat that it names needs a choice, and always
    has one if the question is secret, as dropping that would tell of a hidden card.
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
    """No answer changes anything public, so other seats' previews look past it."""
    undoable: ClassVar[bool] = False
    """A standing order's answer to it gives nothing away, so an undo may cross it."""
    branching: ClassVar[bool] = True
    """A preview that reaches it goes on through each of its answers."""
    pressing: ClassVar[bool] = False
    """Even when play has gone on without it, its seat is awaited and has a deadline."""

    serial: int = 0
    sealed: dict[int, str] = {}

    @property
    def detached(self) -> bool:
        """Whether play, instead of stopping here, sets the question aside and goes on."""
        return False

    def seats(self, scene: Any) -> Sequence[int]:
        raise NotImplementedError

    def waiting(self, scene: Any) -> list[int]:
        seats = self.seats(scene)
        return [seat for seat in seats if seat not in self.sealed] if self.sealed else [*seats]

    def choices(self, scene: Any, seat: int) -> Sequence[Choice]:
        """The legal answers, the default first."""
        raise NotImplementedError

    def shortlist(self, scene: Any, seat: int) -> Sequence[Choice]:
        """The choices that a computer player needs to weigh, the likeliest first."""
        return self.choices(scene, seat)

    def read(self, scene: Any, seat: int, key: str) -> Choice:
        for choice in self.choices(scene, seat):
            if choice.key == key:
                return choice
        raise Illegal("That is not one of your choices.", self.rule)

    def by_order(self, guess: Any, seat: int, setting: str) -> str:
        """The key that a standing order picks. `guess` knows only what `seat` knows."""
        raise NotImplementedError

    def worth_telling(self, key: str) -> bool:
        """Whether a seat is told that its standing order gave this answer."""
        return True

    def settle(self, run: Any, answers: Mapping[int, Any]) -> None:
        """Act on the answers, which come in the order of `seats`."""
        for seat, choice in answers.items():
            self.answer(run, seat, choice)

    def answer(self, run: Any, seat: int, choice: Any) -> None:
        raise NotImplementedError


class Hold(Step, kw_only=True):
    """Play stops here until certain pressing questions, set aside earlier, have their answers."""

    reached: bool = False

    def waits_for(self, ask: Ask) -> bool:
        raise NotImplementedError

    def run(self, run: Any) -> None:
        pass


class SeatAsk(Ask):
    """A question for one seat."""

    seat: int

    def seats(self, scene: Any) -> Sequence[int]:
        return (self.seat,)
