"""Growing a forecast: one run of the rules for each way that the dice or an answer can go."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from rules.core.engine.base import BaseGame
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, seen_by
from rules.core.engine.prompts import Prompt
from rules.core.engine.runner import Runaway
from rules.core.engine.state import State, View
from rules.core.engine.steps import P, W
from rules.core.forecast.forecasts import Amount, Forecast
from rules.core.forecast.foresight import Foresight

MOST_BRANCHES = 16
"""A question with more answers than this is not followed."""
MOST_FOLLOWED = 24
"""Answers tried in all for one forecast, which bounds its cost."""


class Forecaster(Generic[W, P]):
    """Of one answer to a prompt, from its seat's view and a `guess` that agrees with it."""

    foresight: type[Foresight[W, P]] = Foresight

    def __init__(
        self, game: BaseGame[W, P], view: View[W], guess: State[W], prompt: Prompt, key: str
    ) -> None:
        self.game = game
        self.before = game.position(view)
        self.guess = guess
        self.prompt = prompt
        question = view.masked.open_question(prompt.id)  # It shows no other seat's sealed answer.
        assert question
        self.question = question
        self.key = key
        self.choice = prompt.choice(key) or question.read(self.before, prompt.seat, key)
        self.unfollowed: deque[tuple[Forecast[W], Prompt, State[W]]] = deque()

    def forecast(self) -> Forecast[W]:
        """Further questions are followed too, the nearest first."""
        root, left = self._answer(self.guess, self.prompt, self.key, self.choice), MOST_FOLLOWED
        while self.unfollowed:
            node, prompt, state = self.unfollowed.popleft()
            if prompt.question.branching and len(prompt.choices) <= min(left, MOST_BRANCHES):
                left -= len(prompt.choices)
                node.branches = [(c, self._answer(state, prompt, c.key, c)) for c in prompt.choices]
        self._add_up(root, [])
        return root

    def _run(
        self, state: State[W], prompt: Prompt, key: str, choice: Choice, thrown: Sequence[int]
    ) -> Foresight[W, P]:
        ahead = self.foresight(self.game, self.game.codec.copy(state), self.prompt.seat, thrown)
        if prompt is not self.prompt and not self.question.mixes_forks:
            ahead.most_ways = 0
        question = ahead.state.open_question(prompt.id)
        assert question
        try:
            ahead.see(lambda _: ahead.resolve(question, prompt.seat, key, choice))
        except Runaway:  # The other answers must stay on offer, and this one is refused if given.
            return Foresight(self.game, self.game.codec.copy(state), self.prompt.seat)
        return ahead

    def _answer(self, state: State[W], prompt: Prompt, key: str, choice: Choice) -> Forecast[W]:
        return self._grow(partial(self._run, state, prompt, key, choice), state.serial)

    def _grow(
        self,
        start: Callable[[Sequence[int]], Foresight[W, P]],
        serial: int,
        thrown: Sequence[int] = (),
        told: int = 0,
    ) -> Forecast[W]:
        """From an answer to the next fork, less the `told` events before the last throw."""
        ahead, viewer = start(thrown), self.prompt.seat
        if ahead.thrower:
            start, thrown = ahead.resumed, ()
        events = seen_by(ahead.records, viewer)
        next_prompt = self._next_prompt(ahead, serial)
        throws = [
            (chance, self._grow(start, serial, [*thrown, number], len(events)))
            for number, chance in enumerate(ahead.chances)
        ]
        # Each throw has gone on from this state by now, so only a question still needs it.
        spare = self.game.codec.copy(ahead.state) if next_prompt else ahead.state
        node = Forecast(
            question=self.question,
            choice=self.choice,
            events=events[told:],
            after=self.game.into_view(spare, viewer),
            unknown=ahead.unknown,
            next_prompt=next_prompt,
            throws=throws,
        )
        if next_prompt and (self.question.mixes_forks or not ahead.dice_supposed):
            self.unfollowed.append((node, next_prompt, ahead.state))
        return node

    def _next_prompt(self, ahead: Foresight[W, P], serial: int) -> Prompt | None:
        """A new question that is public and of this turn, as the viewer would get it if asked."""
        asked = ahead.asked
        if asked is None or asked.secret or asked.moment or asked.serial <= serial:
            return None
        put = list(self.game.put(ahead.state, asked, blocks=True))
        return next((prompt for prompt in put if prompt.seat == self.prompt.seat), put[0])

    def _add_up(self, node: Forecast[W], earlier: list[Event]) -> None:
        """Count the impacts at each ending, and give every node their odds and ranges."""
        events = earlier + node.events
        for fork in node.forks:
            self._add_up(fork, events)
        possible = dict.fromkeys(impact for fork in node.forks for impact in fork.impacts)
        if node.throws:
            node.impacts = {
                impact: Amount.by_chance([(odds, way.amount(impact)) for odds, way in node.throws])
                for impact in possible
            }
        elif node.branches:
            node.impacts = {
                impact: Amount.by_choice([way.amount(impact) for way in node.forks])
                for impact in possible
            }
        else:
            seat, after = self.prompt.seat, self.game.position(node.after)
            counts = node.question.impacts(self.before, seat, self.choice, events, after)
            node.impacts = {impact: Amount.exactly(n) for impact, n in counts.items() if n}
