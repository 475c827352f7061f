"""Trial games: a pack is played, told and drawn as at a real table, to see whether it holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from bot.packs.costs import StoredSize, TrialFailed, check_choices, limited_work
from bot.packs.trial_screens import TrialScreens
from render.kit.painter import AnyPainter, Mark, Subject
from render.kit.sheet import draw_card
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.choices import LONGEST_KEY
from rules.core.engine.events import seen_by
from rules.core.engine.forms import MENU
from rules.core.engine.options import Option, Setting, complete
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.refusals import Refusal
from rules.core.engine.runner import Runaway
from rules.core.engine.state import State, Transition
from rules.core.engine.steps import Position
from rules.core.packs.faults import PackError, brief

ENOUGH_DECISIONS = 1000
"""Short games are played until they add up to this, so that most cards come up."""
AT_RANDOM = 600
"""After so many decisions a computer player takes over: some games end only if somebody tries."""
MOST_DECISIONS = 2000
MOST_SETTINGS = 100
MOST_PREVIEWED = 3 * MENU
"""A panel's page of choices, each of which says what it will do."""
TELL_EVERY, DRAW_EVERY = 5, 50
NAMES = ("Ann", "Ben", "Cat", "Dev", "Eli", "Fay", "Gus", "Hal")


class TrialSummary(NamedTuple):
    games: int
    decisions: int


class Trial:
    """One seeded game. Successive numbers take every setting, role and player count in turn."""

    def __init__(self, painter: AnyPainter, number: int) -> None:
        self.painter, self.game, self.number = painter, painter.game, number
        self.chance = Chance.seeded(~number)
        self.options = {}
        for at, option in enumerate(self.game.options()):
            lap, place = divmod(number, len(option.settings))
            self.options[option.key] = Chance.seeded(lap, at).shuffled(option.settings)[place].key
        self.players = self.chance.pick(self.game.seats_for(self.options))
        self.names = NAMES[: self.players]
        self.screens = TrialScreens(painter, self.names)
        self.doing = "could not be set up"
        self.last = ""
        self.stored = StoredSize(self.game)

    def play(self, before: int = 0) -> int:
        """Its number of decisions, or else PackError. `before` is that of the earlier trials."""
        with self._explained():
            return self._play(before)

    def set_up_fullest(self, option: Option, setting: Setting) -> None:
        """Only the opening, with this setting and every seat taken; or else PackError."""
        self.options = complete(self.game.options(), {option.key: setting.key})
        self.players = self.game.seats_for(self.options)[-1]
        with self._explained():
            self._set_up()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
            return
        except TrialFailed as failure:
            problem = str(failure)
        except Runaway:
            problem = "went round in a loop, with no decision for anybody"
        except Refusal as refusal:
            problem = f"{self.doing}: {self.game.words.refusal(refusal.reason).rstrip('.')}"
        except Exception as error:
            raise self._error(f"{self.doing} ({type(error).__name__}: {brief(error)})") from error
        raise self._error(problem)

    def _error(self, problem: str) -> PackError:
        setting = "".join(f", {o.chosen(self.options).label}" for o in self.game.options()[:1])
        last = f" Its last move was “{self.last}”." if self.last else ""
        return PackError(f"A trial game (players: {self.players}{setting}) {problem}.{last}")

    def _set_up(self) -> Transition[Any]:
        roles: list[str | None] = [None] * self.players
        if offered := self.game.roles(self.options):
            roles[0] = offered[self.number % len(offered)].key
        if len(offered) > MENU:
            raise TrialFailed(f"offers {len(offered)} heroes, and a menu holds {MENU}")
        self.game.words.story(self.options)
        cast = self.game.cast(roles, range(self.players), self.options)
        with limited_work("be set up"):
            opening = self.game.setup(cast, self.options, self.number)
        self.stored.add(opening)
        return opening

    def _play(self, before: int) -> int:
        game, result = self.game, self._set_up()
        for made in range(MOST_DECISIONS):
            self.doing = "broke down"
            state = result.state
            self.screens.follow(result)
            if state.over:
                game.outcome(state)
                self._show(result, None, draw=self.number < 2)
                return made
            with limited_work("list the choices"):
                prompts = game.prompts(state)
            check_choices(prompts)
            if not (blocking := [prompt for prompt in prompts if prompt.blocks]):
                raise TrialFailed("came to a point where nobody can move")
            prompt = self.chance.pick(prompts if made < AT_RANDOM else blocking)
            if long := [c.key for c in prompt.choices if len(c.key) > LONGEST_KEY]:
                raise TrialFailed(f"needs shorter ids: '{long[0]}' does not fit on a button")
            if (before + made) % TELL_EVERY == 0:
                self._show(result, prompt, draw=(before + made) % DRAW_EVERY == 0)
            self.doing = "broke down"
            key = self._answer(state, prompt, at_random=made < AT_RANDOM)
            with limited_work("make one move"):
                result = game.apply(state, prompt.seat, Answer(prompt.id, key))
            self.stored.add(result)
        raise TrialFailed(f"had not ended after {MOST_DECISIONS:,} decisions")

    def _answer(self, state: State[Any], prompt: Prompt, *, at_random: bool) -> str:
        game, view = self.game, self.game.view(state, prompt.seat)
        if at_random:
            key = prompt.question.sample(Position(state.world, game.pack), prompt.seat, self.chance)
        else:
            key = choose(game, view, prompt, self.chance.secret(), Strength.QUICK)
        choice = next((choice for choice in prompt.choices if choice.key == key), None)
        self.last = game.words.label(view, prompt, choice, self.names).text if choice else key
        return key

    def _show(self, result: Transition[Any], prompt: Prompt | None, *, draw: bool) -> None:
        game, screens, seat = self.game, self.screens, prompt.seat if prompt else 0
        self.doing = "could not be put into words"
        view = game.view(result.state, seat)
        screens.tell(view, result.records)
        screens.tell_ending(result.state)
        marks: list[Mark] = []
        if prompt:
            sample = self.chance.shuffled(prompt.choices)[: MOST_PREVIEWED if draw else 3]
            marks = screens.ask(view, prompt, [c.key for c in sample] or [prompt.default])
            self.doing = "could not be weighed by a computer player"
            game.evaluate(game.guess(view, 0).world, seat)
        if not draw:
            return
        self.doing = "could not be drawn"
        public = game.view(result.state, None)
        screens.draw("board", Subject(public, self.names, seen_by(result.records, None)))
        screens.draw("hand", Subject(view, self.names))
        screens.animate()
        if prompt:
            events = seen_by(result.records, seat)
            draft = None if prompt.choices else prompt.default
            screens.draw("panel", Subject(view, self.names, events, marks, draft, prompt.choices))
            self.doing = "broke down in the enemy's next turn"
            screens.weigh_danger(view, prompt)
        else:
            screens.draw("overview", Subject(public, self.names))


