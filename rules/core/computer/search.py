"""The computer player: it sees one seat's view, and guesses at what is hidden.

It weighs each answer to the end of its turn. Where the effort allows, it plays on from the best
few, on the same guesses for each, and drops the worse half of them at intervals.
"""

from collections.abc import Mapping
from contextlib import suppress
from math import ceil, log2
from typing import Any

from rules.core.computer.lookahead import Lookahead, judged
from rules.core.effort import Playouts, Strength
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.game import AnyGame


class _Spent(Exception):
    """The iterations ran out in the middle of a playout."""


class _Unrecorded(Runner[Any, Any]):
    takes_frames = False
    turns = 0

    def _wait(self, question: AnyQuestion) -> None:
        if question.moment and not question.serial:
            self.turns += 1
        super()._wait(question)


def _ranked(values: Mapping[str, float], chance: Chance) -> list[str]:
    """The best first, and equals by lot."""
    return sorted(chance.shuffled(values), key=lambda key: -values[key])


class _Contest:
    def __init__(
        self, game: AnyGame, view: View[Any], prompt: Prompt, plan: Playouts, chance: Chance
    ) -> None:
        self.game = game
        self.view = view
        self.prompt = prompt
        self.plan = plan
        self.chance = chance
        self.turns = plan.rounds * len(game.tallies(view))
        self.spent = 0

    def winner(self, values: Mapping[str, float]) -> str:
        ranked = _ranked(values, self.chance)[: self.plan.finalists]
        least = values[ranked[0]] - self.plan.doubt
        totals = {key: self.plan.trust * values[key] for key in ranked if values[key] >= least}
        stages = ceil(log2(len(totals)))
        with suppress(_Spent):
            for stage in range(1, stages + 1):
                for _ in range(self.plan.guesses // stages):
                    if self.spent >= self.plan.iterations * stage // stages:
                        break
                    seed = self.chance.secret()
                    guess = self.game.guess(self.view, seed)
                    totals = {key: totals[key] + self._play(key, guess, seed) for key in totals}
                kept = sorted(totals, key=lambda key: -totals[key])[: ceil(len(totals) / 2)]
                totals = {key: totals[key] for key in kept}
        return max(totals, key=totals.__getitem__)

    def _play(self, key: str, guess: State[Any], seed: int) -> float:
        """Inside a playout too, each seat chooses by what it could know."""
        game, prompt = self.game, self.prompt
        run = _Unrecorded(game, game.codec.copy(guess), {})
        for decision in range(self.plan.iterations - self.spent):
            self.spent += 1
            run.play(prompt.seat, Answer(prompt.id, key))
            if run.state.over or run.turns >= self.turns:
                return judged(game, self.plan.look, run, self.prompt.seat)
            if self.spent + 2 * self.plan.look.iterations >= self.plan.iterations:
                break
            prompt = game.prompts(run.state)[0]
            chance = Chance.seeded(seed, decision)
            look = Lookahead(game, prompt.seat, self.plan.look, chance)
            key = _ranked(look.values_within(run.state, prompt.question), chance)[0]
            self.spent += look.spent
        raise _Spent


def choose(
    game: AnyGame, view: View[Any], prompt: Prompt, seed: int, strength: Strength = Strength.QUICK
) -> str:
    """The key, or a form's finished draft, that a computer player gives to its own prompt.

    `seed` deals the guesses and picks among equal bests, so players must not know it.
    """
    if view.seat != prompt.seat:
        raise ValueError(f"seat {prompt.seat} cannot choose from the view of seat {view.seat}")
    if len(prompt.choices) == 1:
        return prompt.default
    effort = game.effort(view, strength)
    # With the seed alone, two computers given the same one would tie at every throw.
    chance = Chance.seeded(seed, prompt.id, prompt.seat)
    values = Lookahead(game, prompt.seat, effort.look, chance).values(view, prompt.question)
    if effort.playouts is None:
        return _ranked(values, chance)[0]
    return _Contest(game, view, prompt, effort.playouts, chance).winner(values)
