"""What can happen. Models are named by their tags."""

from enum import StrEnum

from rules.core.engine.events import Event, SeatEvent
from rules.dungeon.model.terms import Deck, Find, Status


class DungeonBuilt(Event, frozen=True):
    pass


class ConsulBegan(Event, frozen=True):
    disturbed: int


class HeroesBegan(Event, frozen=True):
    round: int


class PairChosen(Event, frozen=True):
    seats: tuple[int, ...]


class ModelEvent(Event, frozen=True):
    """Something that one model did or suffered."""

    model: str


class Activated(ModelEvent, frozen=True):
    pass


class Waited(ModelEvent, frozen=True):
    """It ended its activation having done nothing."""


class Moved(ModelEvent, frozen=True):
    path: tuple[int, ...]
    """Anchors, from where it stood."""
    forced: bool = False
    willing: bool = False
    """It is forced only in that it takes no movement points."""


class Used(ModelEvent, frozen=True):
    action: str
    """A monster's Basic Attack is told as Melee Attack."""
    targets: tuple[str, ...] = ()
    area: tuple[int, ...] = ()
    owner: int | None = None
    """The seat whose potion it is."""


class Purpose(StrEnum):
    OFFENSE = "offense"
    DEFENSE = "defense"
    TEST = "test"


class Rolled(ModelEvent, frozen=True):
    purpose: Purpose
    dice: tuple[str, ...]
    """Each as its colour's letter and its face, after any reroll; a dropped one is left out."""
    stars: int
    needed: int
    """The fewest stars that succeed, against at least one target."""
    action: str
    foe: str = ""
    """The attacker, in a defense roll."""
    again: bool = False
    """It takes the place of the model's last roll."""
    rerolled: tuple[int, ...] = ()
    """The places in `dice` of those that have been rolled twice."""

    @property
    def won(self) -> bool:
        return self.stars >= self.needed


class Hit(ModelEvent, frozen=True):
    """An action has got past the model's defense, or has met none."""


class Wounded(ModelEvent, frozen=True):
    wounds: int
    cause: str
    """A tag, a trap's card, Fire, Backlash or Spawn."""
    instead_of: str | None = None
    """The elite that an expendable minion took it for."""


class Healed(ModelEvent, frozen=True):
    wounds: int = 0
    statuses: tuple[Status, ...] = ()


class Fed(ModelEvent, frozen=True):
    minion: str


class Invaded(ModelEvent, frozen=True):
    """It left the map for a Hero's card."""

    hero: str


class Swatted(Event, frozen=True):
    invader: str


class Rested(ModelEvent, frozen=True):
    """It ended its activation where a blessing heals."""

    terrain: str


class Afflicted(ModelEvent, frozen=True):
    status: Status


class Bound(ModelEvent, frozen=True):
    """It cannot move in its next activation."""


class Plundered(ModelEvent, frozen=True):
    """A hit on it has earned loot."""


class Borrowed(ModelEvent, frozen=True):
    card: str


class StoodUp(ModelEvent, frozen=True):
    pass


class Destroyed(ModelEvent, frozen=True):
    kind: str
    at: int


class Shifted(ModelEvent, frozen=True):
    kind: str


class FormKept(ModelEvent, frozen=True):
    """It could have changed form."""


class WrathGained(SeatEvent, frozen=True):
    source: int | None
    """The seat that it was taken from, if not the supply."""


class PotionGained(SeatEvent, frozen=True):
    pass


class PotionRefused(Event, frozen=True):
    owner: int
    seat: int


class Explored(Event, frozen=True):
    tile: int
    card: str


class Rewarded(Event, frozen=True):
    """An explore card has stopped waiting."""

    card: str


class TrapFired(Event, frozen=True):
    trap: str
    card: str
    targets: tuple[str, ...]


class TrapDisarmed(Event, frozen=True):
    trap: str
    card: str


class Spawned(Event, frozen=True):
    models: tuple[str, ...]
    point: str | None = None


class Dropped(Event, frozen=True):
    find: Find
    at: int


class Scavenged(Event, frozen=True):
    find: Find


class Drew(Event, frozen=True):
    """Into the backpack."""

    cards: tuple[str, ...]


class LeftUndrawn(Event, frozen=True):
    deck: Deck
    cards: int


class GearRefused(SeatEvent, frozen=True):
    card: str
    """It would have replaced something of that Hero's."""


class Equipped(SeatEvent, frozen=True):
    card: str
    """Equipment, or a pet."""


class Discarded(Event, frozen=True):
    cards: tuple[str, ...]
    seat: int | None = None
    """Who was made to."""


class LootKept(Event, frozen=True):
    """A share-out changed nothing."""


class CoinSpent(SeatEvent, frozen=True):
    revived: bool


class CoinsKept(SeatEvent, frozen=True):
    """Although a Hero was badly hurt."""


class CommandDrawn(Event, frozen=True):
    card: str


class MightRose(Event, frozen=True):
    step: int
    status: Status | None = None


class Ended(Event, frozen=True):
    won: bool
