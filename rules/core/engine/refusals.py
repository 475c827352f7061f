"""Why a move or a set-up was not accepted. `Words.refusal` puts a reason into words."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

Reason = Enum | Struct
"""A member of an enum, or a struct if the reason has particulars."""


class Refusal(Exception):
    """A reason, and the id of the rule behind it if there is one."""

    def __init__(self, reason: Reason, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule


class BadSetup(Refusal):
    """The seats or options make no legal game."""


class GameOver(Refusal):
    """There is nothing left to answer."""


class Stale(Refusal):
    """The question has been answered or withdrawn."""


class NotAsked(Refusal):
    """The question is open, but it is somebody else's."""


class Illegal(Refusal):
    """The answer is not one that the question allows."""


class BadAnswer(Enum):
    GAME_OVER = auto()
    ALREADY_ANSWERED = auto()
    NOT_ON_OFFER = auto()
    SOMEONE_ELSES = auto()
    NOT_A_CHOICE = auto()


class UnknownOption(Struct, frozen=True):
    key: str
    known: list[str]


class UnknownSetting(Struct, frozen=True):
    option: str
    key: str
    known: list[str]


class RoleUnavailable(Struct, frozen=True):
    role: str


class WrongSeatCount(Struct, frozen=True):
    game: str
    """Its title."""
    players: int
    allowed: range
    options: Mapping[str, str]
