"""The chance that a hero falls in the enemy's turn, from playing that turn on guesses.

An enemy's turn has too many cards and dice for a forecast's tree, so this samples it.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Generic

from msgspec import Struct

from rules.core.engine.base import BaseGame
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.engine.steps import P, Position, Run, W

FEWEST_TRIALS, MOST_TRIALS = 6, 24
MOST_RECORDS = 700
"""Over all the trials of one choice, so that a crowded table gets fewer of them."""


class Threat(ABC, Generic[W, P]):
    """What a game with an enemy's turn says about it. Its standing orders may only read."""

    opens_with: type[Event]
    """It is emitted as the enemy's turn begins."""
    heroes_act: tuple[type[AnyQuestion], ...]
    """The questions at which the heroes are in control again."""
    ends_turn: Choice
    enemies: str
    """What the game calls them, in the plural."""

    @abstractmethod
    def health(self, position: Position[W, P]) -> Mapping[str, int]:
        """By hero: what is left. One who has fallen has none, or is left out."""

    @abstractmethod
    def name(self, position: Position[W, P], hero: str) -> str: ...


class Danger(Struct, frozen=True):
    falls: int
    """The trials in which any hero fell."""
    trials: int
    likeliest: str = ""
    """The name of the hero who fell most often."""


class _HeroesAct(Exception):
    pass


class _Trial(Runner[Any, Any]):
    """Standing orders answer what they can, and any other question gets its default."""

    takes_frames = False

    def __init__(
        self, game: BaseGame[W, P], threat: Threat[W, P], state: State[W], orders: Orders
    ) -> None:
        super().__init__(game, state, orders)
        self.threat = threat

    def _as_known_to(self, seat: int) -> Run[Any, Any]:
        """All that is hidden here is a guess already, and a second would double a trial's cost."""
        return self

    def _takes_itself(self, question: AnyQuestion) -> bool:
        if super()._takes_itself(question):
            return True
        if isinstance(question, self.threat.heroes_act):
            raise _HeroesAct
        if not self._by_order(question):
            prompt = next(self.game.put(self.state, question, blocks=True))
            self.take(question, prompt.seat, prompt.default)
        return True


def estimates(
    game: BaseGame[W, P], threat: Threat[W, P], view: View[W], answer: Answer, orders: Orders
) -> Iterator[Danger]:
    """The figure after each trial; nothing unless the viewer's answer leads to the enemy's turn.

    It stops early if two of the worst turns so far would still fell nobody.
    """
    position, fallen = game.position(view), Counter[str]()
    before = {hero: left for hero, left in threat.health(position).items() if left}
    falls = records = worst = 0
    for trials in range(1, MOST_TRIALS + 1):
        trial = _Trial(game, threat, game.guess(view, trials), orders)
        with suppress(_HeroesAct):
            trial.play(view.own_seat, answer)
        if trials == 1 and not any(isinstance(r.event, threat.opens_with) for r in trial.records):
            return
        after, records = threat.health(trial), records + len(trial.records)
        if fell := [hero for hero in before if not after.get(hero)]:
            falls += 1
            fallen.update(fell)
        likeliest = threat.name(position, max(fallen, key=fallen.__getitem__)) if fallen else ""
        yield Danger(falls, trials, likeliest)
        worst = max(worst, 1, *(left - after.get(hero, 0) for hero, left in before.items()))
        safe = 2 * worst < min(before.values(), default=0)
        if trials >= FEWEST_TRIALS and (safe or records >= MOST_RECORDS):
            return
