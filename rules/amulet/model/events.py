"""What can happen. A `cause` is the id of a place, a tile, a potion, a card or an Oath."""

from msgspec import Struct

from rules.amulet.model.terms import Ending, Gem, Letter, Phase, Place, Result
from rules.amulet.model.world import Laid, Offer
from rules.core.engine.events import Event, SeatEvent


class StoryRead(Event, frozen=True):
    story: str
    omens: tuple[str, ...]


class Drafted(SeatEvent, frozen=True):
    character: str


class Dawned(Event, frozen=True):
    round: int
    backs: tuple[str, ...]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class LegendCame(Event, frozen=True):
    pass


class LegendsWarning(Event, frozen=True):
    """The last round is near, and this many legends are still in the deck (AM-R61)."""

    left: int


class Moved(SeatEvent, frozen=True):
    origin: Place
    place: Place
    coins: int = 0
    health: int = 0
    """The toll."""


class Stranded(SeatEvent, frozen=True):
    """The player had nowhere to go."""


class Idled(SeatEvent, frozen=True):
    """There was no monster to fight, or no quest to work on."""

    place: Place


class Changed(SeatEvent, frozen=True):
    """Gains, or losses if negative."""

    cause: str
    coins: int = 0
    health: int = 0
    xp: int = 0


class HealingBlocked(SeatEvent, frozen=True):
    monster: str


class KnockedOut(SeatEvent, frozen=True):
    coins: int


class Repaired(SeatEvent, frozen=True):
    weapons: tuple[str, ...]


class Damaged(SeatEvent, frozen=True):
    weapons: tuple[str, ...]


class Bought(SeatEvent, frozen=True):
    items: tuple[str, ...]
    coins: int


class Claimed(SeatEvent, frozen=True):
    """A spell or a trophy that an ability gives."""

    item: str
    cause: str


class Drank(SeatEvent, frozen=True):
    potion: str


class GemGained(SeatEvent, frozen=True):
    gem: Gem
    cause: str
    given: Gem | None = None
    """What it was swapped for."""


class GemPlaced(SeatEvent, frozen=True):
    gem: Gem
    slot: int | None
    points: int = 0
    """Of the sections that it charged."""


class Studied(SeatEvent, frozen=True):
    tile: str
    xp: int
    unlocked: bool


class Banished(SeatEvent, frozen=True):
    monsters: tuple[str, ...]


class Engaged(SeatEvent, frozen=True):
    place: Place
    foe: str
    """A back, a monster or legend already seen, or the Dungeon for an unseen legend."""
    weapons: tuple[str, ...]


class Faced(SeatEvent, frozen=True):
    """A monster or legend is turned up for a fight."""

    monster: str


class SealPaid(Struct, frozen=True):
    """The price of one seal."""

    coins: int = 0
    health: int = 0
    weapon: str | None = None


class Fought(SeatEvent, frozen=True, kw_only=True):
    """The rewards and wounds are in here, and in no event of their own; gems have theirs."""

    monster: str
    laid: tuple[Laid, ...]
    result: Result
    wounds: int
    health_before: int
    health: int
    """Before any knockout refills it."""
    coins: int
    xp: int
    gems: int
    any_colour: bool = False
    """An ability lets the player choose the gems, as a legend does."""
    kept: tuple[str, ...] = ()
    """The weapons and spells that were laid, and that an ability keeps fit for use."""
    seals: tuple[SealPaid, ...] = ()
    """Their coins and health are already counted above."""


class QuestPosted(Event, frozen=True):
    quest: str


class QuestWorked(SeatEvent, frozen=True):
    quest: str
    laid: tuple[Laid, ...]
    left: int
    """The weak spots still open."""


class QuestCompleted(Event, frozen=True):
    quest: str
    laid: tuple[Laid, ...]
    seats: tuple[int, ...]
    coins: int


class QuestAbandoned(Event, frozen=True):
    quest: str


class Upgraded(Event, frozen=True):
    place: Place


class Attacked(Event, frozen=True):
    """A monster's effect begins, at Night."""

    monster: str
    again: bool = False
    """It is a recurring one, from the Village."""


class Spared(SeatEvent, frozen=True):
    monster: str


class Offered(Event, frozen=True):
    offer: Offer


class TradeClosed(Event, frozen=True):
    offer: Offer
    agreed: bool


class Sacrificed(SeatEvent, frozen=True):
    """The cards and tokens given up for an Oath."""

    items: tuple[str, ...]


class OathKept(SeatEvent, frozen=True):
    oath: str | None
    """None while it is secret (AM-R68)."""


class OathsShown(SeatEvent, frozen=True):
    oaths: tuple[str, ...]


class OmenKept(SeatEvent, frozen=True):
    """Omen A stays in play, though its goal is met."""


class OmenLifted(Event, frozen=True):
    letter: Letter


class Ended(Event, frozen=True):
    ending: Ending
