"""One stretch of play: the agenda runs in place until a player has to answer."""

from itertools import islice

from msgspec.structs import replace

from rules.core.engine.base import BaseGame
from rules.core.engine.choices import Choice
from rules.core.engine.events import Barrier, Learned, Ordered
from rules.core.engine.orders import ASK_ME, Orders, in_force
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import AnyQuestion, Hold, ListQuestion, Question, can_answer
from rules.core.engine.refusals import BadAnswer, GameOver, NotAsked, Refusal, Stale
from rules.core.engine.state import Frame, State, Transition
from rules.core.engine.steps import Midway, P, Run, Step, T, W

MOST_STEPS = 20_000
"""Far beyond any real move; it turns a pack that loops into an error instead of a hang."""
FINAL = "end"
"""The label of a game's last frame."""
HELD = "held"
"""The label of the frame taken when play reaches a hold."""


class Runaway(RuntimeError):
    """One move took more than MOST_STEPS steps."""


class Runner(Run[W, P]):
    """The run of real play. Forecasts and computer players subclass it, to stop sooner."""

    takes_frames = True

    def __init__(self, game: BaseGame[W, P], state: State[W], orders: Orders) -> None:
        super().__init__(state.world, game.pack, state.chance, state.agenda)
        self.game = game
        self.state = state
        self.orders = orders
        self.frames: list[Frame[W]] = []

    @property
    def transition(self) -> Transition[W]:
        return Transition(self.state, self.records, self.frames, self.used)

    def delegate(self, step: Step[W, P]) -> None:
        self.game.resolve_step(self, step)

    def ordering(self, order: str, setting: str) -> tuple[int, ...]:
        return tuple(s for s in sorted(self.orders) if self.orders[s].get(order) == setting)

    def offer(self, question: Step[W, P]) -> None:
        assert isinstance(question, Question)
        self.state.asides.append(question)

    def offered(self, kind: type[T]) -> list[T]:
        return [question for question in self.state.asides if isinstance(question, kind)]

    def withdraw(self, kind: type[Step[W, P]], seat: int | None = None) -> None:
        self.state.asides = [
            question
            for question in self.state.asides
            if not (isinstance(question, kind) and seat in (None, *question.seats(self)))
        ]

    def frame(self, label: str) -> None:
        self.agenda.append(Midway())
        self._snapshot(label)
        self.agenda.pop()

    def _snapshot(self, label: str) -> None:
        """Where the move ends, its frame and its result are one state: no move changes that."""
        if self.takes_frames:
            state = self.game.codec.copy(self.state) if self.state.midway else self.state
            self.frames.append(Frame(label, state, len(self.records)))

    def play(self, seat: int, answer: Answer) -> None:
        """Take a player's answer and run on. A refusal comes before any change."""
        if self.state.over:
            raise GameOver(BadAnswer.GAME_OVER)
        question = self.state.open_question(answer.prompt)
        if question is None or seat in question.sealed:
            raise Stale(BadAnswer.ALREADY_ANSWERED)
        if question is not self.agenda[-1] and not self._on_offer(question):
            raise Stale(BadAnswer.NOT_ON_OFFER)
        if seat not in question.seats(self):
            raise NotAsked(BadAnswer.SOMEONE_ELSES, self.game.turn_rule)
        self.take(question, seat, answer.key)
        try:
            self.advance()
        except Refusal as refusal:  # The player's answer was legal, so this is the game's fault.
            raise RuntimeError(f"the game refused an answer of its own: {refusal}") from refusal

    def _on_offer(self, question: AnyQuestion) -> bool:
        """An optional question lies dormant while it has no choices."""
        return any(can_answer(question, self, seat) for seat in question.waiting(self))

    def take(self, question: AnyQuestion, seat: int, key: str) -> None:
        self.resolve(question, seat, key, question.read(self, seat, key))

    def resolve(self, question: AnyQuestion, seat: int, key: str, choice: Choice) -> None:
        """Act on an answer that is known to be legal."""
        answers, self.cause = {seat: choice}, replace(question.caused_by, seat=seat)
        if question.each:
            question.sealed[seat] = key
            if question.waiting(self):
                return
            answers = {s: question.read(self, s, question.sealed[s]) for s in question.seats(self)}
            if len(answers) > 1:
                self.cause = question.caused_by
                self.emit(Barrier(Learned.REVEAL))
        if self.agenda[-1] is question:
            self.agenda.pop()
        else:
            self.state.asides = [other for other in self.state.asides if other is not question]
        question.settle(self, answers)

    def advance(self) -> None:
        state, agenda = self.state, self.agenda
        for _ in range(MOST_STEPS):
            if not agenda or self.finished:
                agenda.clear()
                state.asides.clear()
                self._snapshot(FINAL)
                return
            step = agenda[-1]
            self.cause = step.caused_by
            if isinstance(step, Question):
                if not (self._takes_itself(step) or self._by_order(step) or self._detaches(step)):
                    self._wait(step)
                    return
            elif state.asides and isinstance(step, Hold) and any(map(state.held_by, state.asides)):
                self._hold(step)
                return
            else:
                agenda.pop().run(self)
        raise Runaway(f"one move ran for {MOST_STEPS} steps, the last being {agenda[-1]}")

    def _takes_itself(self, question: AnyQuestion) -> bool:
        """Drop a question that has no answer, and take an answer that is the only one."""
        if not (seats := question.waiting(self)):
            self.agenda.pop()
            return True
        if question.secret or not isinstance(question, ListQuestion):
            return False
        choices = {seat: list(islice(question.each_choice(self, seat), 2)) for seat in seats}
        able = [seat for seat in seats if choices[seat]]
        if not able or (question.each and len(able) < len(seats)):
            self.agenda.pop()
            return True
        if question.each or len(able) == 1:
            for seat in able:
                if len(choices[seat]) == 1:
                    self.resolve(question, seat, choices[seat][0].key, choices[seat][0])
                    return True
        return False

    def _as_known_to(self, seat: int) -> Run[W, P]:
        game, seed = self.game, self.chance.secret()
        if game.public_orders:
            return self
        return Runner(game, game.into_guess(game.view(self.state, seat), seed), {})

    def _by_order(self, question: AnyQuestion) -> bool:
        if question.order is None:
            return False
        for seat in question.waiting(self):
            setting = in_force(self.game.order(question.order), self.orders.get(seat, {}))
            if setting is not ASK_ME:
                key = question.by_order(self._as_known_to(seat), seat, setting.key)
                if not (question.incidental or question.undoable):
                    self.emit(Barrier(Learned.ORDER))  # It tells of a private order, or a hand.
                if question.worth_telling(key):
                    self.emit(Ordered(seat, question.order), seat)
                self.take(question, seat, key)
                return True
        return False

    def _detaches(self, question: AnyQuestion) -> bool:
        if question.detached:
            self.offer(self.agenda.pop())
        return question.detached

    def _number_questions(self) -> None:
        for opened in self.state.open_questions():
            if not opened.serial:
                self.state.serial += 1
                opened.serial = self.state.serial

    def _hold(self, hold: Hold[W, P]) -> None:
        arrived, hold.reached = not hold.reached, True
        self._number_questions()
        told = self.frames[-1].records if self.frames else 0
        if arrived and len(self.records) > told:
            self._snapshot(HELD)

    def _wait(self, question: AnyQuestion) -> None:
        arrived = not question.serial
        self._number_questions()
        if arrived and question.moment:
            self._snapshot(question.moment)
