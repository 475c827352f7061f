"""All that posts and panels would make of a trial game, each job within the limit on work."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.input.lettering import lettered
from bot.packs.costs import limited_work
from render.kit.painter import AnyPainter, Mark, PictureKind, Subject, Turn
from rules.core.engine.events import Record, known_to, seen_by
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import State, Transition, View
from rules.core.forecast.danger import estimates

TURNS_ANIMATED = 2
DANGER_TRIALS = 2


class _PlayedTurn(NamedTuple):
    before: State[Any]
    records: list[Record]
    after: State[Any]


class TrialScreens:
    def __init__(self, painter: AnyPainter, names: Sequence[str]) -> None:
        self.painter, self.game, self.names = painter, painter.game, names
        self.words = self.game.words
        self._records: list[Record] = []
        """The whole game's public ones."""
        self._board: State[Any] | None = None
        self._told = 0
        """How many of the records came before that board."""
        self._turns = deque[_PlayedTurn](maxlen=TURNS_ANIMATED)

    def follow(self, move: Transition[Any]) -> None:
        for frame in move.frames:
            early = known_to(move.records[: frame.records], None)
            if self._board:
                unposted = [*self._records, *early][self._told :]
                self._turns.append(_PlayedTurn(self._board, unposted, frame.state))
            self._board, self._told = frame.state, len(self._records) + len(early)
        self._records += known_to(move.records, None)

    def tell(self, view: View[Any], records: Sequence[Record]) -> None:
        words, names = self.words, self.names
        with limited_work("describe a position"):
            for narrate in (words.events, words.highlights):
                narrate(view, known_to(records, view.seat), names)
            words.headline(view)
            words.in_sight(view)
            for tell in (words.standings, words.board, words.details, words.hand, words.welcome):
                tell(view, names)
        if self._turns:
            last = self._turns[-1]
            with limited_work("tell a turn"):
                words.highlights(self.game.view(last.after, None), last.records, names)

    def tell_ending(self, state: State[Any]) -> None:
        if outcome := self.game.outcome(state):
            with limited_work("tell how it ended"):
                self.words.ending(self.game.view(state, None), outcome, self._records, self.names)

    def ask(self, view: View[Any], prompt: Prompt, keys: Sequence[str]) -> list[Mark]:
        game, words, names = self.game, self.words, self.names
        with limited_work("say what the choices would do"):
            if isinstance(prompt.question, Form):
                prompt.question.rows(game.position(view), prompt.seat, "")
                words.form(view, prompt, "")
            words.question(view, prompt, names)
            words.situation(view, prompt)
            game.tasks(view, names)
            forecasts = game.forecasts(view, prompt, keys)
            for forecast in forecasts:
                words.forecast(view, forecast, names)
        with limited_work("pick the best choices"):
            leading = lettered(game, view, prompt) or forecasts
        return [Mark(tag, each.path) for tag, each in zip("ABC", leading, strict=False)]

    def weigh_danger(self, view: View[Any], prompt: Prompt) -> None:
        threat = self.game.threat
        if threat and threat.ends_turn in prompt.choices:
            trials = estimates(self.game, threat, view, prompt, [threat.ends_turn.key], {})
            for _ in range(DANGER_TRIALS):  # A panel lets other tables go on between trials.
                with limited_work("foresee the enemy's turn"):
                    next(trials, None)

    def draw(self, kind: PictureKind, subject: Subject[Any]) -> None:
        getattr(self.painter, kind)(subject)
        with limited_work("describe a picture"):
            self.painter.describe(kind, subject)

    def animate(self) -> None:
        while self._turns:
            earlier, records, later = self._turns.popleft()
            before, after = self.game.view(earlier, None), self.game.view(later, None)
            turn = Turn(before, records, Subject(after, self.names, seen_by(records, None)))
            with limited_work("animate a turn"):
                list(self.painter.scenes(before, turn))
