"""What a game says about plans: choices that are made before their turn comes."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Generic

from rules.core.engine.choices import Choice
from rules.core.engine.events import Impact
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.engine.steps import P, Position, Step, W


class Better(Enum):
    """Which way an impact counts for the seat that chooses."""

    MORE = auto()
    LESS = auto()
    SAME = auto()
    """Any change may be for the worse."""
    EITHER = auto()
    """It does not count, or only details another impact that does."""


class Planning(ABC, Generic[W, P]):
    """The methods from `from_here` on are for a game whose turn is several actions."""

    @abstractmethod
    def early_step(self, view: View[W], seat: int) -> Step[W, P] | None:
        """The step that begins this waiting seat's next turn, if it may plan just now."""

    @abstractmethod
    def answers(self, position: Position[W, P], prompt: Prompt) -> bool:
        """Whether this is the question that a plan's choices are for."""

    @abstractmethod
    def better(self, position: Position[W, P], seat: int, impact: Impact) -> Better:
        """It is not asked about a harmful one, of which less is always better."""

    def suggests(self, choice: Choice) -> bool:
        """Whether a featured choice may go into a plan that is set with one press."""
        return True

    def from_here(self, position: Position[W, P], choice: Choice) -> Choice:
        """The same action without the move that it came with, for when that is not on offer."""
        return choice

    def repeats(self, position: Position[W, P], choice: Choice) -> bool:
        """Whether it may be played again in one turn. It must cost an action, and nothing else."""
        return False

    def in_danger(self, position: Position[W, P], seat: int) -> bool:
        """A plan stops if this has become true since it was set."""
        return False

    def opening(self, position: Position[W, P], prompt: Prompt) -> Choice | None:
        """At a question about who goes next: the answer that brings up this seat's turn."""
        return None

    def closing(self, position: Position[W, P], prompt: Prompt) -> Choice | None:
        """Once a plan has been played: the answer that winds up the turn, and spends nothing."""
        return None
