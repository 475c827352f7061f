"""Open questions and their answers, as seen from outside a game."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from rules.core.steps import Ask

LONGEST_KEY = 64
"""A choice's key has to fit in a Discord control's id beside the game, seat and prompt."""
SUPPOSED = 0
"""The id of a supposed prompt. No real one has it, so an early choice is never taken as a move."""


class Choice(Struct, frozen=True):
    """One legal answer. Games subclass it to carry what the answer means."""

    @property
    def key(self) -> str:
        """Names the things chosen, never a position in a list."""
        raise NotImplementedError


class Pick(Choice, frozen=True):
    """A choice that is just one name: a card, a square, yes or no."""

    name: str

    @property
    def key(self) -> str:
        return self.name


class Prompt(Struct, frozen=True):
    """An open question as put to one seat. The seats asked together share an id."""

    id: int
    ask: "Ask"
    seat: int
    blocks: bool
    """The seat is awaited: play has stopped for this, or will have to."""
    choices: tuple[Choice, ...]
    """Empty for a form."""
    default: str


class Answer(Struct, frozen=True):
    prompt: int
    key: str
    """A choice's key, or a form's finished draft."""
