"""The shape of a Gargoyles pack."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.packs import Content, Entry, Fault, Id, Name, require, spelt
from rules.gargoyles.model import pack as checks
from rules.gargoyles.model.city import City
from rules.gargoyles.model.terms import Amount, Count, Effect, Face, Gait, Spot, Window
from rules.gargoyles.model.world import Figure, World
from rules.gargoyles.play.villain_cards import AnyDeed
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.scenarios.base import Scenario

MOST_PLAYERS = 5
LARGEST_MAP = 16
"""Squares each way. More could not be told apart on a phone."""


class Building(Content, frozen=True):
    name: Name
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z", description="one letter")]


class TableSetup(Content, frozen=True):
    die: Annotated[tuple[Face, ...], Meta(min_length=1)]
    rows: Annotated[tuple[Annotated[str, spelt(str.upper)], ...], Meta(min_length=1)]
    home: Id
    """The police building."""
    lair: Id
    """The Eyrie building."""


class Shield(Entry, frozen=True, kw_only=True):
    """A hero."""

    life: Count
    actions: Count
    move: Count
    glide: Amount
    strength: Count
    range: Count = 1
    special: Effect
    token: Effect
    day: tuple[Effect, ...]
    cards: dict[Id, Count]


class PrintedAttack(Content, frozen=True):
    strength: Count
    range: Count = 1
    times: Count = 1
    from_roof: Amount = 0
    """Extra strength if the card is played on a building."""
    stun: bool = False
    special: tuple[Effect, ...] = ()


class Reaction(Content, frozen=True):
    on: tuple[Window, ...]
    do: tuple[Effect, ...]
    within: Count | None = None
    """How near the attack's target has to be."""


class HeroCard(Entry, frozen=True, kw_only=True):
    cost: Amount = 0
    move: Amount = 0
    soar: bool = False
    """Its move pays nothing to climb."""
    attack: PrintedAttack | None = None
    effects: tuple[Effect, ...] = ()
    reaction: Reaction | None = None

    def __post_init__(self) -> None:
        problem = "a reaction is free, and any other card costs 1 or more"
        require(bool(self.reaction) != bool(self.cost), problem, "cost")


class Enemy(Entry, frozen=True, kw_only=True):
    gait: Gait
    villain: bool = False
    """Its life is the scenario's, its moves are its cards', and it cannot be stunned."""
    tiles: Count = 1
    life: Amount = 0
    """0 if it cannot be hurt."""
    move: Amount = 0
    strength: Amount = 0
    range: Count = 1


class ItemFace(Entry, frozen=True, kw_only=True):
    portable: bool = True
    energy: Amount = 0
    hand: Amount = 0


class VillainCard(Entry, frozen=True, kw_only=True):
    do: tuple[AnyDeed, ...]
    moon: bool = False


class Overview(Entry, frozen=True, kw_only=True):
    rules: Id
    """The module of special rules."""
    story: Annotated[str, Meta(max_length=600)]
    life: dict[Id, Count]
    figures: dict[Id, tuple[Spot, ...]]
    items: dict[Id, tuple[Spot, ...]] = field(default_factory=dict)
    """Each on a square, or held by the figure so named."""
    cards: dict[Id, Count]
    day: tuple[AnyDeed, ...]
    villain_player: Id | None = None


class Pack(Content, frozen=True, dict=True):
    table: TableSetup
    buildings: dict[Id, Building]
    heroes: Annotated[dict[Id, Shield], Meta(min_length=MOST_PLAYERS)]
    cards: dict[Id, HeroCard]
    enemies: dict[Id, Enemy]
    items: dict[Id, ItemFace]
    villain_cards: dict[Id, VillainCard]
    scenarios: Annotated[dict[Id, Overview], Meta(min_length=1)]

    def __post_init__(self) -> None:
        checks.check_consistent(self)

    def check_playable(self) -> None:
        checks.check_playable(self)

    @cached_property
    def city(self) -> City:
        letters = {building.letter: name for name, building in self.buildings.items()}
        require(len(letters) == len(self.buildings), "two have the same letter", "buildings")
        longest = max(len(self.table.rows), *(len(row.split()) for row in self.table.rows))
        problem = f"the map may have {LARGEST_MAP} rows and columns at most"
        require(longest <= LARGEST_MAP, problem, "table.rows")
        try:
            return City(self.table.rows, letters)
        except ValueError as error:
            raise Fault("table.rows", str(error)) from error

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {
            **self.scenarios,
            **self.heroes,
            **self.cards,
            **self.enemies,
            **self.items,
            **self.villain_cards,
        }

    def name(self, thing: str) -> str:
        """Of an entry, a building, or a numbered figure or item."""
        if thing in self.entries:
            return self.entries[thing].name
        if thing in self.buildings:
            return self.buildings[thing].name
        kind, _, number = thing.rpartition("-")
        return f"{self.entries[kind].name} {number}"

    def rules(self, world: World) -> Scenario:
        return SCENARIOS[self.scenarios[world.scenario].rules]

    def full_life(self, world: World, figure: Figure) -> int:
        if figure.seat is not None:
            return self.heroes[figure.kind].life
        return self.scenarios[world.scenario].life.get(figure.kind, self.enemies[figure.kind].life)
