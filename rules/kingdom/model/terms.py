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
    """A Magic card, shown in purple."""
    MONSTER = "monster"
    """A Monster, shown in red."""
    TRAP = "trap"
    """A Trap, shown in blue."""
    TREASURE = "treasure"
    """A Treasure, shown in gold."""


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
    """A direction that is printed on an Action card (AK-15)."""

    LEFT = "left"
    """Clockwise, with the tile numbers."""
    RIGHT = "right"
    """Counterclockwise, against the tile numbers."""

    @property
    def way(self) -> Way:
        return Way.CLOCKWISE if self is Arrow.LEFT else Way.COUNTERCLOCKWISE  # AK-15


class Trigger(StrEnum):
    """What sets an ability off. The first three are for a card in the ring. The rest are for a
    hero, a claimed card or the Action card being played."""

    PASS = "pass"  # noqa: S105
    """You move off this card without having landed on it (AK-23)."""
    LAND = "land"
    """Your move ends on this card (AK-24)."""
    ADJACENT = "adjacent"
    """Your move ends next to this card (AK-25)."""
    JUMP = "jump"
    """You pass another hero."""
    BESIDE = "beside"
    """Your move ends next to another hero."""
    JUMPED = "jumped"
    """Another hero passes you."""
    CLAIM = "claim"
    """You claim a card."""
    DAY_END = "day-end"
    """A day ends."""
    PLAY = "play"
    """You have done all else that this Action card says. It takes no second trigger."""


IN_RING = frozenset({Trigger.PASS, Trigger.LAND, Trigger.ADJACENT})
BETWEEN_HEROES = frozenset({Trigger.JUMP, Trigger.BESIDE, Trigger.JUMPED})
OUT_OF_TURN = frozenset({Trigger.JUMPED, Trigger.DAY_END})


class Who(StrEnum):
    """Whom an effect befalls."""

    YOU = "you"
    """The hero who meets the card in the ring, or who has the ability."""
    THEM = "them"
    """The other hero, with `jump`, `beside` or `jumped`."""
    RIVALS = "rivals"
    """Every hero but you."""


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
