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
    """A face of the die."""

    BLANK = "blank"
    """It does nothing."""
    HIT = "hit"
    """It deals 1 damage."""
    SPECIAL = "special"
    """It sets off a special skill."""


class Gait(StrEnum):
    """How an enemy gets about."""

    FLIES = "flies"
    """It goes anywhere, and pays nothing to climb."""
    WALKS = "walks"
    """It pays a step to climb."""
    STREETS = "streets"
    """It never leaves the streets."""


class Window(StrEnum):
    """What a reaction card answers."""

    ATTACKED = "attacked"
    """An attack on the card's holder."""
    ALLY_ATTACKED = "ally-attacked"
    """An attack on another hero."""
    HERO_ATTACKS = "hero-attacks"
    """An attack by any hero."""


class Does(StrEnum):
    """What an effect does. Those that speak of the attack or its target need one under way, so they
    belong in a reaction or a special skill."""

    HEAL = "heal"
    """A hero regains `count` life."""
    DRAW = "draw"
    """A hero draws `count` cards."""
    TOKEN = "token"  # noqa: S105
    """A hero gains `count` skill tokens."""
    LEAP = "leap"
    """A hero moves up to `count`, paying nothing to climb."""
    ENERGY = "energy"
    """The active hero gains `count` actions."""
    BOOST = "boost"
    """The active hero's next attack this turn has `count` more dice."""
    STRENGTHEN = "strengthen"
    """The attack rolls `count` more dice."""
    WEAKEN = "weaken"
    """The attack rolls `count` fewer dice."""
    DAMAGE = "damage"
    """The attack deals `count` more damage."""
    BLOCK = "block"
    """The attack deals `count` less damage."""
    STUN = "stun"
    """The target is stunned, unless it is a villain."""
    PUSH = "push"
    """After the attack, its target is moved up to `count`."""
    COUNTER = "counter"
    """After the attack, the attacker takes `count` damage."""
    INTERCEPT = "intercept"
    """The effect's owner becomes the attack's target."""
    JAM = "jam"
    """Any one minion is stunned, wherever it is."""
    BLAST = "blast"
    """Every adjacent opponent takes `count` damage."""
    STORM = "storm"
    """Every hero takes `count` damage."""
    MARK = "mark"
    """The target gets a token, whose meaning is the scenario's."""


class Who(StrEnum):
    """Which hero gains from `heal`, `draw`, `token` or `leap`."""

    YOU = "you"
    """The effect's owner."""
    ANY = "any"
    """One hero of your choice."""
    NEAR = "near"
    """You or an adjacent hero."""
    ALL = "all"
    """Every hero."""


class Effect(Content, frozen=True):
    """One thing that a card, a skill or Day does."""

    does: Does
    """What it does."""
    count: Count = 1
    """How much of it."""
    who: Who = Who.YOU
    """For `heal`, `draw`, `token` and `leap`: which hero."""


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
    """Win Coldstone over. It needs one `coldstone`, who has no life."""
    TEMPTATION = "temptation"
    """Take the Grimorum and free the Enslaved. It needs one each of `demona`, `enslaved` and
    `grimorum`."""
    INFORMATION = "information"
    """Slide the disks home before the villains get them. It needs one `xanatos`."""
    BATTLE = "battle"
    """A player commands the villains. It needs one `xanatos`."""


class Script(StrEnum):
    """A deed that only one set of rules has."""

    COLDSTONE_AT_DAY = "coldstone-at-day"
    """In `reawakening`: Coldstone activates, or turns hostile again."""
    SPELL = "spell"
    """In `temptation`: Demona casts her next spell."""
    STEAL_THE_BOOK = "steal-the-book"
    """In `temptation`: Demona takes the Grimorum back."""
    DISK_RUN = "disk-run"
    """In `information`: Xanatos moves `count` toward a disk, and slides it."""
    TRACTOR_BEAM = "tractor-beam"
    """In `information`: a disk slides `count` toward the Eyrie."""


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
