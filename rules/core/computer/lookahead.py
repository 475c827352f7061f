"""How well each answer leaves a seat placed when its turn ends."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from statistics import fmean
from typing import Any

from rules.core.computer.rollouts import compare
from rules.core.effort import Look
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.events import Learned
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import AnyQuestion, ListQuestion, can_answer
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.engine.zones import Zone
from rules.core.game import AnyGame

MOST_ASSUMED = 12
"""Answers to assume in one line of play, so that defaults which go round in a circle end."""
DIGITS = 9
"""Values that differ only by rounding are equal."""


class _TurnOver(Exception):
    """Whatever comes next is no part of this decision."""


class _Rehearsal(Runner[Any, Any]):
    """One answer played out on a guess, up to the turn's end or the seat's next question."""

    takes_frames = False

    def __init__(self, game: AnyGame, guess: State[Any], seat: int, depth: int) -> None:
        super().__init__(game, game.codec.copy(guess), {})
        self.seat = seat
        self.depth = depth
        self.assumed = 0
        self.answered: AnyQuestion | None = None
        self.follow_up: AnyQuestion | None = None
        self.uncertain = False
        """Another guess could have led somewhere else."""

    def _learn(self, learned: Learned, shown: Zone | None, *audience: int) -> None:
        self.uncertain |= shown is None or self.seat not in shown.seen_by
        super()._learn(learned, shown, *audience)

    def horizon(self) -> None:
        raise _TurnOver

    def _detaches(self, question: AnyQuestion) -> bool:
        """Only its own follow-up gets this far, and it weighs that at once."""
        return False

    def resolve(self, question: AnyQuestion, seat: int, key: str, choice: Choice) -> None:
        self.answered = question
        self.uncertain |= question.each or (question.secret and seat != self.seat)
        super().resolve(question, seat, key, choice)

    def _by_order(self, question: AnyQuestion) -> bool:
        """Answer for the others, as their default orders or else the question's default would."""
        elsewhere = (question.moment or question.serial) and question is not self.answered
        if elsewhere or self.assumed == MOST_ASSUMED:
            raise _TurnOver
        able = [s for s in question.waiting(self) if can_answer(question, self, s)]
        if (
            self.depth
            and self.seat in able
            and (question.order is None or question is self.answered)
        ):
            self.follow_up = question
            return False
        self.assumed += 1
        seat = able[0]
        if question.each or not isinstance(question, ListQuestion):
            self.take(question, seat, question.sample(self, seat, self.chance))
        elif not super()._by_order(question):
            self.take(question, seat, question.choices(self, seat)[0].key)
        return True


def judged(game: AnyGame, look: Look, run: Runner[Any, Any], seat: int) -> float:
    return look.evaluate(run, seat) if look.evaluate else game.evaluate(run.world, seat)


class Lookahead:
    def __init__(self, game: AnyGame, seat: int, look: Look, chance: Chance) -> None:
        self.game = game
        self.seat = seat
        self.look = look
        self.chance = chance
        self.spent = 0
        self.uncertain = False
        """Some answer has met something hidden."""
        # Rival answers meet the same luck, so that none wins by a kinder sample.
        self.seeds = [
            [chance.secret() for _ in range(look.samples - 1)] for _ in range(look.depth + 1)
        ]

    def values(self, view: View[Any], question: AnyQuestion) -> dict[str, float]:
        """What each answer to an open question is worth; with rollouts, only the best few."""
        guess = self.game.guess(view, self.chance.secret())
        if (plan := self.look.rollouts) is None:
            return self._values(guess, question, self.look.depth, self.look.iterations)
        habits = plan.habits(Runner(self.game, guess, {}), question, self.seat)
        keys = [choice.key for choice in islice(habits, plan.usual)]
        if wanted := plan.favourites or (0 if keys else plan.usual):
            values = self._values(guess, question, self.look.depth, self.look.iterations)
            keys += sorted(values, key=lambda key: -values[key])[:wanted]
        return compare(self.game, view, question, [*dict.fromkeys(keys)], plan, self.chance)

    def values_with(
        self, view: View[Any], question: AnyQuestion, keys: Sequence[str]
    ) -> dict[str, float]:
        """What these answers and the shortlist's are worth, without rollouts."""
        guess = self.game.guess(view, self.chance.secret())
        keys = [*dict.fromkeys([*keys, *self._keys(guess, question)[: self.look.width]])]
        limit = self.look.iterations
        return self._weigh(guess, question, keys[:limit], self.look.depth, limit)

    def values_within(self, guess: State[Any], question: AnyQuestion) -> dict[str, float]:
        """The same inside a playout, at up to twice the iterations.

        Masking and dealing afresh are dear, and needed only if an answer meets something hidden.
        """
        values = self._values(guess, question, self.look.depth, self.look.iterations)
        if not self.uncertain:
            return values
        fresh = self.game.guess(self.game.view(guess, self.seat), self.chance.secret())
        return self._values(fresh, question, self.look.depth, self.spent + self.look.iterations)

    def _keys(self, guess: State[Any], question: AnyQuestion) -> list[str]:
        position = self.game.position(guess)
        if self.look.shortlist:
            return list(dict.fromkeys(self.look.shortlist(position, question, self.seat)))
        return list(dict.fromkeys(self.game.shortlist(position, question, self.seat, self.chance)))

    def _values(
        self, guess: State[Any], question: AnyQuestion, depth: int, limit: int
    ) -> dict[str, float]:
        keys = self._keys(guess, question)[: min(self.look.width, limit - self.spent)]
        return self._weigh(guess, question, keys, depth, limit)

    def _weigh(
        self, guess: State[Any], question: AnyQuestion, keys: Sequence[str], depth: int, limit: int
    ) -> dict[str, float]:
        """Each answer gets an equal share of the iterations left before `limit`."""
        if len(keys) == 1 and not self.spent:
            return {keys[0]: 0}
        others: list[State[Any]] = []
        values = {}
        for done, key in enumerate(keys):
            answer, before = Answer(question.serial, key), self.spent
            share = before + (limit - before) // (len(keys) - done)
            value, uncertain = self._value(guess, answer, depth, share)
            if uncertain and (more := (share - self.spent) // (self.spent - before)):
                others = others or self._other_guesses(guess, depth)
                afforded = (other for other in others[:more] if self.spent < share)
                value = fmean([value, *(self._value(o, answer, depth, share)[0] for o in afforded)])
            values[key] = round(value, DIGITS)
        return values

    def _other_guesses(self, guess: State[Any], depth: int) -> list[State[Any]]:
        if not self.seeds[depth]:
            return []
        view = self.game.view(guess, self.seat)
        return [self.game.guess(view, seed) for seed in self.seeds[depth]]

    def _value(
        self, guess: State[Any], answer: Answer, depth: int, limit: int
    ) -> tuple[float, bool]:
        self.spent += 1
        run = _Rehearsal(self.game, guess, self.seat, depth if self.spent < limit else 0)
        with suppress(_TurnOver):
            run.play(self.seat, answer)
        self.uncertain |= run.uncertain
        if run.follow_up is None:
            return judged(self.game, self.look, run, self.seat), run.uncertain
        return max(self._values(run.state, run.follow_up, depth - 1, limit).values()), run.uncertain
