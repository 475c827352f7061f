"""What an Action card can do, as a pack writes it. play/actions.py resolves each kind."""

from rules.core.packs.entries import Content
from rules.kingdom.model.terms import Count, Kind


class Action(Content, frozen=True, tag_field="deed"):
    pass


class Numbered(Action, frozen=True):
    """Its `count` is a numeral that can be raised (AK-R31)."""

    count: Count


class Move(Numbered, frozen=True, tag="move"):
    grab: tuple[Kind, ...] = ()
    as_landed: bool = False
    give: Kind | None = None
    redraw: bool = False
    switch: bool = False
    """Change places with a hero first, and move from there."""
    bump: bool = False
    """The first hero passed is knocked back to the tile that the move began on."""


class StepTwice(Action, frozen=True, tag="step-twice"):
    """AK-63, AK-R33"""


class Seek(Action, frozen=True, tag="seek"):
    """Move to the first card of a kind. With none in the ring, stay (AK-R15)."""

    kind: Kind


class Whirl(Action, frozen=True, tag="whirl"):
    """Claim the first card each way without moving (AK-65, AK-R35)."""


class Switch(Numbered, frozen=True, tag="switch"):
    """Change places with a hero, which fires nothing (AK-R26), and gain coins."""


class Rest(Numbered, frozen=True, tag="rest"):
    """Stay, heal, and gain coins."""

    coins: Count


class Shove(Numbered, frozen=True, tag="shove"):
    """Stay, put a rival on the next card (of a kind), which they claim, and gain coins."""

    kind: Kind | None = None


AnyAction = Move | StepTwice | Seek | Whirl | Switch | Rest | Shove
WALKING = (Move, StepTwice, Seek)
DIRECTED = (*WALKING, Shove)


def names_rival(action: AnyAction) -> bool:
    return isinstance(action, Switch | Shove) or (isinstance(action, Move) and action.switch)
