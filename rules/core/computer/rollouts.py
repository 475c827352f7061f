"""How well each answer leaves a seat placed after the enemy's reply and the next seats' turns.

Every seat plays on by the game's rules of thumb, which is far cheaper than a search at each step.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from statistics import fmean
from typing import Any

from rules.core.effort import Rollouts
from rules.core.engine.chance import Chance
from rules.core.engine.milestones import TURN
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import AnyQuestion, can_answer
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.engine.zones import Zone
from rules.core.game import AnyGame

RESOLUTION = 2**20
"""The steps into which one guess's share of the results is cut."""


class Luck:
    """Each roll or draw gives its results evenly over the guesses, and alike to rival answers.

    So six guesses see each face of a die once, where six free rolls would often mislead.
    """

    def __init__(self, guesses: int, chance: Chance) -> None:
        self.guesses = guesses
        self.chance = chance
        self.shares: dict[Hashable, list[int]] = {}

    def below(self, limit: int, event: Hashable, guess: int) -> int:
        if event not in self.shares:
            shares = range(self.chance.below(RESOLUTION), RESOLUTION * self.guesses, RESOLUTION)
            self.shares[event] = self.chance.shuffled(shares)
        return self.shares[event][guess] * limit // (RESOLUTION * self.guesses)


class _FarEnough(Exception):
    """The rollout has run its turns, or its answers."""


class _Rollout(Runner[Any, Any]):
    takes_frames = False

    def __init__(
        self, game: AnyGame, guess: State[Any], plan: Rollouts, luck: Luck, number: int
    ) -> None:
        super().__init__(game, game.codec.copy(guess), {})
        self.shortlist = game.shortlist
        self.plan = plan
        self.luck = luck
        self.number = number
        self.turns = 0
        self.answers = 0
        self.aside = False
        """The answer is to a question that was set aside, so the turn under way is another's."""
        self.last_pool = ""
        self.events: Counter[Hashable] = Counter()

    def _below(self, limit: int, kind: str) -> int:
        """Counted from the last draw, so the enemy's luck is the same whatever came before it."""
        event = self.turns, self.last_pool, kind
        self.events[event] += 1
        return self.luck.below(limit, (event, self.events[event]), self.number)

    def roll(self, faces: Sequence[str]) -> str:
        return faces[self._below(len(faces), "roll")]

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        self.last_pool = deck.pool
        if not deck.seen_by:
            deck.cards.sort()
            deck.cards.append(deck.cards.pop(self._below(len(deck), "draw")))
        return super().draw(deck, hand)

    def _by_habit(self, question: AnyQuestion) -> bool:
        if not (waiting := question.waiting(self)):
            return False
        seat = waiting[0]
        if (choice := next(iter(self.plan.habits(self, question, seat)), None)) is None:
            return False
        self.resolve(question, seat, choice.key, choice)
        return True

    def _takes_itself(self, question: AnyQuestion) -> bool:
        """Every question is settled here, so play never waits."""
        if question.moment == TURN and not question.serial and not question.sealed:
            self.turns += 1
        elsewhere = self.aside and question.serial
        if elsewhere or self.turns >= self.plan.turns or self.answers == self.plan.answers:
            raise _FarEnough
        self.answers += 1
        if not (
            self._by_habit(question) or super()._takes_itself(question) or self._by_order(question)
        ):
            seat = next(s for s in question.waiting(self) if can_answer(question, self, s))
            self.take(question, seat, self.shortlist(self, question, seat, self.chance)[0])
        return True


def end_states(
    game: AnyGame,
    view: View[Any],
    question: AnyQuestion,
    keys: Sequence[str],
    plan: Rollouts,
    chance: Chance,
) -> dict[str, list[State[Any]]]:
    """Where each of these answers leads, on each of the same guesses."""
    guesses = [game.guess(view, chance.secret()) for _ in range(plan.guesses)]
    luck = Luck(plan.guesses, chance)

    def end(key: str, number: int) -> State[Any]:
        run = _Rollout(game, guesses[number], plan, luck, number)
        run.aside = any(each.serial == question.serial for each in run.state.asides)
        with suppress(_FarEnough):
            run.play(view.own_seat, Answer(question.serial, key))
        return run.state

    return {key: [end(key, number) for number in range(plan.guesses)] for key in keys}


def compare(
    game: AnyGame,
    view: View[Any],
    question: AnyQuestion,
    keys: Sequence[str],
    plan: Rollouts,
    chance: Chance,
) -> dict[str, float]:
    """What each of these answers is worth to the viewing seat. The first is the likeliest."""
    if len(keys) == 1:
        return {keys[0]: 0}
    seat, judge = view.own_seat, plan.judge

    def worth(end: State[Any]) -> float:
        return judge(game.position(end), seat) if judge else game.evaluate(end.world, seat)

    ends = end_states(game, view, question, keys, plan, chance)
    values = {key: fmean(map(worth, ends[key])) for key in keys}
    values[keys[0]] += plan.margin
    return values
