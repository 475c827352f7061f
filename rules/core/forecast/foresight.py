"""Running the real rules as far as one seat can know."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.core.engine.base import BaseGame
from rules.core.engine.choices import Choice
from rules.core.engine.dice import Dice, T
from rules.core.engine.events import Learned
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.runner import Runaway, Runner
from rules.core.engine.state import State
from rules.core.engine.steps import P, Position, Run, W
from rules.core.engine.zones import Zone, unseen_of
from rules.core.forecast.forecasts import Unknown

MOST_WAYS = 64
"""A throw is not followed if the dice could then fall in more ways than this since an answer."""


class Halt(Exception):
    """A foresight can see no further."""


def _odds(outcomes: Sequence[str]) -> dict[str, float]:
    return {name: count / len(outcomes) for name, count in sorted(Counter(outcomes).items())}


class Foresight(Runner[W, P]):
    """A run that stops before anything hidden, and that no standing order answers in."""

    takes_frames = False

    def __init__(
        self, game: BaseGame[W, P], state: State[W], seat: int | None, thrown: Sequence[int] = ()
    ) -> None:
        """`thrown` says which class of result each throw gives. It stops at the throw after."""
        super().__init__(game, state, {})
        self.seat = seat
        self.thrown = list(thrown)
        self.ways, self.most_ways = 1, MOST_WAYS
        self.unknown: Unknown | None = None
        self.chances: list[float] = []
        """Of each class of result, if it stopped at a throw that can be followed."""
        self.asked: AnyQuestion | None = None

    def _halt_at(self, learned: Learned, zone: Zone) -> Halt:
        cards = zone.cards
        if self.seat not in zone.seen_by:
            cards = unseen_of(self.world, zone.pool, self.seat)
        self.unknown = Unknown(learned, _odds(cards))
        return Halt()

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        raise self._halt_at(Learned.DRAW, deck)

    def _learn(self, learned: Learned, shown: Zone | None, *audience: int) -> None:
        sees = not audience or self.seat in audience
        if sees and shown is not None and self.seat not in shown.seen_by:
            raise self._halt_at(learned, shown)
        super()._learn(learned, shown, *audience)

    def holds_any(self, zone: Zone, cards: Collection[str]) -> bool:
        if self.seat not in zone.seen_by:
            raise Halt
        return super().holds_any(zone, cards)

    def skips_look(self, zone: Zone, seat: int) -> bool:
        return seat == self.seat and seat not in zone.seen_by

    def roll(self, faces: Sequence[str]) -> str:
        self.unknown = Unknown(Learned.ROLL, _odds(faces))
        raise Halt

    def throw(self, dice: Dice[T]) -> T:
        classes = dice.classes()
        self.ways *= len(classes)
        if self.ways > self.most_ways:
            raise Halt
        self.dice_supposed = True
        return self.result_of(dice, classes)

    def result_of(self, dice: Dice[T], classes: Sequence[tuple[T, float]]) -> T:
        """The next of `thrown`."""
        if not self.thrown:
            self.chances = [chance for _, chance in classes]
            raise Halt
        self.thrower = None
        return classes[self.thrown.pop(0)][0]

    def resumed(self, thrown: Sequence[int]) -> "Foresight[W, P]":
        """A copy that goes on from the start of the step whose throw this one stopped at."""
        assert self.thrower
        state = self.game.codec.copy(replace(self.state, agenda=[*self.agenda, self.thrower]))
        ahead = type(self)(self.game, state, self.seat, thrown)
        ahead.records, ahead.ways = list(self.records), self.ways // len(self.chances)
        ahead.most_ways = self.most_ways
        with suppress(Runaway):
            ahead.see(lambda _: None)
        return ahead

    def horizon(self) -> None:
        raise Halt

    def resolve(self, question: AnyQuestion, seat: int, key: str, choice: Choice) -> None:
        unassumed = question.each and not question.assume_others(self, seat)
        if unassumed and any(other != self.seat for other in question.sealed):
            raise Halt  # Others' sealed answers are only guessed.
        super().resolve(question, seat, key, choice)

    def _by_order(self, question: AnyQuestion) -> bool:
        if question.incidental and self.seat not in question.seats(self):
            self.agenda.pop()
            return True
        if question.sealed or question.serial:
            return False
        for seat in question.waiting(self):
            if (choice := question.assumed(self, seat)) is None:
                return False
            super().resolve(question, seat, choice.key, choice)
            if not question.each:
                break
        return True

    def _detaches(self, question: AnyQuestion) -> bool:
        if question.detached:
            raise Halt
        return False

    def _wait(self, question: AnyQuestion) -> None:
        super()._wait(question)
        self.asked = question

    def see(self, start: Callable[[Run[W, P]], None]) -> bool:
        """Do `start` and run on. False if that met something hidden, or a horizon."""
        with suppress(Halt):
            start(self)
            self.advance()
            return True
        return False


def trial(run: Run[W, P], act: Callable[[Run[W, P]], None]) -> tuple[Position[W, P], bool]:
    """Try something on a copy of the world, apart from the agenda.

    Returns where that leads, and whether it ran to its end without a question or anything hidden.
    """
    assert isinstance(run, Runner)
    state = run.game.codec.copy(replace(run.state, agenda=[]))
    ahead = Foresight(run.game, state, None)
    return ahead, ahead.see(act) and ahead.asked is None
