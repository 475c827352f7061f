"""Questions too large for a list: the player edits a draft, and only the result is a move."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rules.core.chance import Chance
from rules.core.prompts import Choice
from rules.core.steps import Ask

SAMPLES = 24
MENU = 25
"""The most edits that one menu holds."""


class Edit(Struct, frozen=True):
    """One control: pressing it turns the present draft into `draft`."""

    key: str
    draft: str | None
    """None while the control cannot be used."""


class Row(Struct, frozen=True):
    """Up to 25 edits as a menu, or up to 5 as buttons. A form has at most four rows."""

    name: str
    edits: tuple[Edit, ...]
    menu: bool = False


class Form(Ask):
    """A draft is a string in the form's own notation, empty at first."""

    def rows(self, scene: Any, seat: int, draft: str) -> Sequence[Row]:
        raise NotImplementedError

    def read(self, scene: Any, seat: int, key: str) -> Choice:
        """What the draft means as an answer. Raises Illegal if it cannot be handed in."""
        raise NotImplementedError

    def sample(self, scene: Any, seat: int, chance: Chance) -> str:
        """Some legal finished draft, for defaults and for random and computer play."""
        raise NotImplementedError

    def candidates(self, scene: Any, seat: int, chance: Chance) -> Sequence[str]:
        """The finished drafts that a computer player weighs."""
        return [self.sample(scene, seat, chance) for _ in range(SAMPLES)]

    def choices(self, scene: Any, seat: int) -> Sequence[Choice]:
        return ()
