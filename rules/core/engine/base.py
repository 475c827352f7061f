"""The part of a game that its runs need: its pack, its orders, and who may know what."""

from collections.abc import Iterator
from typing import ClassVar, Generic

from msgspec.structs import replace

from rules.core.engine.chance import Chance
from rules.core.engine.codec import Codec
from rules.core.engine.options import Option, find_option
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion, ListQuestion
from rules.core.engine.state import State, View
from rules.core.engine.steps import P, Position, Run, Step, W
from rules.core.engine.zones import HIDDEN, mask, unmask


class BaseGame(Generic[W, P]):
    """Games subclass `rules.core.game.Game`, which adds the rest of the contract."""

    turn_rule: ClassVar[str | None] = None
    """Quoted to someone who acts out of turn."""
    standing_orders: ClassVar[tuple[Option, ...]] = ()
    public_orders: ClassVar[bool] = False
    """They only read, and only public facts, so they are spared the cost of a guess."""
    codec: Codec[W]

    def __init__(self, pack: P) -> None:
        self.pack = pack

    def resolve_step(self, run: Run[W, P], step: Step[W, P]) -> None:
        """The work of a step that calls `Run.delegate`."""
        raise NotImplementedError

    def order(self, key: str) -> Option:
        return find_option(self.standing_orders, key)

    def position(self, known: State[W] | View[W]) -> Position[W, P]:
        return Position(known.world, self.pack)

    def prompts(self, state: State[W]) -> list[Prompt]:
        """The open questions, those that block first. Each is for its own seat's eyes only."""
        prompts: list[Prompt] = []
        for question in state.awaited_questions():
            prompts += self.put(state, question, blocks=True)
        for question in state.asides:
            if not question.pressing:
                prompts += self.put(state, question, blocks=False)
        return prompts

    def put(self, state: State[W], question: AnyQuestion, *, blocks: bool) -> Iterator[Prompt]:
        """One question, as each of its seats gets it."""
        position = self.position(state)
        seats = question.waiting(position)
        shared = len(seats) > 1 and not question.each
        for seat in seats:
            if not isinstance(question, ListQuestion):
                default = question.sample(position, seat, Chance(b""))
                yield Prompt(question.serial, question, seat, blocks, (), default, shared)
            elif choices := tuple(question.choices(position, seat)):
                default = choices[0].key
                yield Prompt(question.serial, question, seat, blocks, choices, default, shared)

    def awaited(self, state: State[W]) -> tuple[int, ...]:
        position = self.position(state)
        seats = (seat for each in state.awaited_questions() for seat in each.waiting(position))
        return tuple(dict.fromkeys(seats))

    def view(self, state: State[W], seat: int | None) -> View[W]:
        """What a seat, or a spectator, may know."""
        return self.into_view(self.codec.copy(state), seat)

    def into_view(self, masked: State[W], seat: int | None) -> View[W]:
        """The same in place, for a state that has no other use."""
        masked.chance = Chance(b"")
        for question in masked.sealed_questions():
            answers = sorted(question.sealed.items())
            question.sealed = {own: key if own == seat else HIDDEN for own, key in answers}
        return View(seat, masked, mask(masked.world, seat), self.awaited(masked))

    def guess(self, view: View[W], seed: int | None) -> State[W]:
        """A state that agrees with the view, with the hidden parts dealt at random.

        With no seed the cards are not shuffled, which will do for a run that never looks at them.
        """
        return self.into_guess(replace(view, masked=self.codec.copy(view.masked)), seed)

    def into_guess(self, view: View[W], seed: int | None) -> State[W]:
        """The same in place, for a view that has no other use."""
        state = view.masked
        state.chance = Chance.seeded(seed or 0)
        unmask(state.world, view.unseen, None if seed is None else state.chance)
        for question in state.sealed_questions():
            for seat in [seat for seat, key in question.sealed.items() if key == HIDDEN]:
                question.sealed[seat] = question.sample(self.position(state), seat, state.chance)
        return state
