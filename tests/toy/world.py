"""The toy's pack, table and events."""

from typing import TypeAlias

from msgspec import Struct

from rules.core.engine.events import Event
from rules.core.engine.steps import Position, Run
from rules.core.engine.zones import Zone
from rules.core.packs import Content, Entry, Id


def square(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def grid(columns: int, rows: int) -> dict[str, tuple[int, int]]:
    return {square(x, y): (x, y) for y in range(rows) for x in range(columns)}


class Card(Entry, frozen=True):
    copies: int
    gold: int = 0
    parries: bool = False


class Vault(Content, frozen=True):
    columns: int
    rows: int
    seams: tuple[str, ...]
    die: tuple[int, ...]
    target: int


class Chest(Content, frozen=True):
    size: int
    velvet: tuple[str, ...]
    pieces: dict[Id, int]
    """How many squares wide each piece is, in the order of packing."""


class Pack(Content, frozen=True):
    cards: dict[Id, Card]
    vault: Vault
    chest: Chest


class World(Struct):
    hands: list[Zone]
    deck: Zone
    rounds: int
    alert: bool
    round: int = 0
    leader: int = 0
    gold: int = 0
    wounds: int = 0
    worked: list[str] = []
    discards: list[str] = []
    packed: str = ""

    def seats_from(self, seat: int) -> list[int]:
        return [(seat + offset) % len(self.hands) for offset in range(len(self.hands))]


Table: TypeAlias = Position[World, Pack]
Play: TypeAlias = Run[World, Pack]


class Led(Event, frozen=True):
    seat: int


class Worked(Event, frozen=True):
    seat: int
    deed: str
    square: str


class Drew(Event, frozen=True):
    seat: int
    card: str


class Rolled(Event, frozen=True):
    face: str


class Gained(Event, frozen=True):
    gold: int


class Wounded(Event, frozen=True):
    seat: int


class Struck(Event, frozen=True):
    seat: int


class Parried(Event, frozen=True):
    seat: int
    card: str


class Voted(Event, frozen=True):
    doors: tuple[str, ...]


class Cheered(Event, frozen=True):
    seat: int


class Packed(Event, frozen=True):
    layout: str


class Showed(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


def gain(run: Play, gold: int) -> None:
    run.world.gold += gold
    run.emit(Gained(gold))


def wound(run: Play, seat: int) -> None:
    run.world.wounds += 1
    run.emit(Wounded(seat))