def _check_cards(painter: AnyPainter) -> None:
    game, key = painter.game, ""
    try:
        for key in game.words.cards:
            draw_card(painter, key)
    except Exception as error:
        what = f"The card '{key}' could not be drawn" if key else "The cards could not be worded"
        raise PackError(f"{what} ({type(error).__name__}: {brief(error)}).") from error


def _check_options(painter: AnyPainter) -> None:
    options = painter.game.options()
    for option in options:
        if (many := len(option.settings)) > MENU:
            raise PackError(f"{option.label} has {many} choices, and a menu holds {MENU}.")
        keys = [setting.key for setting in option.settings]
        if taken := [key for key in keys if keys.count(key) > 1]:
            raise PackError(f"The id '{taken[0]}' already means something for {option.label}.")
    if (many := sum(len(option.settings) for option in options)) > MOST_SETTINGS:
        raise PackError(f"The table options have {many} choices; a lobby holds {MOST_SETTINGS}.")
    for option in options:  # A game has a random number of players, so may miss the largest table.
        for setting in option.settings:
            Trial(painter, 0).set_up_fullest(option, setting)


def run_trials(painter: AnyPainter) -> TrialSummary:
    """The same games every time, or PackError. This may never return: see `bot.packs.checking`."""
    _check_cards(painter)
    _check_options(painter)
    fewest = max((len(option.settings) for option in painter.game.options()), default=1)
    games = decisions = 0
    while games < fewest or decisions + games < ENOUGH_DECISIONS:  # Each ending counts as one.
        trial = Trial(painter, games)
        decisions += trial.play(decisions + games)
        games += 1
        fewest = max(fewest, len(painter.game.roles(trial.options)))
    return TrialSummary(games, decisions)
