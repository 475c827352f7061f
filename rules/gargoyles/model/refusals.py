"""The reasons for a refusal that only this game has."""

from msgspec import Struct

from rules.core.geometry.grid import Square


class NoVillainPlayer(Struct, frozen=True):
    villain: str
    scenario: str


class VillainSharesPlayer(Struct, frozen=True):
    villain: str


class NoSuchSquare(Struct, frozen=True):
    name: str


class Occupied(Struct, frozen=True):
    square: Square
    figure: str | None
    """None if it is the very hero who is to move."""


class OutOfReach(Struct, frozen=True):
    square: Square
    cost: int | None
    """In actions, if those would get the hero there."""
    actions_left: int
