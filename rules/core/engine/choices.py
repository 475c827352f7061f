"""The answers that a question can be given."""

from msgspec import Struct

LONGEST_KEY = 64
"""A choice's key has to fit in a control's id beside the game, seat and prompt."""


class Choice(Struct, frozen=True):
    """One legal answer. Games subclass it to carry what the answer means."""

    @property
    def key(self) -> str:
        """Names the things chosen, never a place in a list."""
        raise NotImplementedError


class Pick(Choice, frozen=True):
    """A choice that is just one name: a card, a square, yes or no."""

    name: str

    @property
    def key(self) -> str:
        return self.name
