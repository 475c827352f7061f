"""The game's vocabulary."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

CARDS_IN_RING = 7
HAND_SIZE = 3
MOST_PLAYERS = 4
DAYS = 3
MOST_EXTRA_CARDS = 3
"""For one hero in a day. Every turn spends a card, so with this limit every day ends."""

Count = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=-99, le=99)]


class Kind(StrEnum):
    """The types of Dungeon card."""

    MAGIC = "magic"
    MONSTER = "monster"
    TRAP = "trap"
    TREASURE = "treasure"


class Way(StrEnum):
    CLOCKWISE = "cw"
    COUNTERCLOCKWISE = "ccw"

    @property
    def step(self) -> int:
        """Tile numbers rise clockwise."""
        return 1 if self is Way.CLOCKWISE else -1

    @property
    def opposite(self) -> "Way":
        return Way.COUNTERCLOCKWISE if self is Way.CLOCKWISE else Way.CLOCKWISE


class Arrow(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def way(self) -> Way:
        return Way.CLOCKWISE if self is Arrow.LEFT else Way.COUNTERCLOCKWISE  # AK-15


class Trigger(StrEnum):
    # On a card in the ring, for the hero who moves.
    PASS = "pass"  # noqa: S105
    LAND = "land"
    ADJACENT = "adjacent"
    # On a hero, a claimed card or the Action card being played, for whoever has it.
    JUMP = "jump"
    BESIDE = "beside"
    JUMPED = "jumped"
    CLAIM = "claim"
    DAY_END = "day-end"
    PLAY = "play"


IN_RING = frozenset({Trigger.PASS, Trigger.LAND, Trigger.ADJACENT})
BETWEEN_HEROES = frozenset({Trigger.JUMP, Trigger.BESIDE, Trigger.JUMPED})


class Who(StrEnum):
    YOU = "you"
    THEM = "them"
    """The other hero, in a trigger that involves two."""
    RIVALS = "rivals"


class Token(StrEnum):
    COIN = "coin"
    WOUND = "wound"


class Modifier(StrEnum):
    """Why something does not score as printed."""

    FLIPPED = "flipped"
    REVALUED = "revalued"
    SET = "set"
    BONUS = "bonus"
    NOT_LOWEST = "not-lowest"
    HALVED = "halved"
    SHRUGGED = "shrugged"
