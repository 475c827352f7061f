"""What is counted as a game goes by, for simulations and the time bank."""

from msgspec import Struct

TURN = "turn"
"""The usual `moment` of the question that starts a seat's turn."""


class TookTurn(Struct, frozen=True):
    """A turn of the seat's own, never a reaction or a share in the party's decision."""

    seat: int


class Fell(Struct, frozen=True):
    """A hero is out of play, for good or until revived."""


Milestone = TookTurn | Fell
