"""Open questions and their answers, as seen from outside a game."""

from msgspec import Struct

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion

SUPPOSED = 0
"""The id of a supposed prompt. No real one has it, so an early choice is never taken as a move."""


class Prompt(Struct, frozen=True):
    """An open question as put to one seat. The seats asked together share an id."""

    id: int
    question: AnyQuestion
    seat: int
    blocks: bool
    """The seat is awaited: play has stopped for this, or will have to."""
    choices: tuple[Choice, ...]
    """Empty for a form."""
    default: str
    shared: bool = False
    """Other seats are asked too, and the first answer settles it."""

    def choice(self, key: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.key == key), None)


class Answer(Struct, frozen=True):
    prompt: int
    key: str
    """A choice's key, or a form's finished draft."""
