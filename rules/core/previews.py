"""Looking ahead with the real rules, as far as can be known."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.events import Event, Learned, seen_by
from rules.core.prompts import Answer, Choice, Prompt
from rules.core.run import Run, Runaway, Scene
from rules.core.state import State, View
from rules.core.steps import Ask, Step
from rules.core.zones import Zone, unseen_of

if TYPE_CHECKING:
    from rules.core.game import Game

W = TypeVar("W")
P = TypeVar("P")

MOST_BRANCHES = 16
"""A question with more answers than this is not followed."""
MOST_FOLLOWED = 24
"""Answers tried in all for one preview, which bounds its cost."""


class Unknown(Struct, frozen=True):
    """The hidden thing that a preview stopped at, and the chance of each card or face."""

    learned: Learned
    odds: dict[str, float]


class Preview(Struct, Generic[W]):
    events: list[Event]
    after: View[W]
    unknown: Unknown | None = None
    question: Prompt | None = None
    """The public question that it stopped at, if any."""
    branches: "list[tuple[Choice, Preview[W]]]" = []
    """Where each answer to that question leads, unless there were too many to follow."""
    prompt: int = 0
    key: str = ""
    """The answer that it previews, to the prompt with that id."""

    @property
    def path(self) -> list[Event]:
        """Its events, followed by those of each branch: all that may happen, for marks."""
        return [*self.events, *(event for _, branch in self.branches for event in branch.path)]

    def endings(self) -> "list[Preview[W]]":
        """Each way that it can turn out, with all the events that lead there."""
        return [
            replace(ending, events=[*self.events, *ending.events])
            for _, branch in self.branches
            for ending in branch.endings()
        ] or [self]


class _Halt(Exception):
    """A foresight can see no further."""


def _odds(outcomes: Sequence[str]) -> dict[str, float]:
    return {name: count / len(outcomes) for name, count in sorted(Counter(outcomes).items())}


class Foresight(Run[W, P]):
    """A run that stops before anything hidden, and that no standing order answers in."""

    def __init__(self, game: "Game[W, P]", state: State[W], seat: int | None) -> None:
        super().__init__(game, state, {})
        self.seat = seat
        self.unknown: Unknown | None = None
        self.asked: Ask | None = None

    def _halt_at(self, learned: Learned, zone: Zone) -> _Halt:
        cards = zone.cards
        if self.seat not in zone.seen_by:
            cards = unseen_of(self.world, zone.pool, self.seat)
        self.unknown = Unknown(learned, _odds(cards))
        return _Halt()

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        raise self._halt_at(Learned.DRAW, deck)

    def reveal(self, zone: Zone) -> list[str]:
        if self.seat not in zone.seen_by:
            raise self._halt_at(Learned.REVEAL, zone)
        return super().reveal(zone)

    def look(self, zone: Zone, seat: int) -> list[str]:
        if seat == self.seat and seat not in zone.seen_by:
            raise self._halt_at(Learned.LOOK, zone)
        return super().look(zone, seat)

    def holds_any(self, zone: Zone, cards: Collection[str]) -> bool:
        if self.seat not in zone.seen_by:
            raise _Halt
        return super().holds_any(zone, cards)

    def skips_look(self, zone: Zone, seat: int) -> bool:
        return seat == self.seat and seat not in zone.seen_by

    def roll(self, faces: Sequence[str]) -> str:
        self.unknown = Unknown(Learned.ROLL, _odds(faces))
        raise _Halt

    def horizon(self) -> None:
        raise _Halt

    def _snapshot(self, label: str) -> None:
        """Frames are for real play."""

    def take(self, ask: Ask, seat: int, key: str) -> None:
        if ask.each and any(other != self.seat for other in ask.sealed):
            ask.read(self, seat, key)
            raise _Halt  # Others' sealed answers are only guessed.
        super().take(ask, seat, key)

    def _by_order(self, ask: Ask) -> bool:
        if ask.incidental and self.seat not in ask.seats(self):
            self.state.agenda.pop()
            return True
        return False

    def _detaches(self, ask: Ask) -> bool:
        if ask.detached:
            raise _Halt
        return False

    def _wait(self, ask: Ask) -> None:
        super()._wait(ask)
        self.asked = ask


def _foresee(
    game: "Game[W, P]", guess: State[W], viewer: int, seat: int, answer: Answer
) -> tuple[Preview[W], State[W]]:
    """Up to the next question, and, if there is one, the state that it would be asked in."""
    ahead = Foresight(game, game.codec.copy(guess), viewer)
    try:
        with suppress(_Halt):
            ahead.play(seat, answer)
    except Runaway:  # The other answers must stay on offer, and this one is refused if given.
        ahead = Foresight(game, game.codec.copy(guess), viewer)
    ask, question = ahead.asked, None
    if ask and not (ask.secret or ask.moment or ask.serial <= guess.serial):
        put = game.put(ahead, ask, blocks=True)
        question = next((p for p in put if p.seat == viewer), put[0])
    after = (game.view if question else game.into_view)(ahead.state, viewer)
    result = Preview(seen_by(ahead.records, viewer), after, ahead.unknown, question)
    result.prompt, result.key = answer.prompt, answer.key
    return result, ahead.state


def preview(
    game: "Game[W, P]", guess: State[W], viewer: int, seat: int, answer: Answer, *, deep: bool
) -> Preview[W]:
    """What `viewer` can foresee of `seat` giving this answer in the guessed state.

    If `deep`, further questions are followed too, the nearest first.
    """
    result, state = _foresee(game, guess, viewer, seat, answer)
    pending, left = deque([(result, state)]), MOST_FOLLOWED if deep else 0
    while pending:
        fork, state = pending.popleft()
        question = fork.question
        if (
            question
            and question.ask.branching
            and len(question.choices) <= min(left, MOST_BRANCHES)
        ):
            left -= len(question.choices)
            for choice in question.choices:
                reply = Answer(question.id, choice.key)
                branch, after = _foresee(game, state, viewer, question.seat, reply)
                fork.branches.append((choice, branch))
                pending.append((branch, after))
    return result


def lead_up(game: "Game[W, P]", guess: State[W], seat: int, step: Step) -> Ask | None:
    """Run `step` on `guess` in place of its agenda: the question reached, if it is foreseeable."""
    guess.agenda, guess.asides = [step], []
    ahead = Foresight(game, guess, seat)
    with suppress(_Halt):
        ahead.advance()
    return ahead.asked


def trial(run: Run[W, P], act: Callable[[Run[W, P]], None]) -> tuple[Scene[W, P], bool]:
    """Try something on a copy of the world, apart from the agenda.

    Returns where that leads, and whether it ran to its end without a question or anything hidden.
    """
    state = run.game.codec.copy(run.state)
    state.agenda.clear()
    ahead = Foresight(run.game, state, None)
    try:
        act(ahead)
        ahead.advance()
    except _Halt:
        return ahead, False
    return ahead, ahead.asked is None
