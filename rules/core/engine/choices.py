"""The answers that a question can be given."""

from msgspec import Struct
from msgspec.structs import astuple

LONGEST_KEY = 64
"""A choice's key has to fit in a control's id beside the game, seat and prompt."""


class Choice(Struct, frozen=True, gc=False):
    """One legal answer. Games subclass it to carry what the answer means."""

    @property
    def key(self) -> str:
        """Names the things chosen, never a place in a list. By default it is the fields set."""
        return ":".join(str(part) for part in astuple(self) if part is not None)


class Pick(Choice, frozen=True):
    """A choice that is just one name: a card, a square, yes or no."""

    name: str

    @property
    def key(self) -> str:
        return self.name
