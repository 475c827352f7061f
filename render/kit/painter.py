"""What a game must be able to draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from PIL.Image import Image

from render.kit.pen import Box
from render.kit.scene import Scene
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event, Record
from rules.core.engine.state import View
from rules.core.game import Game

W = TypeVar("W")
P = TypeVar("P")

PictureKind = Literal["board", "overview", "hand", "panel"]


class Mark(Struct, frozen=True):
    """Where a choice leads: the events of its preview, under the letter that the panel gives it."""

    tag: str
    events: Sequence[Event]


class Subject(Struct, Generic[W], frozen=True):
    """All that a picture may show."""

    view: View[W]
    names: Sequence[str]
    """One per seat, as the players wrote them."""
    events: Sequence[Event] = ()
    """What has just happened, as far as the viewer may know."""
    marks: Sequence[Mark] = ()
    draft: str | None = None
    choices: Sequence[Choice] = ()
    """On a panel: all that the viewer is choosing among. Those that have marks come first."""
    small: bool = False
    """The picture will be sent at half size, so a painter may save time by drawing it so."""
    pointing: Sequence[str] = ()
    """On a lesson's panel: the things to point at, which the painter has only to `locate`."""


class Turn(Struct, Generic[W], frozen=True):
    """From one public board to the next."""

    before: View[W] | None
    """None if play did not lead here, as at the set-up or after a rewind."""
    records: Sequence[Record]
    after: Subject[W]


class Painter(ABC, Generic[W, P]):
    """It runs in the drawing process, and in tests on several threads at once."""

    def __init__(self, game: Game[W, P]) -> None:
        self.game = game
        self.pack = game.pack

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.game,)

    def winners(self, subject: Subject[W]) -> Sequence[int]:
        """Nobody, until the game is over."""
        return self.game.result(subject.view.world).winners if subject.view.over else ()

    @abstractmethod
    def board(self, subject: Subject[W]) -> Image:
        """The table, as everyone sees it. Every board of one game has the same size."""

    @abstractmethod
    def hand(self, subject: Subject[W]) -> Image:
        """What the viewing seat holds."""

    def panel(self, subject: Subject[W]) -> Image:
        """What the viewing seat needs for its decision."""
        return self.board(subject)

    def locate(self, subject: Subject[W], thing: str) -> Box:
        """Where the panel shows something that the game's lesson points at."""
        raise NotImplementedError("a game that has a lesson has to locate what it points at")

    def overview(self, subject: Subject[W]) -> Image:
        """The whole table, for a game whose board shows only a part of it."""
        return self.board(subject)

    def scenes(self, before: View[W], turn: Turn[W]) -> Iterable[Scene]:
        """How the turn's events look. With none, its board is shown as a still picture."""
        return ()

    def describe(self, kind: PictureKind, subject: Subject[W]) -> str:
        """The alt text of that picture. It is called on the event loop, so it draws nothing."""
        words, view, names = self.game.words, subject.view, subject.names
        if kind == "hand":
            return " ".join(f"{part.title}: {part.text}" for part in words.hand(view, names))
        return " ".join([f"{words.headline(view)}.", *words.board(view, names)])

    def illustration(self, key: str) -> Image | None:
        """For the contact sheet: what a card shows that its text cannot, in RGBA."""
        return None


AnyPainter = Painter[Any, Any]
