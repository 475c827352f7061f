"""The shape of an Awesome Kingdom pack, and what it has to satisfy."""

from functools import cached_property
from typing import Annotated, TypeVar, get_args

from msgspec import Meta

from rules.core.packs.entries import BasePack, Content, Entry, Icon, Id, Name
from rules.core.packs.faults import known, require
from rules.core.packs.limits import check_deck
from rules.kingdom.model import terms
from rules.kingdom.model.actions import DIRECTED, AnyAction, Shove
from rules.kingdom.model.effects import Ability, Draw, ExtraTurn, Wound
from rules.kingdom.model.numerals import Raised, each_raised
from rules.kingdom.model.powers import AnyLocationRule, AnyPower, CountsAs, FamilyRevalues, Power
from rules.kingdom.model.terms import Arrow, Count, Kind, Points, Trigger
from rules.kingdom.model.world import Hero

PowerT = TypeVar("PowerT", bound=Power)
Abilities = Annotated[tuple[Ability, ...], Meta(max_length=4)]
"""Those that fire together are tried in every order, which many would make endless."""


class HeroCard(Entry, frozen=True, kw_only=True):
    """A hero."""

    abilities: Abilities = ()
    """What it does when something happens."""
    powers: tuple[AnyPower, ...] = ()
    """What is always true of it."""


class ActionCard(Entry, frozen=True, kw_only=True):
    """An Action card. It is in play once a dungeon's Action deck lists it."""

    does: AnyAction
    """What playing it does."""
    arrows: tuple[Arrow, ...] = ()
    """The ways that it may go. Only `move`, `step-twice`, `seek` and `shove` have them."""
    abilities: Abilities = ()
    """What else it does in the turn in which it is played."""
    rank: Annotated[int, Meta(ge=1, le=5)] = 1
    """How good it usually is, for the standing order that trades cards."""

    def __post_init__(self) -> None:
        directed = isinstance(self.does, DIRECTED)
        problem = "a card has arrows if, and only if, it moves a hero round the ring"
        require(directed == bool(self.arrows), problem, "arrows")
        require(len(set(self.arrows)) == len(self.arrows), "an arrow is listed twice", "arrows")


class DungeonCard(Entry, frozen=True, kw_only=True):
    """A card of the ring. It is in play once one of a dungeon's decks lists it."""

    kind: Kind
    """Its type."""
    value: Points
    """The points that it scores once claimed."""
    family: Id | None = None
    """A word that groups it with others, for the effects, powers and rules that name it."""
    stop: bool = False
    """A move that enters it ends there (AK-21)."""
    tumbles: bool = False
    """A hero who lands next to it changes places with it (AK-96)."""
    abilities: Abilities = ()
    """What it does when something happens, in the ring or once claimed."""
    powers: tuple[AnyPower, ...] = ()
    """What is true for whoever has claimed it."""


class Location(Entry, frozen=True, kw_only=True):
    """A location card."""

    rule: AnyLocationRule | None = None
    """What it changes in the final scoring."""


class Dungeon(Content, frozen=True):
    """A way to set up the game, which a lobby can pick."""

    name: Name
    """What the lobby calls it."""
    story: Annotated[str, Meta(max_length=600)]
    """What is told of it as the game begins."""
    locations: tuple[Id, ...]
    """The `locations` whose rules apply."""
    cards: tuple[Id, ...]
    """The `decks` that are shuffled together into the Dungeon deck: 7 cards at least."""
    actions: Id
    """Which of the `decks` is its Action deck: 12 cards at least."""
    heroes: Annotated[tuple[Id, ...], Meta(min_length=terms.MOST_PLAYERS)]
    """The `heroes` that are dealt or picked from."""
    icon: Icon = "tower"
    """Its picture, as for any entry."""


