"""A whole pack, and what it has to satisfy as a whole. A single entry checks itself."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import chain
from typing import Annotated

from msgspec import Meta

from rules.core.geometry.grid import Square
from rules.core.packs.entries import BasePack, Id
from rules.core.packs.faults import in_field, known, require
from rules.core.packs.limits import check_deck, check_pieces
from rules.gargoyles.model import content
from rules.gargoyles.model.city import City
from rules.gargoyles.model.content import (
    AnyDeed,
    Harm,
    Mend,
    Minions,
    Scenario,
    Scripted,
    Spawn,
    Villain,
)
from rules.gargoyles.model.ids import COLDSTONE, DEMONA, ENSLAVED, GRIMORUM, XANATOS
from rules.gargoyles.model.terms import MOST_PLAYERS, Effect, RuleSet, Script
from rules.gargoyles.model.world import Figure, World

LARGEST_MAP = 16
"""Squares each way. More could not be told apart on a phone."""
NAMED_PIECES = {
    RuleSet.REAWAKENING: [COLDSTONE],
    RuleSet.TEMPTATION: [DEMONA, ENSLAVED, GRIMORUM],
    RuleSet.INFORMATION: [XANATOS],
    RuleSet.BATTLE: [XANATOS],
}
"""The figures and items that each set of rules needs in play."""
SCRIPTS = {
    RuleSet.REAWAKENING: [Script.COLDSTONE_AT_DAY],
    RuleSet.TEMPTATION: [Script.SPELL, Script.STEAL_THE_BOOK],
    RuleSet.INFORMATION: [Script.DISK_RUN, Script.TRACTOR_BEAM],
}


class Pack(BasePack, frozen=True):
    """The sections of the file."""

    table: content.TableSetup
    """The die and the map."""
    buildings: dict[Id, content.Building]
    """The buildings on the map."""
    heroes: Annotated[dict[Id, content.Hero], Meta(min_length=MOST_PLAYERS)]
    """The heroes to pick from."""
    cards: dict[Id, content.HeroCard]
    """The hero cards."""
    enemies: dict[Id, content.Enemy]
    """The villains and minions."""
    items: dict[Id, content.ItemFace]
    """The things that lie on the map."""
    villain_cards: dict[Id, content.VillainCard]
    """The villain cards."""
    scenarios: Annotated[dict[Id, Scenario], Meta(min_length=1)]
    """The ways to set up the game. The first is the default."""

    def __post_init__(self) -> None:
        super().__post_init__()
        known("table.home", [self.table.home], self.city.building.values(), "building")
        known("table.lair", [self.table.lair], self.city.building.values(), "building")
        for name, hero in self.heroes.items():
            known(f"heroes.{name}.cards", hero.cards, self.cards, "hero card")
        for name, scenario in self.scenarios.items():
            _check_scenario(self, name, scenario)

    def check_playable(self) -> None:
        for name, hero in self.heroes.items():
            check_deck(f"heroes.{name}.cards", sum(hero.cards.values()))
        for name, scenario in self.scenarios.items():
            where = f"scenarios.{name}"
            check_deck(f"{where}.cards", sum(scenario.cards.values()))
            check_pieces(f"{where}.items", sum(map(len, scenario.items.values())), "items")
            deeds = chain(scenario.day, *(self.villain_cards[card].do for card in scenario.cards))
            kinds = {*scenario.figures, *(deed.kind for deed in deeds if isinstance(deed, Spawn))}
            check_pieces(where, sum(self.enemies[kind].tiles for kind in kinds), "enemies")

    @cached_property
    def city(self) -> City:
        letters = {building.letter: name for name, building in self.buildings.items()}
        require(len(letters) == len(self.buildings), "two have the same letter", "buildings")
        longest = max(len(self.table.rows), *(len(row.split()) for row in self.table.rows))
        problem = f"the map may have {LARGEST_MAP} rows and columns at most"
        require(longest <= LARGEST_MAP, problem, "table.rows")
        with in_field("table.rows"):
            return City(self.table.rows, letters)

    def name(self, key: str) -> str:
        """Of an entry, a building, or a numbered figure or item."""
        if named := self.entries.get(key) or self.buildings.get(key):
            return named.name
        kind, number = self.kind_and_number(key)
        return f"{self.entries[kind].name} {number}"

    def kind_and_number(self, key: str) -> tuple[str, int]:
        """Of a figure or an item. The only one of its kind is number 1."""
        kind, _, number = key.rpartition("-")
        return (key, 1) if key in self.entries else (kind, int(number))

    def rule_set(self, world: World) -> RuleSet:
        return RuleSet(self.scenarios[world.scenario].rules)

    def full_life(self, world: World, kind: str) -> int:
        if kind in self.heroes:
            return max(1, self.heroes[kind].life + world.extra_life)
        return self.scenarios[world.scenario].life.get(kind, self.enemies[kind].life)

    def is_villain(self, figure: Figure) -> bool:
        return not figure.is_hero and self.enemies[figure.kind].villain

    def specials(self, entry: str) -> Sequence[Effect]:
        """The special skills printed on a hero's shield or on a card."""
        if hero := self.heroes.get(entry):
            return [hero.special]
        if card := self.cards.get(entry):
            return card.attack.special if card.attack else ()
        deeds = self.villain_cards[entry].do if entry in self.villain_cards else ()
        return [effect for deed in deeds if isinstance(deed, Villain) for effect in deed.special]


