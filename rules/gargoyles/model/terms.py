"""The game's vocabulary, and the effects that heroes have. Data only."""

import re
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from rules.core.packs.entries import Content, spelt

HAND_SIZE = 3
VILLAIN_HAND_SIZE = 2
MOONS_TO_DAY = 4
SKILL_TOKENS = 10
MOST_PLAYERS = 5

Count = Annotated[int, Meta(ge=1, le=30)]
Amount = Annotated[int, Meta(ge=0, le=30)]
Place = Annotated[
    str, spelt(lambda name: name.upper() if re.fullmatch(r"\w\d+", name) else name.lower())
]
"""A square, or the id of a building or figure."""


class Face(StrEnum):
    BLANK = "blank"
    HIT = "hit"
    SPECIAL = "special"


class Gait(StrEnum):
    """How an enemy gets about."""

    FLIES = "flies"
    WALKS = "walks"
    STREETS = "streets"


class Window(StrEnum):
    """What a reaction card answers."""

    ATTACKED = "attacked"
    ALLY_ATTACKED = "ally-attacked"
    HERO_ATTACKS = "hero-attacks"


class Does(StrEnum):
    # On heroes.
    HEAL = "heal"
    DRAW = "draw"
    TOKEN = "token"  # noqa: S105
    LEAP = "leap"
    """Move, paying nothing to climb."""
    # On the turn.
    ENERGY = "energy"
    BOOST = "boost"
    """Extra dice for the active hero's next attack."""
    # On the attack under way.
    STRENGTHEN = "strengthen"
    WEAKEN = "weaken"
    DAMAGE = "damage"
    BLOCK = "block"
    STUN = "stun"
    PUSH = "push"
    COUNTER = "counter"
    INTERCEPT = "intercept"
    # On whoever is about.
    JAM = "jam"
    """Stun any one minion."""
    BLAST = "blast"
    """Damage to every adjacent opponent."""
    STORM = "storm"
    """Damage to every hero."""
    MARK = "mark"
    """A token on the target, whose meaning is the scenario's."""


class Who(StrEnum):
    YOU = "you"
    ANY = "any"
    NEAR = "near"
    """You or an adjacent hero."""
    ALL = "all"


class Effect(Content, frozen=True):
    does: Does
    count: Count = 1
    who: Who = Who.YOU


class Ability(StrEnum):
    """What a simulation counts apart from the hero or card that has it."""

    SPECIAL = "special skill"
    TOKEN = "token skill"  # noqa: S105
    DAY = "Day effect"

    def of(self, owner: str) -> str:
        return f"{owner}: {self}"


class RuleSet(StrEnum):
    """The special rules of one of the book's scenarios."""

    REAWAKENING = "reawakening"
    TEMPTATION = "temptation"
    INFORMATION = "information"
    BATTLE = "battle"


class Script(StrEnum):
    """A deed that only one set of rules has."""

    COLDSTONE_AT_DAY = "coldstone-at-day"
    SPELL = "spell"
    STEAL_THE_BOOK = "steal-the-book"
    DISK_RUN = "disk-run"
    TRACTOR_BEAM = "tractor-beam"


class Prize(StrEnum):
    """What an attack can win apart from damage."""

    TURN_COLDSTONE = auto()
    DROP_GRIMORUM = auto()
    ADD_TOKEN = auto()


class Ending(StrEnum):
    VICTORY = "victory"
    HERO_FELL = "hero-fell"
    DISKS_LOST = "disks-lost"
    POLICE_FELL = "police-fell"