class Pack(BasePack, frozen=True):
    """The sections of the file."""

    dungeons: Annotated[dict[Id, Dungeon], Meta(min_length=1)]
    """The ways to set up the game. The first is the default."""
    locations: dict[Id, Location]
    """The location cards."""
    heroes: dict[Id, HeroCard]
    """The hero cards."""
    actions: dict[Id, ActionCard]
    """The Action cards."""
    cards: dict[Id, DungeonCard]
    """The Dungeon cards."""
    decks: dict[Id, dict[Id, Count]]
    """Each deck: the ids of its `cards`, or of its `actions`, with the copies of each."""

    @cached_property
    def abilities(self) -> dict[str, tuple[Ability, ...]]:
        entries: dict[str, HeroCard | ActionCard | DungeonCard]
        entries = {**self.heroes, **self.actions, **self.cards}
        return {key: entry.abilities for key, entry in entries.items()}

    @cached_property
    def triggered(self) -> dict[Trigger, set[str]]:
        """The ids that have an ability with each trigger."""
        found: dict[Trigger, set[str]] = {trigger: set() for trigger in Trigger}
        for key, abilities in self.abilities.items():
            for trigger in (trigger for ability in abilities for trigger in ability.on):
                found[trigger].add(key)
        return found

    @cached_property
    def varies_turns(self) -> bool:
        """Whether a day can have other than one turn for each card that is dealt."""
        abilities = (ability for each in self.abilities.values() for ability in each)
        return any(isinstance(e, Draw | ExtraTurn) for ability in abilities for e in ability.do)

    @cached_property
    def powers(self) -> dict[str, tuple[AnyPower, ...]]:
        entries: dict[str, HeroCard | DungeonCard] = {**self.heroes, **self.cards}
        return {key: entry.powers for key, entry in entries.items() if entry.powers}

    @cached_property
    def granting(self) -> dict[type[Power], set[str]]:
        """The ids that grant each kind of power."""
        return {
            kind: {key for key, powers in self.powers.items() if kind in map(type, powers)}
            for kind in get_args(AnyPower)
        }

    @cached_property
    def raisings(self) -> dict[str, list[Raised]]:
        """By Action card: one for each of its numbers."""
        return {
            key: [*each_raised(card.does, card.abilities)] for key, card in self.actions.items()
        }

    def as_played(self, action: str, numeral: int | None) -> ActionCard | Raised:
        """With that one of its numbers raised, if any."""
        return self.actions[action] if numeral is None else self.raisings[action][numeral]

    def shoves(self, source: str) -> bool:
        return source in self.actions and isinstance(self.actions[source].does, Shove)

    def has_power(self, hero: Hero, kind: type[Power]) -> bool:
        granting = self.granting[kind]
        return hero.id in granting or not granting.isdisjoint(hero.pile)

    def powers_of(self, hero: Hero, kind: type[PowerT]) -> list[tuple[str, PowerT]]:
        """The hero's powers of one kind, each with the id of the hero or card that grants it."""
        if not self.has_power(hero, kind):
            return []
        return [
            (source, power)
            for source in (hero.id, *hero.pile)
            for power in self.powers.get(source, ())
            if isinstance(power, kind)
        ]

    def location_rules(self, dungeon: str) -> list[tuple[str, AnyLocationRule]]:
        places = self.dungeons[dungeon].locations
        return [(place, rule) for place in places if (rule := self.locations[place].rule)]

    def dungeon_cards(self, dungeon: str) -> set[str]:
        return {card for deck in self.dungeons[dungeon].cards for card in self.decks[deck]}

    def action_cards(self, dungeon: str) -> set[str]:
        return set(self.decks[self.dungeons[dungeon].actions])

    def __post_init__(self) -> None:
        super().__post_init__()
        for key, dungeon in self.dungeons.items():
            self._check_dungeon(f"dungeons.{key}", dungeon)
        for section in ("heroes", "actions", "cards"):
            for key in getattr(self, section):
                self._check_entry(f"{section}.{key}", key)
        for key, place in self.locations.items():
            if isinstance(place.rule, FamilyRevalues):
                self._check_family(f"locations.{key}.rule", place.rule.family)

    def _check_dungeon(self, where: str, dungeon: Dungeon) -> None:
        known(f"{where}.locations", dungeon.locations, self.locations, "location")
        known(f"{where}.heroes", dungeon.heroes, self.heroes, "hero")
        once = len(set(dungeon.heroes)) == len(dungeon.heroes)
        require(once, "a hero is listed twice", f"{where}.heroes")
        known(f"{where}.cards", dungeon.cards, self.decks, "deck")
        known(f"{where}.actions", [dungeon.actions], self.decks, "deck")
        known(f"decks.{dungeon.actions}", self.decks[dungeon.actions], self.actions, "Action card")
        for deck in dungeon.cards:
            known(f"decks.{deck}", self.decks[deck], self.cards, "Dungeon card")

    def _check_entry(self, where: str, key: str) -> None:
        for ability in self.abilities[key]:
            problem = "only a Dungeon card has pass, land or adjacent triggers"
            fits = key in self.cards or terms.IN_RING.isdisjoint(ability.on)
            require(fits, problem, f"{where}.abilities")
            played = key in self.actions or Trigger.PLAY not in ability.on
            require(played, "only an Action card has the play trigger", f"{where}.abilities")
            for effect in ability.do:
                if isinstance(effect, Wound) and effect.per:
                    self._check_family(f"{where}.abilities", effect.per)
        for power in self.powers.get(key, ()):
            if isinstance(power, CountsAs):
                self._check_family(f"{where}.powers", power.family)

    def _check_family(self, where: str, family: str) -> None:
        families = sorted({card.family for card in self.cards.values() if card.family})
        known(where, [family], families, "card of the family")

    def check_playable(self) -> None:
        for key, dungeon in self.dungeons.items():
            for field, decks, fewest in (
                ("cards", dungeon.cards, terms.CARDS_IN_RING),
                ("actions", [dungeon.actions], terms.MOST_PLAYERS * terms.HAND_SIZE),
            ):
                held = sum(sum(self.decks[deck].values()) for deck in decks)
                problem = f"the first deal takes {fewest} cards, and these decks hold {held}"
                require(held >= fewest, problem, f"dungeons.{key}.{field}")
                check_deck(f"dungeons.{key}.{field}", held)
