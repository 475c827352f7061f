"""Following a plan through one turn, from its seat's views alone."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Generic

from rules.core.engine.choices import Choice
from rules.core.engine.events import Impact, Learned
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.engine.steps import P, W
from rules.core.forecast.forecasts import Amount, Forecast
from rules.core.forecast.planning import Better
from rules.core.game import Game

MOST_CHOICES = 3


class Lapse(StrEnum):
    """Why a planned choice was not played. The values are stored."""

    NOT_OFFERED = "not-offered"
    WORSE = "worse"
    DANGER = "danger"
    ENDLESS = "endless"


def direction(game: Game[W, P], view: View[W], impact: Impact) -> Better:
    assert game.planning
    if impact.harmful:
        return Better.LESS
    return game.planning.better(game.position(view), view.own_seat, impact)


def no_worse(better: Better, then: Amount, now: Amount) -> bool:
    """At worst, at best and on average."""
    pairs = [(then.low, now.low), (then.high, now.high), (then.mean, now.mean)]
    if better is Better.MORE:
        return all(new >= old for old, new in pairs)
    if better is Better.LESS:
        return all(new <= old for old, new in pairs)
    return better is Better.EITHER or now == then


def _gambles(forecast: Forecast[W]) -> set[Learned]:
    """The draws and rolls at which it stops, whose results no impact counts."""
    own = {forecast.unknown.learned} if forecast.unknown else set()
    return own.union(*map(_gambles, forecast.forks))


def at_least_as_good(
    game: Game[W, P], then: tuple[View[W], Forecast[W]], now: tuple[View[W], Forecast[W]]
) -> bool:
    """In every impact, and with no new gamble. Each is judged in the view that foresaw it."""
    (_, old), (_, new) = then, now
    return _gambles(new) <= _gambles(old) and all(
        no_worse(direction(game, view, impact), old.amount(impact), new.amount(impact))
        for view, forecast in (then, now)
        for impact in forecast.impacts
    )


class Follower(Generic[W, P]):
    """`set_in` is the seat's view when it chose the `keys`."""

    def __init__(
        self, game: Game[W, P], set_in: View[W], keys: Sequence[str], *, finishes: bool
    ) -> None:
        assert game.planning
        self.game, self.planning = game, game.planning
        self.supposed = game.suppose(set_in)
        self.left = list(keys)
        self.finishes = finishes
        self.played: list[str] = []
        self.lapsed: dict[str, Lapse] = {}
        """By key: why it was passed over, the first time."""

    def _newly_in_danger(self, view: View[W]) -> bool:
        def in_danger(view: View[W]) -> bool:
            return self.planning.in_danger(self.game.position(view), view.own_seat)

        return in_danger(view) and not (self.supposed and in_danger(self.supposed[0]))

    def _judge(self, view: View[W], prompt: Prompt, key: str) -> Choice | Lapse:
        if self._newly_in_danger(view):
            return Lapse.DANGER
        if not (self.supposed and (planned := self.supposed[1].choice(key))):
            return Lapse.NOT_OFFERED  # An upgrade has changed the rules since.
        unmoved = self.planning.from_here(self.game.position(view), planned)
        if not (choice := prompt.choice(key) or prompt.choice(unmoved.key)):
            return Lapse.NOT_OFFERED
        (then,) = self.game.forecasts(*self.supposed, [key])
        (now,) = self.game.forecasts(view, prompt, [choice.key])
        good = at_least_as_good(self.game, (self.supposed[0], then), (view, now))
        return choice if good else Lapse.WORSE

    def first_fit(self, view: View[W], prompt: Prompt) -> tuple[str, Choice] | None:
        """A planned key, and the choice that now stands for it."""
        for key in self.left:
            verdict = self._judge(view, prompt, key)
            if isinstance(verdict, Choice):
                return key, verdict
            if not (key in self.played and verdict is Lapse.NOT_OFFERED):  # Its foe is gone.
                self.lapsed.setdefault(key, verdict)
        return None

    def answer(self, view: View[W], prompt: Prompt) -> str | None:
        """To the seat's next question of this turn. With none, the rest is its player's."""
        position, lapsed_so_far = self.game.position(view), dict(self.lapsed)
        if self.planning.answers(position, prompt) and (fit := self.first_fit(view, prompt)):
            key, choice = fit
            if not self.planning.repeats(position, choice):
                self.left.remove(key)
            self.played.append(key)
            self.lapsed.pop(key, None)
            return choice.key
        winds_up = self.played and self.finishes and not self._newly_in_danger(view)
        if winds_up and (closing := self.planning.closing(position, prompt)):
            self.lapsed = lapsed_so_far  # The others were not needed.
            return closing.key
        return None
