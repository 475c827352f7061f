"""How well each answer leaves a seat placed when its turn ends."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from statistics import fmean
from typing import Any

from rules.core.chance import Chance
from rules.core.effort import Look
from rules.core.forms import Form
from rules.core.game import AnyGame, any_answer
from rules.core.prompts import Answer
from rules.core.run import Run, Scene
from rules.core.state import State, View
from rules.core.steps import Ask
from rules.core.zones import Zone

MOST_ASSUMED = 12
"""Answers to assume in one line of play, so that defaults which go round in a circle end."""
DIGITS = 9
"""Values that differ only by rounding are equal."""


class _TurnOver(Exception):
    """Whatever comes next is no part of this decision."""


class _Rehearsal(Run[Any, Any]):
    """One answer played out on a guess, up to the turn's end or the seat's next question."""

    def __init__(self, game: AnyGame, guess: State[Any], seat: int, depth: int) -> None:
        super().__init__(game, game.codec.copy(guess), {})
        self.seat = seat
        self.depth = depth
        self.assumed = 0
        self.answered: Ask | None = None
        self.follow_up: Ask | None = None
        self.uncertain = False
        """Another guess could have led somewhere else."""

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        self.uncertain = True
        return super().draw(deck, hand)

    def roll(self, faces: Sequence[str]) -> str:
        self.uncertain = True
        return super().roll(faces)

    def reveal(self, zone: Zone) -> list[str]:
        self.uncertain |= self.seat not in zone.seen_by
        return super().reveal(zone)

    def look(self, zone: Zone, seat: int) -> list[str]:
        self.uncertain |= self.seat not in zone.seen_by
        return super().look(zone, seat)

    def holds_any(self, zone: Zone, cards: Collection[str]) -> bool:
        self.uncertain |= self.seat not in zone.seen_by
        return super().holds_any(zone, cards)

    def horizon(self) -> None:
        raise _TurnOver

    def _snapshot(self, label: str) -> None:
        """Frames are for real play."""

    def _detaches(self, ask: Ask) -> bool:
        """Only its own follow-up gets this far, and it weighs that at once."""
        return False

    def take(self, ask: Ask, seat: int, key: str) -> None:
        self.answered = ask
        self.uncertain |= ask.each or (ask.secret and seat != self.seat)
        super().take(ask, seat, key)

    def _by_order(self, ask: Ask) -> bool:
        """Answer for the others, as their default orders or else the question's default would."""
        elsewhere = (ask.moment or ask.serial) and ask is not self.answered
        if elsewhere or self.assumed == MOST_ASSUMED:
            raise _TurnOver
        able = [s for s in ask.waiting(self) if isinstance(ask, Form) or ask.choices(self, s)]
        if self.depth and self.seat in able and (ask.order is None or ask is self.answered):
            self.follow_up = ask
            return False
        self.assumed += 1
        seat = able[0]
        if ask.each or isinstance(ask, Form):
            self.take(ask, seat, any_answer(self, ask, seat, self.state.chance))
        elif not super()._by_order(ask):
            self.take(ask, seat, ask.choices(self, seat)[0].key)
        return True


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

    def values(self, view: View[Any], ask: Ask) -> dict[str, float]:
        """What each answer to an open question is worth."""
        guess = self.game.guess(view, self.chance.secret())
        return self._values(guess, ask, self.look.depth, self.look.iterations)

    def values_within(self, guess: State[Any], ask: Ask) -> dict[str, float]:
        """The same inside a playout, at up to twice the iterations.

        Masking and dealing afresh are dear, and needed only if an answer meets something hidden.
        """
        values = self._values(guess, ask, self.look.depth, self.look.iterations)
        if not self.uncertain:
            return values
        fresh = self.game.guess(self.game.view(guess, self.seat), self.chance.secret())
        return self._values(fresh, ask, self.look.depth, self.spent + self.look.iterations)

    def _keys(self, guess: State[Any], ask: Ask) -> list[str]:
        scene = Scene(guess.world, self.game.pack)
        if isinstance(ask, Form):
            return list(dict.fromkeys(ask.candidates(scene, self.seat, self.chance)))
        return [choice.key for choice in ask.shortlist(scene, self.seat)]

    def _values(self, guess: State[Any], ask: Ask, depth: int, limit: int) -> dict[str, float]:
        """Each answer gets an equal share of the iterations left before `limit`."""
        keys = self._keys(guess, ask)[: min(self.look.width, limit - self.spent)]
        if len(keys) == 1 and not self.spent:
            return {keys[0]: 0}
        others: list[State[Any]] = []
        values = {}
        for done, key in enumerate(keys):
            answer, before = Answer(ask.serial, key), self.spent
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
            return self.game.evaluate(run.world, self.seat), run.uncertain
        return max(self._values(run.state, run.follow_up, depth - 1, limit).values()), run.uncertain
