"""What an Action card can do, as a pack writes it. play/actions.py resolves each kind."""

from rules.core.packs.entries import Content
from rules.kingdom.model.terms import Count, Kind


class Action(Content, frozen=True, tag_field="deed"):
    """What an Action card does when it is played."""


class Numbered(Action, frozen=True):
    """Its `count` is a numeral that can be raised (AK-R31)."""

    count: Count
    """The card's main number."""


class Move(Numbered, frozen=True, tag="move"):
    """Move `count` cards along an arrow, and claim the card that you land on."""

    grab: tuple[Kind, ...] = ()
    """The types of card that are also claimed in passing (AK-66)."""
    as_landed: bool = False
    """A card that is claimed in passing fires its landing ability too (AK-69)."""
    give: Kind | None = None
    """One passed card of this type goes to a rival (AK-71)."""
    redraw: bool = False
    """Afterwards, draw an Action card and discard one (AK-70)."""
    switch: bool = False
    """Change places with a hero first, and move from there."""
    bump: bool = False
    """The first hero passed is knocked back to the tile that the move began on."""


class StepTwice(Action, frozen=True, tag="step-twice"):
    """Move to the next card and claim it, then do so again (AK-63, AK-R33)."""


class Seek(Action, frozen=True, tag="seek"):
    """Move to the first card of a kind. With none in the ring, stay (AK-R15)."""

    kind: Kind
    """The type of card to move to."""


class Whirl(Action, frozen=True, tag="whirl"):
    """Claim the first card each way without moving (AK-65, AK-R35)."""


class Switch(Numbered, frozen=True, tag="switch"):
    """Change places with a hero, which fires nothing (AK-R26), and gain `count` coins."""


class Rest(Numbered, frozen=True, tag="rest"):
    """Stay, heal `count` wounds, and gain coins."""

    coins: Count
    """The coins gained."""


class Shove(Numbered, frozen=True, tag="shove"):
    """Stay, gain `count` coins, and put a rival on the next card, which they claim."""

    kind: Kind | None = None
    """The rival goes on to the first card of this type instead."""


AnyAction = Move | StepTwice | Seek | Whirl | Switch | Rest | Shove
WALKING = (Move, StepTwice, Seek)
DIRECTED = (*WALKING, Shove)


def names_rival(action: AnyAction) -> bool:
    return isinstance(action, Switch | Shove) or (isinstance(action, Move) and action.switch)
