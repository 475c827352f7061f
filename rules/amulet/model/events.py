"""What can happen. A `cause` is the id of a place, a tile, a potion, a card or an Oath."""

from rules.amulet.model.terms import Ending, Gem, Letter, Phase, Place, Result
from rules.amulet.model.world import Laid, Offer
from rules.core.engine.events import Event


class StoryRead(Event, frozen=True):
    story: str
    omens: tuple[str, ...]


class Drafted(Event, frozen=True):
    seat: int
    character: str


class Dawned(Event, frozen=True):
    round: int
    backs: tuple[str, ...]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class LegendCame(Event, frozen=True):
    pass


class LegendsWarning(Event, frozen=True):
    """The round before the last has begun with this many legends in the deck (AM-R61)."""

    left: int


class Moved(Event, frozen=True):
    seat: int
    origin: Place
    place: Place
    coins: int = 0
    health: int = 0
    """The toll."""


class Stranded(Event, frozen=True):
    """The player had nowhere to go."""

    seat: int


class Idled(Event, frozen=True):
    """There was no monster to fight, or no quest to work on."""

    seat: int
    place: Place


class Changed(Event, frozen=True):
    """Gains, or losses if negative."""

    seat: int
    cause: str
    coins: int = 0
    health: int = 0
    xp: int = 0


class HealingBlocked(Event, frozen=True):
    seat: int
    monster: str


class KnockedOut(Event, frozen=True):
    seat: int
    coins: int


class Repaired(Event, frozen=True):
    seat: int
    weapons: tuple[str, ...]


class Damaged(Event, frozen=True):
    seat: int
    weapons: tuple[str, ...]


class Bought(Event, frozen=True):
    seat: int
    items: tuple[str, ...]
    coins: int


class Drank(Event, frozen=True):
    seat: int
    potion: str


class GemGained(Event, frozen=True):
    seat: int
    gem: Gem
    cause: str
    given: Gem | None = None
    """What it was swapped for."""


class GemPlaced(Event, frozen=True):
    seat: int
    gem: Gem
    slot: int | None
    points: int = 0
    """Of the sections that it charged."""


class Studied(Event, frozen=True):
    seat: int
    tile: str
    xp: int
    unlocked: bool


class Banished(Event, frozen=True):
    seat: int
    monsters: tuple[str, ...]


class Engaged(Event, frozen=True):
    seat: int
    place: Place
    foe: str
    """A back, a monster or legend already seen, or the Dungeon for an unseen legend."""
    weapons: tuple[str, ...]


class Faced(Event, frozen=True):
    """A monster or legend is turned up for a fight."""

    seat: int
    monster: str


class Fought(Event, frozen=True, kw_only=True):
    """The rewards and wounds are in here, and in no event of their own; gems have theirs."""

    seat: int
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


class QuestPosted(Event, frozen=True):
    quest: str


class QuestWorked(Event, frozen=True):
    seat: int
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


class Spared(Event, frozen=True):
    seat: int
    monster: str


class Offered(Event, frozen=True):
    offer: Offer


class TradeClosed(Event, frozen=True):
    offer: Offer
    agreed: bool


class Sacrificed(Event, frozen=True):
    """The cards and tokens given up for an Oath."""

    seat: int
    items: tuple[str, ...]


class OathKept(Event, frozen=True):
    seat: int
    oath: str | None
    """None while it is secret (AM-R68)."""


class OathsShown(Event, frozen=True):
    seat: int
    oaths: tuple[str, ...]


class OmenLifted(Event, frozen=True):
    letter: Letter


class Ended(Event, frozen=True):
    ending: Ending
