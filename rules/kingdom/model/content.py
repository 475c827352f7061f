"""The shape of an Awesome Kingdom pack."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, TypeVar, cast

from msgspec import Meta

from rules.core.packs import Content, Entry, Icon, Id, Name, require
from rules.kingdom.model import checks
from rules.kingdom.model.actions import WALKING, AnyDeed
from rules.kingdom.model.effects import Ability
from rules.kingdom.model.powers import AnyLocationRule, AnyPower, Power
from rules.kingdom.model.terms import (
    BETWEEN_HEROES,
    MOST_PLAYERS,
    Arrow,
    Count,
    Kind,
    Points,
    Trigger,
    Who,
)
from rules.kingdom.model.world import Hero

PowerT = TypeVar("PowerT", bound=Power)
Abilities = Annotated[tuple[Ability, ...], Meta(max_length=4)]
"""Those that fire together are tried in every order, which many would make endless."""


class HeroCard(Entry, frozen=True, kw_only=True):
    abilities: Abilities = ()
    powers: tuple[AnyPower, ...] = ()


class ActionCard(Entry, frozen=True, kw_only=True):
    does: AnyDeed
    arrows: tuple[Arrow, ...] = ()
    abilities: Abilities = ()
    rank: Annotated[int, Meta(ge=1, le=5)] = 1
    """How good it usually is, for the standing order that trades cards."""

    def __post_init__(self) -> None:
        walks = isinstance(self.does, WALKING)
        problem = "a card has arrows if, and only if, it moves the hero"
        require(walks == bool(self.arrows), problem, "arrows")
        require(len(set(self.arrows)) == len(self.arrows), "an arrow is listed twice", "arrows")


class DungeonCard(Entry, frozen=True, kw_only=True):
    kind: Kind
    value: Points
    family: Id | None = None
    stop: bool = False
    tumbles: bool = False
    abilities: Abilities = ()
    powers: tuple[AnyPower, ...] = ()


class Location(Entry, frozen=True, kw_only=True):
    rule: AnyLocationRule | None = None


class Dungeon(Content, frozen=True):
    """A way to set up the game."""

    name: Name
    story: Annotated[str, Meta(max_length=600)]
    locations: tuple[Id, ...]
    cards: tuple[Id, ...]
    """The decks that are shuffled together into the Dungeon deck."""
    actions: Id
    heroes: Annotated[tuple[Id, ...], Meta(min_length=MOST_PLAYERS)]
    icon: Icon = "tower"


class Pack(Content, frozen=True, dict=True):
    dungeons: Annotated[dict[Id, Dungeon], Meta(min_length=1)]
    locations: dict[Id, Location]
    heroes: dict[Id, HeroCard]
    actions: dict[Id, ActionCard]
    cards: dict[Id, DungeonCard]
    decks: dict[Id, dict[Id, Count]]

    def __post_init__(self) -> None:
        checks.check_consistent(self)

    def check_playable(self) -> None:
        checks.check_playable(self)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {**self.heroes, **self.actions, **self.cards, **self.locations}

    @cached_property
    def abilities(self) -> dict[str, tuple[Ability, ...]]:
        bearers: dict[str, HeroCard | ActionCard | DungeonCard]
        bearers = {**self.heroes, **self.actions, **self.cards}
        return {name: entry.abilities for name, entry in bearers.items()}

    @cached_property
    def triggered(self) -> dict[Trigger, set[str]]:
        """The ids that have an ability with each trigger."""
        return {
            trigger: {
                name
                for name, abilities in self.abilities.items()
                if any(trigger in ability.on for ability in abilities)
            }
            for trigger in Trigger
        }

    @cached_property
    def empowered(self) -> dict[type[Power], dict[str, list[Power]]]:
        """By kind of power, the ids that grant it."""
        bearers: dict[str, HeroCard | DungeonCard] = {**self.heroes, **self.cards}
        index: dict[type[Power], dict[str, list[Power]]] = {}
        for name, entry in bearers.items():
            for power in entry.powers:
                index.setdefault(type(power), {}).setdefault(name, []).append(power)
        return index

    def powers(self, hero: Hero, kind: type[PowerT]) -> list[tuple[str, PowerT]]:
        """The hero's powers of one kind, each with the id of the hero or card that grants it."""
        granted = self.empowered.get(kind, {})
        if hero.id not in granted and granted.keys().isdisjoint(hero.pile):
            return []  # The usual answer, to a question asked at every step of a move.
        return [
            (source, cast("PowerT", power))
            for source in (hero.id, *hero.pile)
            if source in granted
            for power in granted[source]
        ]

    def strike_together(self, sources: Iterable[str]) -> bool:
        """Whether two abilities of these ids can hit another hero at the same moment."""
        strikes = Counter(
            trigger
            for source in sources
            for ability in self.abilities[source]
            if any(effect.who is not Who.YOU for effect in ability.do)
            for trigger in BETWEEN_HEROES.intersection(ability.on)
        )
        return any(abilities > 1 for abilities in strikes.values())

    def name(self, entry: str) -> str:
        return self.entries[entry].name

    def location_rules(self, dungeon: str) -> list[tuple[str, AnyLocationRule]]:
        places = self.dungeons[dungeon].locations
        return [(place, rule) for place in places if (rule := self.locations[place].rule)]

    def dungeon_cards(self, dungeon: str) -> set[str]:
        return {card for deck in self.dungeons[dungeon].cards for card in self.decks[deck]}
