"""The chance that a hero falls in the enemy's turn, from playing that turn on guesses.

An enemy's turn has too many cards and dice for a forecast's tree, so this samples it.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic
from zlib import crc32

from msgspec import Struct

from rules.core.engine.base import BaseGame
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.orders import Orders
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.runner import Runner
from rules.core.engine.state import State, View
from rules.core.engine.steps import P, Position, Run, W
from rules.core.engine.zones import Zone

MOST_TRIALS = 12
WORK_LIMITS = {3: 800, 4: 450}
"""After so many trials of each answer, they end once all together have taken this much work."""
TRIAL_WORK = 15
"""That of setting one up. Each record then counts as 1."""
GOLDEN_RATIO = 0.618034
"""Steps of this size round a circle are spread evenly, however many are taken."""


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
    def deck(self, position: Position[W, P]) -> Zone:
        """The one whose top card says what the enemy does."""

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
    """The name of the hero who fell most often, or else came nearest to it."""
    close: bool = False
    """Nobody fell, but a hero was cut to their last point, in too few trials to call that rare."""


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

    def meets_enemy(self, prompt: Prompt, key: str) -> bool:
        """Give this answer, and play on until the heroes act."""
        question = self.state.open_question(prompt.id)
        assert question
        choice = prompt.choice(key) or question.read(self, prompt.seat, key)
        with suppress(_HeroesAct):
            self.resolve(question, prompt.seat, key, choice)
            self.advance()
        return any(isinstance(record.event, self.threat.opens_with) for record in self.records)


class _Tally:
    """The trials of one answer."""

    def __init__(self, before: Mapping[str, int], names: Mapping[str, str]) -> None:
        self.before, self.names = before, names
        self.trials = self.falls = 0
        self.fallen, self.nearly_fallen = Counter[str](), Counter[str]()
        self.worst = 0.0
        """The greatest share of what a hero had left that one trial took, or that one point is."""

    def add(self, after: Mapping[str, int]) -> None:
        self.trials += 1
        if fell := [hero for hero in self.before if not after.get(hero)]:
            self.falls += 1
            self.fallen.update(fell)
        for hero, had in self.before.items():
            left = after.get(hero, 0)
            self.worst = max(self.worst, max(1, had - left) / had)
            if had > left == 1:
                self.nearly_fallen[hero] += 1

    @property
    def safe(self) -> bool:
        """The nearer a hero has come to falling, the more trials it takes to say so."""
        return not self.falls and self.trials > max(1, (MOST_TRIALS - 1) * self.worst)

    def danger(self) -> Danger:
        heroes = self.fallen or self.nearly_fallen
        if self.safe or not heroes:
            return Danger(0, self.trials)
        name = self.names[max(heroes, key=heroes.__getitem__)]
        return Danger(self.falls, self.trials, name, close=not self.falls)


def _chance(threat: Threat[W, P], position: Position[W, P]) -> Chance:
    """The same until the enemy next draws, so that the figure moves only for a reason."""
    heroes = crc32(" ".join(sorted(threat.health(position))).encode())
    return Chance.seeded(heroes, len(threat.deck(position).cards))


def _guesses(game: BaseGame[W, P], threat: Threat[W, P], view: View[W]) -> Iterator[State[W]]:
    """The enemy's card counts for more than any die, so theirs are spread evenly over the deck."""
    chance = _chance(threat, game.position(view))
    start = chance.below(1000) / 1000
    for number in range(MOST_TRIALS):
        guess = game.guess(view, chance.secret())
        if cards := threat.deck(game.position(guess)).cards:
            share = (start + number * GOLDEN_RATIO) % 1
            by_name = sorted(range(len(cards)), key=cards.__getitem__)
            cards.append(cards.pop(by_name[int(share * len(cards))]))
        yield guess


def estimates(
    game: BaseGame[W, P],
    threat: Threat[W, P],
    view: View[W],
    prompt: Prompt,
    keys: Sequence[str],
    orders: Orders,
) -> Iterator[dict[str, Danger]]:
    """After each trial: the figures so far, of those answers that lead to the enemy's turn.

    All the answers meet the same guesses, so that none looks safer by a kinder sample.
    """
    position = game.position(view)
    before = {hero: left for hero, left in threat.health(position).items() if left}
    names = {hero: threat.name(position, hero) for hero in before}
    in_doubt = {key: _Tally(before, names) for key in keys}
    found: dict[str, Danger] = {}
    work = 0
    for trials, guess in enumerate(_guesses(game, threat, view), 1):
        for key, tally in list(in_doubt.items()):
            trial = _Trial(game, threat, game.codec.copy(guess), orders)
            if trial.meets_enemy(prompt, key) or key in found:
                tally.add(threat.health(trial))
                found[key] = tally.danger()
                work += TRIAL_WORK + len(trial.records)
            if tally.safe or key not in found:
                del in_doubt[key]
            yield found
        spent = any(trials >= fewest and work >= most for fewest, most in WORK_LIMITS.items())
        if spent or not in_doubt:
            return
