"""Questions too large for a list: the player edits a draft, and only the result is a move."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.engine.questions import C, Question
from rules.core.engine.steps import P, Position, W

MENU = 25
"""The most edits that one menu holds."""


class Edit(Struct, frozen=True):
    """One control: pressing it turns the present draft into `draft`."""

    key: str
    draft: str | None
    """None while the control cannot be used."""
    only_shows: bool = False
    """It changes what the panel shows and not the answer, so a lesson always allows it."""


class FormRow(Struct, frozen=True):
    """Up to 25 edits as a menu, or up to 5 as buttons. A form has at most four rows."""

    name: str
    edits: tuple[Edit, ...]
    menu: bool = False


class Form(Question[W, P, C]):
    """A draft is a string in the form's own notation, empty at first.

    A form supplies `rows`, and a question's `seats`, `read`, `sample` and `answer`.
    """

    def rows(self, position: Position[W, P], seat: int, draft: str) -> Sequence[FormRow]:
        raise NotImplementedError
