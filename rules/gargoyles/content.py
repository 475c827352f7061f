"""The shape of a Gargoyles pack."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.grid import Square
from rules.core.packs import Content, Entry, Fault, Id, Name, known, require, spelt, unique_ids
from rules.gargoyles.city import City
from rules.gargoyles.deeds import AnyDeed, Mend, Minions, Scripted, Spawn, Villain
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.scenarios.base import Scenario
from rules.gargoyles.terms import Amount, Count, Effect, Face, Gait, Spot, Window
from rules.gargoyles.world import Figure, World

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
        unique_ids(self, ("heroes", "cards", "enemies", "items", "villain_cards", "scenarios"))
        known("table.home", [self.table.home], self.city.building.values(), "building")
        known("table.lair", [self.table.lair], self.city.building.values(), "building")
        for name, hero in self.heroes.items():
            known(f"heroes.{name}.cards", hero.cards, self.cards, "hero card")
        for name, scenario in self.scenarios.items():
            self._check(name, scenario)

    def _check(self, name: str, scenario: Overview) -> None:
        where = f"scenarios.{name}"
        known(f"{where}.rules", [scenario.rules], SCENARIOS, "set of rules")
        known(f"{where}.life", scenario.life, self.enemies, "enemy")
        known(f"{where}.figures", scenario.figures, self.enemies, "enemy")
        known(f"{where}.items", scenario.items, self.items, "item")
        known(f"{where}.cards", scenario.cards, self.villain_cards, "villain card")
        self._check_layout(where, scenario)
        for deed in scenario.day:
            self._check_deed(f"{where}.day", name, deed)
        for card in scenario.cards:
            for deed in self.villain_cards[card].do:
                self._check_deed(f"villain_cards.{card}.do", name, deed)

    def _check_deed(self, where: str, scenario: str, deed: AnyDeed) -> None:
        match deed:
            case Villain(figure=kind) | Mend(figure=kind) | Minions(kind=kind) | Spawn(kind=kind):
                known(where, [kind], self.enemies, "enemy")
            case Scripted():
                lines = SCENARIOS[self.scenarios[scenario].rules].lines
                known(where, [deed.name], lines, f"line of {scenario} named")
        for place in (getattr(deed, "to", None), getattr(deed, "at", None)):
            if place is not None:
                self._check_spot(where, place, self.city.building.values(), "square or building")

    def _check_layout(self, where: str, scenario: Overview) -> None:
        in_play = [kind for kind, places in (scenario.figures | scenario.items).items() if places]
        for kind in filter(None, [*SCENARIOS[scenario.rules].needs, scenario.villain_player]):
            require(kind in in_play, f"there is no starting place for '{kind}'", where)
            # Several of a kind are numbered, and the rules would not find the one that they name.
            many = (
                self.enemies[kind].tiles if kind in scenario.figures else len(scenario.items[kind])
            )
            require(many == 1, f"there may be only one '{kind}', not {many}", where)
        for kind in SCENARIOS[scenario.rules].unhurt:
            mortal = kind in scenario.life or (kind in self.enemies and self.enemies[kind].life)
            require(not mortal, f"'{kind}' cannot be hurt here, so give it no life", where)
        taken = set()
        for kind, places in scenario.figures.items():
            enemy, at = self.enemies[kind], f"{where}.figures.{kind}"
            alive = kind in scenario.life or not enemy.villain
            require(alive, f"there is no life for '{kind}'", f"{where}.life")
            require(len(places) <= enemy.tiles, "it has more starting squares than tiles", at)
            for place in places:
                self._check_spot(at, place, (), "square")
                square = Square.named(place)
                free = square not in taken and self.city.allows(enemy.gait, square)
                require(free, f"'{kind}' cannot start on {square.name}", at)
                taken.add(square)
        holders = [kind for kind in scenario.figures if self.enemies[kind].tiles == 1]
        for kind, places in scenario.items.items():
            for place in places:
                self._check_spot(f"{where}.items.{kind}", place, holders, "square or holder")

    def _check_spot(self, where: str, name: str, others: Collection[str], what: str) -> None:
        try:
            square = Square.named(name)
        except ValueError:
            known(where, [name], others, what)
        else:
            require(name in others or square in self.city.grid, f"{name} is off the map", where)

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
