"""What a game must be able to say.

Everything is plain text, without markup: the bot escapes it whole, so neither a player's name
nor a pack's text can format a message. `names` has one name per seat.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Generic, Self, TypeVar

from msgspec import Struct

from rules.core.engine import refusals
from rules.core.engine.choices import Choice
from rules.core.engine.events import Record
from rules.core.engine.outcome import Outcome
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.refusals import BadAnswer, Reason
from rules.core.engine.state import View
from rules.core.engine.steps import Position
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import capital, listed

W = TypeVar("W")
P = TypeVar("P")
T = TypeVar("T")

Names = Sequence[str]
EVERYDAY = frozenset(
    {"back", "board", "cancel", "done", "end", "go", "hand", "help", "hint", "me", "move"}
    | {"no", "on", "pass", "play", "skip", "stop", "turn", "undo", "up", "wait", "yes"}
    | {"a", "and", "of", "the", "to"}
)
"""Typed alone, these more likely mean themselves than a name that has them in it."""
BAD_ANSWERS = {
    BadAnswer.GAME_OVER: "This game is over.",
    BadAnswer.ALREADY_ANSWERED: "That question has already been answered.",
    BadAnswer.NOT_ON_OFFER: "That is not on offer just now.",
    BadAnswer.SOMEONE_ELSES: "That decision is somebody else's.",
    BadAnswer.NOT_A_CHOICE: "That is not one of your choices.",
}


class Passage(Struct, frozen=True):
    title: str
    text: str


class CardText(Passage, frozen=True):
    name: str
    """The title may add the card's kind to this."""
    brief: str
    """The first of its lines, for a menu."""

    @classmethod
    def of(cls, title: str, name: str, *lines: str) -> Self:
        return cls(title, "\n".join(lines), name, lines[0])


class Reference(Struct, frozen=True):
    help: Sequence[Passage]
    """How to play, in one screen. The first passage is the goal."""
    cards: Mapping[str, CardText]
    """Every card, hero and place of the pack, by id."""
    terms: Mapping[str, str] = {}
    """What each of the game's words and signs means, by the singular that screens show."""


class Label(Struct, frozen=True):
    text: str
    """Short, and unlike that of any other choice of the prompt."""
    group: str = "Choose"
    """The heading under which a long list puts the choice."""
    prominent: bool = False
    """It stands apart even from a long list. At most five of a prompt's choices may."""


class Caution(Enum):
    """Why a choice is offered last, and marked."""

    USELESS = auto()
    HARMFUL = auto()


class Merit(Struct, frozen=True):
    """One way in which a choice can be better than another. More is better."""

    name: str
    """To follow "the best": "chance to win"."""
    amount: float
    is_chance: bool = False


class Phrases(Struct, frozen=True):
    """How a choice may be typed, beside its label."""

    keywords: Sequence[str] = ()
    """Phrases, the fullest first, one of which a typed move must hold to mean this choice.

    Each says what is done or spent, never a target alone. With none, it takes every word of the
    label but its numbers.
    """
    aliases: Sequence[str] = ()
    """Words that may be typed anywhere in a move, but are never enough to mean it.

    A word of the label that is given here is freed from the label's order.
    """


class PlanText(Struct, frozen=True):
    """For a game whose turn is several steps: what a plan does beyond playing one choice."""

    actions: str = ""
    """If it plays a choice for each action: which of them it may repeat."""
    closing: str = ""
    """How it winds up the turn."""


class FormText(Struct, frozen=True):
    draft: Sequence[str]
    controls: Mapping[str, Passage]
    """By name or key: the label of each row and edit, and what it would do."""
    next_steps: Sequence[str] = ()
    """For whoever is filling it in. They are left out where a finished draft is quoted."""
    folded: bool = False
    """The panel's picture shows the draft, so its text has only the next steps."""