def _check_scenario(pack: Pack, name: str, scenario: Scenario) -> None:
    where = f"scenarios.{name}"
    known(f"{where}.rules", [scenario.rules], [*map(str, RuleSet)], "set of rules")
    known(f"{where}.life", scenario.life, pack.enemies, "enemy")
    known(f"{where}.figures", scenario.figures, pack.enemies, "enemy")
    known(f"{where}.items", scenario.items, pack.items, "item")
    known(f"{where}.cards", scenario.cards, pack.villain_cards, "villain card")
    _check_layout(pack, where, scenario)
    for deed in scenario.day:
        _check_deed(pack, f"{where}.day", name, deed)
    for card in scenario.cards:
        for deed in pack.villain_cards[card].do:
            _check_deed(pack, f"villain_cards.{card}.do", name, deed)


def _check_deed(pack: Pack, where: str, scenario: str, deed: AnyDeed) -> None:
    match deed:
        case Villain(figure=kind) | Mend(figure=kind) | Minions(kind=kind) | Spawn(kind=kind):
            known(where, [kind], pack.enemies, "enemy")
        case Harm():
            known(where, [deed.figure], pack.enemies, "enemy")
            alone = pack.enemies[deed.figure].tiles == 1
            require(alone, f"there are several '{deed.figure}', so name another figure", where)
        case Scripted():
            scripts = SCRIPTS.get(RuleSet(pack.scenarios[scenario].rules), [])
            known(where, [deed.name], [*map(str, scripts)], f"line of {scenario} named")
    for place in (getattr(deed, "to", None), getattr(deed, "at", None)):
        if place is not None:
            _check_place(pack, where, place, pack.city.building.values(), "square or building")


def _check_layout(pack: Pack, where: str, scenario: Scenario) -> None:
    in_play = [kind for kind, places in (scenario.figures | scenario.items).items() if places]
    for kind in filter(None, [*NAMED_PIECES[RuleSet(scenario.rules)], scenario.villain_player]):
        require(kind in in_play, f"there is no starting place for '{kind}'", where)
        # Several of a kind are numbered, and the rules would not find the one that they name.
        many = pack.enemies[kind].tiles if kind in scenario.figures else len(scenario.items[kind])
        require(many == 1, f"there may be only one '{kind}', not {many}", where)
    if scenario.rules == RuleSet.REAWAKENING and COLDSTONE in pack.enemies:
        mortal = COLDSTONE in scenario.life or pack.enemies[COLDSTONE].life
        require(not mortal, f"'{COLDSTONE}' cannot be hurt here, so give it no life", where)
    taken = set()
    for kind, places in scenario.figures.items():
        enemy, at = pack.enemies[kind], f"{where}.figures.{kind}"
        alive = kind in scenario.life or not enemy.villain
        require(alive, f"there is no life for '{kind}'", f"{where}.life")
        require(len(places) <= enemy.tiles, "it has more starting squares than tiles", at)
        for place in places:
            _check_place(pack, at, place, (), "square")
            square = Square.named(place)
            free = square not in taken and pack.city.allows(enemy.gait, square)
            require(free, f"'{kind}' cannot start on {square.name}", at)
            taken.add(square)
    holders = [kind for kind in scenario.figures if pack.enemies[kind].tiles == 1]
    for kind, places in scenario.items.items():
        for place in places:
            _check_place(pack, f"{where}.items.{kind}", place, holders, "square or holder")


def _check_place(pack: Pack, where: str, name: str, others: Collection[str], what: str) -> None:
    try:
        square = Square.named(name)
    except ValueError:
        known(where, [name], others, what)
    else:
        require(name in others or square in pack.city.grid, f"{name} is off the map", where)
