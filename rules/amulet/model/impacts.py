"""What a choice can come to for the seat that makes it. An amount is 1, unless it is described."""

from enum import StrEnum, auto
from typing import ClassVar

from rules.amulet.model.terms import Gem, Service
from rules.core.engine.events import Impact


class Unit(StrEnum):
    COINS = auto()
    HEALTH = auto()
    XP = auto()
    POWER = auto()


class Origin(StrEnum):
    ACTION = auto()
    TOLL = auto()
    CURSE = auto()
    KNOCKOUT = auto()
    QUEST = auto()


class Gain(Impact, frozen=True):
    """So much, or a loss if negative."""

    unit: Unit
    origin: Origin = Origin.ACTION


class Gems(Impact, frozen=True):
    """So many, of the player's choice if there is no colour."""

    gem: Gem | None


class Charges(Impact, frozen=True):
    """This gem would score so much Power."""

    gem: Gem


class Nears(Impact, frozen=True):
    """With this gem slotted, the nearest section would lack so many more."""

    gem: Gem
    slot: int
    points: int
    """The section's; none if the slot borders on no section."""


class Danger(StrEnum):
    LOSES_GAME = auto()
    ABANDONS_ESTATE = auto()
    KNOCKOUT = auto()
    NO_TROPHY = auto()
    TOO_FEW_SQUARES = auto()
    USELESS_POTION = auto()
    NO_SPELLS = auto()
    NO_FOE = auto()
    NO_QUEST = auto()
    NO_QUEST_WEAPON = auto()


class Harmful(Impact, frozen=True):
    harmful: ClassVar = True

    danger: Danger


class Aspect(StrEnum):
    WINS_GAME = auto()
    AVERTS_KNOCKOUT = auto()
    CLEARS_ESTATE = auto()
    LEGEND_TO_SEEK = auto()
    MISS_LOSES = auto()
    GEM_TO_SWAP = auto()
    KEEPS_TROPHY = auto()
    GEM_TO_BUY = auto()
    """For so many coins."""
    HEALS_FULLY = auto()
    HEALING_BLOCKED = auto()
    SOLD_OUT = auto()
    REPAIRS = auto()
    """So many weapons."""
    XP_LACKING = auto()
    """So much, on the tile that is studied."""


class Brings(Impact, frozen=True):
    aspect: Aspect


class FewWeapons(Impact, frozen=True):
    harmful: ClassVar = True

    ready: int


class Foe(Impact, frozen=True):
    """So many of these are there to fight."""

    level: int
    gem: Gem
    points: int
    face: str | None


class Helper(Impact, frozen=True):
    ally: str


class LegendWaits(Impact, frozen=True):
    least: int
    most: int
    """The Power of the legends that it may be."""


class QuestOpen(Impact, frozen=True):
    """So many of its weak spots are left."""

    quest: str


class Banishes(Impact, frozen=True):
    """So many of these monsters' gems may be taken."""

    gems: tuple[Gem, ...]


class OnSale(Impact, frozen=True):
    lowest_price: int


class ForHire(Impact, frozen=True):
    services: tuple[Service, ...]
    discount: int
    free_repair: bool


class OathHere(Impact, frozen=True):
    """The player holds it, perhaps in secret."""

    oath: str
    payable: bool