class Words(ABC, Generic[W, P]):
    def __init__(self, pack: P) -> None:
        self.pack = pack

    def position(self, view: View[W]) -> Position[W, P]:
        return Position(view.world, self.pack)

    @cached_property
    def cards(self) -> Mapping[str, CardText]:
        return self.reference().cards

    @cached_property
    def terms(self) -> Mapping[str, str]:
        return self.reference().terms

    @abstractmethod
    def reference(self) -> Reference: ...

    @abstractmethod
    def headline(self, view: View[W]) -> str:
        """Where the game stands in time."""

    @abstractmethod
    def standings(self, view: View[W], names: Names) -> list[str]: ...

    @abstractmethod
    def board(self, view: View[W], names: Names) -> list[str]:
        """All that the board picture shows, apart from the standings."""

    @abstractmethod
    def hand(self, view: View[W], names: Names) -> list[Passage]:
        """What the viewing seat holds."""

    @abstractmethod
    def events(self, view: View[W], records: Sequence[Record], names: Names) -> list[str]:
        """All that happened, cause before effect. `records` are those that the viewer may know."""

    @abstractmethod
    def task(self, view: View[W], question: AnyQuestion, names: Names) -> str:
        """What an awaited question asks of its seats, to follow their names: "play a card"."""

    @abstractmethod
    def label(self, view: View[W], prompt: Prompt, choice: Choice, names: Names) -> Label: ...

    @abstractmethod
    def forecast(self, view: View[W], forecast: Forecast[W], names: Names) -> str:
        """What a choice will do, in one line. Its odds and amounts are the forecast's own."""

    def round_name(self, view: View[W]) -> str:
        """For history's menu: the round that is being played, or is next. No name comes back."""
        return self.headline(view)

    def details(self, view: View[W], names: Names) -> list[Passage]:
        """Whatever else is public, such as score piles and discards."""
        return []

    def in_sight(self, view: View[W]) -> list[str]:
        """The ids of the cards that this viewer may want to read, the most pressing first."""
        return []

    def highlights(self, view: View[W], records: Sequence[Record], names: Names) -> list[str]:
        """For a post: what mattered in `events`, in a few short lines."""
        return self.events(view, records, names)

    def recap(self, view: View[W], records: Sequence[Record], names: Names) -> list[list[str]]:
        """The highlights, in runs of lines that make sense without those before them."""
        return [[line] for line in self.highlights(view, records, names)]

    def ending(
        self, view: View[W], outcome: Outcome, records: Sequence[Record], names: Names
    ) -> list[str]:
        """Who won; then why, and what stood out. `records` are the whole game's."""
        winners = [names[seat] for seat in outcome.winners]
        verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
        return [verdict if winners else "Nobody wins."]

    def caution(self, view: View[W], forecast: Forecast[W]) -> Caution | None:
        return Caution.HARMFUL if forecast.harmful else None

    def merits(self, view: View[W], forecast: Forecast[W]) -> list[Merit]:
        """What a hint compares, the most telling first; the same ones for every choice."""
        return []

    def public_forecast(self, view: View[W], forecast: Forecast[W], names: Names) -> str:
        """The same line for others to read, without the seat's secrets that its choice keeps."""
        return self.forecast(view, forecast, names)

    def story(self, options: Mapping[str, str]) -> list[str]:
        """For the start of a game. A lobby with changed options shows the last paragraph."""
        return []

    def welcome(self, view: View[W], names: Names) -> list[str]:
        """For a newcomer's first panel: the goal and their hero."""
        return [self.reference().help[0].text]

    def plan(self, view: View[W]) -> PlanText:
        return PlanText()

    def fallen(self, view: View[W], seat: int) -> str:
        """For a seat whose hero is out of a running game: how it can return, or that it cannot."""
        return ""

    def question(self, view: View[W], prompt: Prompt, names: Names) -> str:
        return f"{capital(self.task(view, prompt.question, names))}."

    def situation(self, view: View[W], prompt: Prompt) -> str:
        """What to know before picking from a long list, whose entries have no room to say it."""
        return ""

    def form(self, view: View[W], prompt: Prompt, draft: str) -> FormText:
        raise NotImplementedError("a game that has a form needs words for it")

    def refusal(self, reason: Reason) -> str:
        """The reasons that all games share. A game words its own, and leaves the rest to this."""
        match reason:
            case BadAnswer():
                return BAD_ANSWERS[reason]
            case refusals.UnknownOption(key, known):
                return f"There is no option '{key}'; the options are {', '.join(known)}."
            case refusals.UnknownSetting(option, key, known):
                return f"'{key}' is not a setting of {option}; choose from {', '.join(known)}."
            case refusals.RoleUnavailable(role):
                return f"'{role}' is taken, or cannot be picked at this table."
            case refusals.WrongSeatCount(game, players, allowed):
                return f"{game} takes {allowed[0]} to {allowed[-1]} players, not {players}."
        raise NotImplementedError(f"the game's `Words.refusal` has no words for {reason!r}")

    def phrases(self, view: View[W], prompt: Prompt, choice: Choice) -> Phrases:
        return Phrases()

    def square(self, view: View[W], prompt: Prompt, name: str) -> Choice | None:
        """The choice that goes to a square typed alone, such as F4 or 2F7.

        None if no square is meant; Illegal, with the reason, if this one cannot be picked.
        """
        return None

    def spells_out(self, view: View[W], prompt: Prompt, text: str) -> bool:
        """Whether typed text is a whole answer to a form, in the notation of its drafts."""
        return False


def by_kind(table: Mapping[type, T], question: AnyQuestion) -> T:
    """The entry for the question's class, or else for its nearest base."""
    return next(table[kind] for kind in type(question).__mro__ if kind in table)


def short_names(name: str) -> list[str]:
    """Keywords for something that is picked by name: the name, and each word that stands for it."""
    words = (word for word in name.split() if word.lower() not in EVERYDAY and not word.isdigit())
    return list(dict.fromkeys([name, *words]))
