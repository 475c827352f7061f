"""What a game must be able to say.

Everything is plain text, without markup: the bot escapes it whole, so neither a player's name
nor a pack's text can format a message. `names` has one name per seat.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.events import Event
from rules.core.previews import Preview
from rules.core.prompts import Choice, Prompt
from rules.core.run import Scene
from rules.core.state import View
from rules.core.steps import Ask

W = TypeVar("W")
P = TypeVar("P")

Names = Sequence[str]
WARNING = "⚠️"
"""Opens the preview of a choice that a player would probably regret."""
EVERYDAY = frozenset(
    {"back", "board", "cancel", "done", "end", "go", "hand", "help", "hint", "me", "move"}
    | {"no", "on", "pass", "play", "skip", "stop", "turn", "undo", "up", "wait", "yes"}
    | {"a", "and", "of", "the", "to"}
)
"""Typed alone, these more likely mean themselves than a name that has them in it."""


class Passage(Struct, frozen=True):
    title: str
    text: str


class Words(ABC, Generic[W, P]):
    def __init__(self, pack: P) -> None:
        self.pack = pack

    def scene(self, view: View[W]) -> Scene[W, P]:
        return Scene(view.world, self.pack)

    @abstractmethod
    def help(self) -> list[Passage]:
        """How to play, in one screen."""

    @abstractmethod
    def story(self, options: Mapping[str, str]) -> list[str]:
        """A few lines for the lobby."""

    @abstractmethod
    def cards(self) -> Mapping[str, Passage]:
        """Every card, hero and place of the pack, by id."""

    @abstractmethod
    def in_sight(self, view: View[W]) -> list[str]:
        """The ids of the cards that this viewer may want to read, the most pressing first."""

    @abstractmethod
    def welcome(self, view: View[W], names: Names) -> list[str]:
        """For a newcomer's first panel: the goal and their hero."""

    @abstractmethod
    def headline(self, view: View[W]) -> str:
        """Where the game stands in time."""

    @abstractmethod
    def events(self, view: View[W], events: Sequence[Event], names: Names) -> list[str]:
        """What happened, in a few lines, told to the viewer of `view`."""

    @abstractmethod
    def standings(self, view: View[W], names: Names) -> list[str]: ...

    @abstractmethod
    def board(self, view: View[W], names: Names) -> list[str]:
        """All that the board picture shows, apart from the standings."""

    def sketch(self, view: View[W], names: Names) -> list[str]:
        """The board in under 1,000 characters, for the picture's alt text."""
        return self.board(view, names)

    @abstractmethod
    def hand(self, view: View[W], names: Names) -> list[Passage]:
        """What the viewing seat holds."""

    @abstractmethod
    def details(self, view: View[W], names: Names) -> list[Passage]:
        """Whatever else is public, such as score piles and discards."""

    @abstractmethod
    def waiting(self, view: View[W], names: Names) -> str:
        """What the awaited seats have to do, to follow their names: "play a card"."""

    def overlapping(self, view: View[W], ask: Ask, names: Names) -> str:
        """Like `waiting`, for a pressing question that was set aside, and whom it holds up."""
        return self.waiting(view, names)

    @abstractmethod
    def question(self, view: View[W], prompt: Prompt, names: Names) -> str: ...

    @abstractmethod
    def choice(self, view: View[W], prompt: Prompt, choice: Choice, names: Names) -> str:
        """A short label, unlike that of any other choice of the prompt."""

    @abstractmethod
    def foreseen(self, view: View[W], preview: Preview[W], names: Names) -> str:
        """What a choice will do, in one line."""

    def situation(self, view: View[W], prompt: Prompt) -> str:
        """What to know before picking from a long list, whose buttons have no room to say it."""
        return ""

    def purpose(self, prompt: Prompt, choice: Choice) -> str:
        """The heading under which a long list groups this choice."""
        return "Choose"

    def prominent(self, prompt: Prompt, choice: Choice) -> bool:
        """Whether it gets a button even in a long list. At most five may."""
        return False

    def aliases(self, prompt: Prompt, choice: Choice) -> Sequence[str]:
        """Words that may be typed anywhere in a move, but are never enough to mean it.

        A word of the label that is given here is freed from the label's order.
        """
        return ()

    def keywords(self, view: View[W], prompt: Prompt, choice: Choice) -> Sequence[str]:
        """Phrases, the fullest first, one of which a typed move must hold to mean this choice.

        Each says what is done or spent, never a target alone. With none, it takes every word of
        the label but its numbers.
        """
        return ()

    def square(self, view: View[W], prompt: Prompt, name: str) -> Choice | None:
        """The choice that goes to a square typed alone, such as F4 or 2F7.

        None if no square is meant; Illegal, with the reason, if this one cannot be picked.
        """
        return None

    def spells_out(self, view: View[W], prompt: Prompt, text: str) -> bool:
        """Whether typed text is a whole answer to a form, in the notation of its drafts."""
        return False

    def controls(self, view: View[W], prompt: Prompt, draft: str) -> Mapping[str, Passage]:
        """By name or key: the label of each row and edit of a form, and what it would do."""
        return {}

    def draft(self, view: View[W], prompt: Prompt, draft: str) -> list[str]:
        """A form's draft, in words."""
        return [draft]


def short_names(name: str) -> list[str]:
    """Keywords for something that is picked by name: the name, and each word that stands for it."""
    words = (word for word in name.split() if word.lower() not in EVERYDAY and not word.isdigit())
    return list(dict.fromkeys([name, *words]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def count(number: int, noun: str) -> str:
    return f"{points(number)} {noun}" if abs(number) == 1 else f"{points(number)} {noun}s"


def repeated(text: str, times: int) -> str:
    return f"{text} ×{times}" if times > 1 else text


def percent(chance: float) -> str:
    """Only a certainty reads as 0 or 100."""
    rounded = round(100 * chance)
    return f"{rounded if abs(chance - round(chance)) < 1e-9 else min(99, max(1, rounded))}%"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def points(number: int) -> str:
    return str(number).replace("-", "−")


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)
