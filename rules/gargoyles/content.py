"""The shape of a Gargoyles pack."""

from collections.abc import Container, Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.grid import Square
from rules.core.packs import Content, Entry, Id, Name
from rules.gargoyles.city import City
from rules.gargoyles.deeds import AnyDeed, Mend, Minions, Scripted, Spawn, Villain
from rules.gargoyles.scenarios import SCENARIOS
from rules.gargoyles.scenarios.base import Scenario
from rules.gargoyles.terms import Amount, Count, Effect, Face, Gait, Window
from rules.gargoyles.world import Figure, World

MOST_PLAYERS = 5


class Building(Content, frozen=True):
    name: Name
    letter: Annotated[str, Meta(pattern=r"^[A-Z]\Z")]


class TableSetup(Content, frozen=True):
    die: Annotated[tuple[Face, ...], Meta(min_length=1)]
    rows: Annotated[tuple[str, ...], Meta(min_length=1)]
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
        if bool(self.reaction) == bool(self.cost):
            raise ValueError(f"{self.name}: a reaction is free, and any other card costs 1 or more")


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
    figures: dict[Id, tuple[str, ...]]
    items: dict[Id, tuple[str, ...]] = field(default_factory=dict)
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
        ids = [name for section in self._sections() for name in section]
        if twice := sorted({name for name in ids if ids.count(name) > 1}):
            raise ValueError(f"the id '{twice[0]}' is used for two different things")
        _known("table", (self.table.home, self.table.lair), self.city.building.values(), "building")
        for name, hero in self.heroes.items():
            _known(f"heroes.{name}", hero.cards, self.cards, "hero card")
        for name, scenario in self.scenarios.items():
            self._check(f"scenarios.{name}", scenario)

    def _check(self, where: str, scenario: Overview) -> None:
        _known(where, [scenario.rules], SCENARIOS, "set of rules")
        _known(where, [*scenario.life, *scenario.figures], self.enemies, "enemy")
        _known(where, scenario.items, self.items, "item")
        _known(where, scenario.cards, self.villain_cards, "villain card")
        self._check_layout(where, scenario)
        for deed in (*scenario.day, *(d for c in scenario.cards for d in self.villain_cards[c].do)):
            match deed:
                case (
                    Villain(figure=kind) | Mend(figure=kind) | Minions(kind=kind) | Spawn(kind=kind)
                ):
                    _known(where, [kind], self.enemies, "enemy")
                case Scripted():
                    _known(where, [deed.name], SCENARIOS[scenario.rules].lines, "scenario line")
            for place in filter(None, [getattr(deed, "to", None), getattr(deed, "at", None)]):
                if place not in self.city.building.values():
                    self._square(where, place)

    def _check_layout(self, where: str, scenario: Overview) -> None:
        in_play = [kind for kind, places in (scenario.figures | scenario.items).items() if places]
        needed = [*SCENARIOS[scenario.rules].needs, *filter(None, [scenario.villain_player])]
        _known(where, needed, in_play, "starting place for")
        taken = set()
        for kind, places in scenario.figures.items():
            enemy = self.enemies[kind]
            if enemy.villain:
                _known(where, [kind], scenario.life, "life for")
            if len(places) > enemy.tiles:
                raise ValueError(f"{where}: '{kind}' has more starting squares than tiles")
            for square in (self._square(where, place) for place in places):
                if square in taken or not self.city.allows(enemy.gait, square):
                    raise ValueError(f"{where}: '{kind}' cannot start on {square.name}")
                taken.add(square)
        holders = [kind for kind in scenario.figures if self.enemies[kind].tiles == 1]
        for place in (p for places in scenario.items.values() for p in places if p not in holders):
            self._square(where, place)

    def _square(self, where: str, name: str) -> Square:
        try:
            square = Square.named(name)
        except ValueError as error:
            raise ValueError(f"{where}: {error}") from error
        if square not in self.city.grid:
            raise ValueError(f"{where}: {name} is off the map")
        return square

    def _sections(self) -> tuple[Iterable[str], ...]:
        return self.heroes, self.cards, self.enemies, self.items, self.villain_cards, self.scenarios

    @cached_property
    def city(self) -> City:
        letters = {building.letter: name for name, building in self.buildings.items()}
        return City(self.table.rows, letters)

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


def _known(where: str, names: Iterable[str], known: Container[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{where}: there is no {what} '{name}'")
