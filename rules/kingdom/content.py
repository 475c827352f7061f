"""The shape of an Awesome Kingdom pack."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import Annotated, TypeVar, cast

from msgspec import Meta

from rules.core.packs import Content, Entry, Id, Name
from rules.kingdom.actions import WALKING, AnyDeed
from rules.kingdom.effects import Ability, Wound
from rules.kingdom.powers import AnyLocationRule, AnyPower, CountsAs, FamilyRevalues, Power
from rules.kingdom.terms import BETWEEN_HEROES, IN_RING, Arrow, Count, Kind, Points, Trigger, Who
from rules.kingdom.world import Hero

MOST_PLAYERS = 4

PowerT = TypeVar("PowerT", bound=Power)


class HeroCard(Entry, frozen=True, kw_only=True):
    abilities: tuple[Ability, ...] = ()
    powers: tuple[AnyPower, ...] = ()


class ActionCard(Entry, frozen=True, kw_only=True):
    does: AnyDeed
    arrows: tuple[Arrow, ...] = ()
    abilities: tuple[Ability, ...] = ()
    rank: Annotated[int, Meta(ge=1, le=5)] = 1
    """How good it usually is, for the standing order that trades cards."""

    def __post_init__(self) -> None:
        if isinstance(self.does, WALKING) != bool(self.arrows):
            raise ValueError(f"{self.name}: a card has arrows if, and only if, it moves the hero")
        if len(set(self.arrows)) < len(self.arrows):
            raise ValueError(f"{self.name}: an arrow is listed twice")


class DungeonCard(Entry, frozen=True, kw_only=True):
    kind: Kind
    value: Points
    family: Id | None = None
    stop: bool = False
    tumbles: bool = False
    abilities: tuple[Ability, ...] = ()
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
    icon: str = "tower"


class Pack(Content, frozen=True, dict=True):
    dungeons: Annotated[dict[Id, Dungeon], Meta(min_length=1)]
    locations: dict[Id, Location]
    heroes: dict[Id, HeroCard]
    actions: dict[Id, ActionCard]
    cards: dict[Id, DungeonCard]
    decks: dict[Id, dict[Id, Count]]

    def __post_init__(self) -> None:
        ids = [*self.locations, *self.heroes, *self.actions, *self.cards]
        if twice := sorted({name for name in ids if ids.count(name) > 1}):
            raise ValueError(f"the id '{twice[0]}' is used for two different things")
        for name, dungeon in self.dungeons.items():
            where = f"dungeons.{name}"
            _known(where, dungeon.locations, self.locations, "location")
            _known(where, dungeon.heroes, self.heroes, "hero")
            if len(set(dungeon.heroes)) < len(dungeon.heroes):
                raise ValueError(f"{where}: a hero is listed twice")
            _known(where, (*dungeon.cards, dungeon.actions), self.decks, "deck")
            actions = self.decks[dungeon.actions]
            _known(f"decks.{dungeon.actions}", actions, self.actions, "Action card")
            for deck in dungeon.cards:
                _known(f"decks.{deck}", self.decks[deck], self.cards, "Dungeon card")
        for name in (*self.heroes, *self.actions):
            if any(IN_RING.intersection(ability.on) for ability in self.abilities[name]):
                raise ValueError(f"{name}: only a Dungeon card has pass, land or adjacent triggers")
        families = {card.family for card in self.cards.values() if card.family}
        for name, family in self._families_named():
            _known(name, [family], families, "card of the family")

    def _families_named(self) -> Iterator[tuple[str, str]]:
        """Every reference to a family, after the id of the entry that makes it."""
        for name, abilities in self.abilities.items():
            effects = (effect for ability in abilities for effect in ability.do)
            yield from ((name, e.per) for e in effects if isinstance(e, Wound) and e.per)
        for name, powers in self.empowered.get(CountsAs, {}).items():
            yield from ((name, power.family) for power in powers if isinstance(power, CountsAs))
        for name, place in self.locations.items():
            if isinstance(place.rule, FamilyRevalues):
                yield name, place.rule.family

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
        granted = cast("dict[str, list[PowerT]]", self.empowered.get(kind, {}))
        return [
            (source, power)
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


def _known(where: str, names: Iterable[str], known: Container[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{where}: there is no {what} '{name}'")
