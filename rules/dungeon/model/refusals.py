"""Why a share-out, or a square typed alone, is refused."""

from enum import Enum, auto

from msgspec import Struct


class BadDraft(Enum):
    UNREADABLE = auto()


class CurseUnworn(Struct, frozen=True):
    card: str


class NoSuchSquare(Struct, frozen=True):
    square: str
    tiles: int


class AmbiguousSquare(Struct, frozen=True):
    meanings: list[str]
    """The names of the squares, and of any chest, that it could be."""


class Barred(Enum):
    ALREADY_THERE = auto()
    OCCUPIED = auto()
    STRUCTURE = auto()
    CHASM = auto()
    NOT_OFFERED = auto()
    KNOCKED_DOWN = auto()
    NO_ROOM = auto()
    TOO_FAR = auto()


class BadSquare(Struct, frozen=True):
    why: Barred
    square: str
    occupant: str = ""
    movement: int = 0
