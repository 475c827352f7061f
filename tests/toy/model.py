"""The toy's pack, its world, what can happen in it, and what a move can come to."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.engine.events import Event, Impact
from rules.core.engine.zones import Zone
from rules.core.packs.entries import BasePack, Content, Entry, Id

Number = Annotated[int, Meta(ge=0, le=20)]


class Card(Entry, frozen=True):
    copies: Number
    gold: Number = 0
    parries: bool = False


class Vault(Content, frozen=True):
    columns: Annotated[int, Meta(ge=1, le=8)]
    rows: Number
    seams: tuple[str, ...]
    die: tuple[Number, ...]
    target: Number
    chest: dict[Id, Number]
    """The gold for packing each of the chest's trays."""

    @property
    def squares(self) -> list[str]:
        return [f"{'abcdefgh'[x]}{y + 1}" for y in range(self.rows) for x in range(self.columns)]


class Pack(BasePack, frozen=True):
    cards: dict[Id, Card]
    vault: Vault


class World(Struct):
    hands: list[Zone]
    deck: Zone
    rounds: int
    round: int = 0
    leader: int = 0
    gold: int = 0
    wounds: int = 0
    worked: list[str] = []
    discards: list[str] = []

    def seats_from(self, seat: int) -> list[int]:
        return [(seat + offset) % len(self.hands) for offset in range(len(self.hands))]


class Acted(Event, frozen=True):
    seat: int
    key: str
    """The answer given: "lead", "cheer", a job, a parrying card or the trays packed."""


class Drew(Event, frozen=True):
    seat: int
    card: str


class Gained(Event, frozen=True):
    gold: int
    wounds: int


class Struck(Event, frozen=True):
    seat: int


class Voted(Event, frozen=True):
    doors: tuple[str, ...]


class Gold(Impact, frozen=True):
    pass
