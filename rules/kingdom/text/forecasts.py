"""What a choice will do, from its preview."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.engine.questions import Question
from rules.core.engine.steps import Position
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.terms import Way
from rules.kingdom.model.world import Table, World
from rules.kingdom.play.abilities import WhichFirst
from rules.kingdom.play.claiming import Exchange, Lure, MayIgnore, RingCard, WhichNext
from rules.kingdom.play.ending import Throw
from rules.kingdom.play.hands import Discard, Trade
from rules.kingdom.play.movement import Foist, Gift, MaySkip
from rules.kingdom.play.setup import PlaceHero
from rules.kingdom.play.turns import Steer
from rules.kingdom.text.cards import SYMBOLS, action_text, kind_name, lasting_text
from rules.kingdom.text.clauses import Clause, spoken
from rules.kingdom.text.impacts import STOP_SHORT, Detail, Prospects, shared

ROOM = 160
"""Characters: about four lines on a phone."""
DETAILS = (
    Detail(),
    Detail(sources=False),
    Detail(lasting=False),
    Detail(sources=False, lasting=False),
    Detail(sources=False, lasting=False, reasons=False),
    Detail(sources=False, lasting=False, reasons=False, rivals=False),
    Detail(sources=False, lasting=False, reasons=False, rivals=False, cards=False),
)
"""The fullest telling first."""
_USUAL_NAME = 6
"""Names count as this long, so that what is said never depends on what players are called."""


def _forks(forecast: Forecast[World]) -> Iterator[Forecast[World]]:
    if forecast.next_prompt:
        yield forecast
    for _, branch in forecast.branches:
        yield from _forks(branch)


def _only_orders(fork: Forecast[World]) -> bool:
    return bool(fork.next_prompt and isinstance(fork.next_prompt.question, WhichFirst | WhichNext))


class Forecaster:
    """Speaks to `seat`, who is choosing at the table `before` while play waits on `asked`."""

    def __init__(self, before: Table, asked: Question, seat: int, names: Names) -> None:
        self.before = before
        self.pack = before.pack
        self.asked = asked
        self.seat = seat
        self.names = names
        self.player = before.world.turn.seat if isinstance(asked, Steer) else seat

    def tell(self, forecast: Forecast[World]) -> str:
        if isinstance(self.asked, PlaceHero | Discard | Trade | Throw):
            return self._unscored(forecast.events)
        names = ["?" * _USUAL_NAME] * len(self.names)
        measured = Forecaster(self.before, self.asked, self.seat, names)._tellings(forecast)
        for text, sample in zip(self._tellings(forecast), measured, strict=True):
            if len(sample) <= ROOM:
                return text
        return text

    def _unscored(self, events: Sequence[Event]) -> str:
        actions = self.pack.actions
        match events[0] if events else None:
            case ev.Traded(gave=gave, took=took):
                return (
                    f"Get rank {actions[took].rank}: {action_text(actions[took])} "
                    f"Give rank {actions[gave].rank}: {action_text(actions[gave])}"
                )
            case ev.Discarded(action=action) if isinstance(self.asked, Discard):
                return f"You give up: {action_text(actions[action])}"
            case ev.HeroPlaced(tile=tile):
                world = self.before.world
                beside = (world.hero_at(world.next_tile(tile, way)) for way in Way)
                near = [self.names[seat] for seat in beside if seat is not None]
                return f"Next to {listed(near)}." if near else ""
        return "You both keep your cards." if isinstance(self.asked, Trade) else ""

    def _prospects(self, forecast: Forecast[World]) -> Prospects:
        return Prospects(self.before, forecast.endings(), self.seat, self.player, self.names)

    def _tellings(self, forecast: Forecast[World]) -> Iterator[str]:
        """Ever shorter ones."""
        whole, ways = self._prospects(forecast), []
        if forecast.next_prompt and isinstance(forecast.next_prompt.question, Steer | MaySkip):
            ways = [replace(b, events=[*forecast.events, *b.events]) for _, b in forecast.branches]
        sides = [*map(self._prospects, ways)]
        if len({tuple(side.claims()) for side in sides}) > 1:
            later = [self._later(way, side) for way, side in zip(ways, sides, strict=True)]
            for detail in DETAILS:
                each = [s.clauses(detail) + rest for s, rest in zip(sides, later, strict=True)]
                yield self._fork(forecast, whole, sides, each)
            for most, detail in product((3, 2, 1), DETAILS[-2:]):
                each = [side.clauses(detail)[:most] for side in sides]
                yield self._fork(forecast, whole, sides, each)
            return
        rest = self._later(forecast, whole)
        for detail in DETAILS:
            told = self._say(whole.clauses(detail) + rest) or "nothing changes"
            lasting = self._lasting(whole) if detail.lasting else []
            yield " ".join([f"{self._score(whole)}: {told}.", *lasting])

    def _say(self, clauses: Sequence[Clause]) -> str:
        implied = self.seat if self.player == self.seat else None
        return spoken(clauses, self.seat, self.names, implied)

    def _score(self, whole: Prospects) -> str:
        turn = self.before.world.turn
        whose = "Score" if self.player == self.seat else f"{self.names[self.player]}'s score"
        if any(ending.next_prompt for ending in whole.endings):
            return f"{whose} {whole.score} so far"
        return f"{whose} {whole.score}" + " more" * bool(turn.action and turn.seat == self.seat)

    def _fork(
        self,
        forecast: Forecast[World],
        whole: Prospects,
        sides: Sequence[Prospects],
        each: Sequence[Sequence[Clause]],
    ) -> str:
        """What is certain, then what sets the two ways apart."""
        assert forecast.next_prompt
        ask, certain = forecast.next_prompt.question, shared(each)
        if isinstance(ask, Steer):
            opening = [Clause(forecast.next_prompt.seat, "steer"), *certain]
        else:
            opening = [*certain, Clause(self.player, "reach a STOP")]
        sentences = [f"{self._score(whole)}: {self._say(opening)}."]
        for (choice, _), side, clauses in zip(forecast.branches, sides, each, strict=True):
            way = f"If {SYMBOLS[Way(choice.key)]}" if isinstance(ask, Steer) else choice.key.title()
            own = [c for c in clauses if c not in certain and c.text != STOP_SHORT]
            sentences.append(f"{way} ({side.score}): {self._say(own) or 'nothing more'}.")
        return " ".join(sentences)

    def _lasting(self, whole: Prospects) -> list[str]:
        """The score alone would hide what a claimed card goes on doing."""
        cards = [self.pack.cards[card] for card in dict.fromkeys(whole.claims())]
        return [
            f"{card.name}: {text.removeprefix('Once claimed, ')}"
            for card in cards
            if self.player == self.seat and (text := lasting_text(card))
        ]

    def _later(self, forecast: Forecast[World], whole: Prospects) -> list[Clause]:
        """The next decision that matters most, and any draw."""
        forks = sorted(_forks(forecast), key=_only_orders)
        texts = [*islice(filter(None, map(self._decision, forks)), 1)]
        texts += ["draw a card and discard one"] * whole.draws()
        return [Clause(None, f"then {text}") for text in texts]

    def _named(self, choices: Sequence[Choice]) -> str:
        """One or two cards by name, and more by their kind."""
        ids = dict.fromkeys(c.card for c in choices if isinstance(c, RingCard | Gift))
        cards = [self.pack.cards[card] for card in ids]
        if len(cards) > 2:
            return f"one of {len(cards)} {kind_name(cards[0].kind, plural=True)}"
        return listed([card.name for card in cards], "or")

    def _decision(self, fork: Forecast[World]) -> str | None:
        """Nothing for a question that a standing order may answer: its range says enough."""
        prompt, name = fork.next_prompt, self.pack.name
        assert prompt
        match ask := prompt.question:
            case Steer():
                text = "steer"
            case MaySkip():
                card = ask.card(Position(fork.after.world, self.pack)).card
                text = f"choose whether to skip {name(card)}"
            case MayIgnore():
                text = f"may pay {count(ask.cost, 'coin')} to ignore the landing"
            case Foist():
                text = f"give {self._named(prompt.choices)} to a rival"
            case Lure():
                text = f"claim {self._named(prompt.choices)} too"
            case Exchange():
                text = f"may swap {name(ask.card)}"
            case WhichFirst() | WhichNext() if ask.order is None and prompt.seat == self.seat:
                text = "choose the order"
            case _:
                return None
        implied = None if text.startswith("may") or self.player != self.seat else self.seat
        return spoken([Clause(prompt.seat, text)], self.seat, self.names, implied)
