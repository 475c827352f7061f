"""The entries of a pack: places, characters, tokens and cards."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from rules.amulet.model import terms
from rules.amulet.model.amulet_grids import AmuletGrid, read_amulet
from rules.amulet.model.shapes import Card, Shape, read_card, read_shape, squares_in
from rules.amulet.model.terms import MOST_PLAYERS, Ability, Gem, Harm, Place, Timing
from rules.core.packs.entries import Content, Entry, Id, read_by, spelt
from rules.core.packs.faults import require

# A choice's key holds a place, a monster and three weapons.
_ID = Meta(pattern=r"^[a-z][a-z0-9-]*\Z", description="an id: a letter, then letters, digits or -")
TokenId = Annotated[str, _ID, Meta(max_length=10)]
MonsterId = Annotated[str, _ID, Meta(max_length=20)]
Amount = Annotated[int, Meta(ge=0, le=30)]
Count = Annotated[int, Meta(ge=1, le=30)]
Text = Annotated[str, Meta(min_length=1, max_length=300)]
ByPlayers = Annotated[tuple[Count, ...], Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)]


class Location(Entry, frozen=True):
    bank: terms.Bank | None = None
    """None for the Tavern, which is on the bridge."""
    repairs: tuple[Amount, Amount] = (0, 0)
    """Free repairs on a visit, before and after the upgrade (AM-R31)."""


class Token(Entry, frozen=True):
    grid: Annotated[str, spelt(str.lower), read_by(read_shape)]
    bonus: terms.Bonus | None = None

    @property
    def shape(self) -> Shape:
        return read_shape(self.grid)


class Ally(Token, frozen=True, kw_only=True):
    place: Place
    upgraded: bool = False


class Spell(Token, frozen=True, kw_only=True):
    price: Count
    copies: Count = 1


class Potion(Entry, frozen=True):
    brew: terms.Brew
    price: Amount
    gem: Gem | None = None
    heals: Amount = 0
    copies: Count = 1


class Tile(Entry, frozen=True):
    power: Ability
    cost: Amount = 0
    leads: tuple[Id, ...] = ()
    """A tile that leads nowhere is of the top tier."""
    amount: Count = 1
    coins: Amount = 0
    phase: terms.Phase | None = None
    place: Place | None = None
    gem: Gem = Gem.YELLOW
    weapon: TokenId | None = None

    def __post_init__(self) -> None:
        require((self.power is Ability.WEAPON) == bool(self.weapon), "a weapon tile names a weapon")
        local = Ability.DISCOUNT, Ability.REPAIR_AT, Ability.COINS_AT, Ability.HEAL_AT
        require((self.power in local) == bool(self.place), "only a local power names a place")


class Character(Entry, frozen=True):
    health: Count
    rank: Count
    """The lowest wins a tie that nothing else breaks (AM-162)."""
    about: Text
    weapons: tuple[TokenId, ...]
    """Those that it starts with."""
    tiles: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=11)]
    """The starting ability comes first."""
    grid: Annotated[str, spelt(str.lower), read_by(read_amulet)]

    @property
    def amulet(self) -> AmuletGrid:
        return read_amulet(self.grid)


class Effect(Content, frozen=True):
    timing: Timing
    harm: Harm
    amount: Count = 1
    victims: terms.Victims = terms.Victims.EVERYONE
    place: Place | None = None
    """Where a returning monster goes, or what a lasting one closes or burdens."""
    per_trophy: bool = False

    def __post_init__(self) -> None:
        if self.timing is Timing.LASTING:
            require(self.harm is not Harm.WEAPON, "a lasting effect damages no weapon")
            require(not self.per_trophy, "a lasting effect counts no trophies", "per_trophy")
            require(self.place or self.harm is Harm.NO_HEALING, "this effect needs a place")
            shut = self.harm is Harm.CLOSE and self.place is Place.VILLAGE
            require(not shut, "nothing could banish a monster that closes the Village")
        else:
            require(self.harm not in (Harm.CLOSE, Harm.NO_HEALING), "this harm has to be lasting")
        if self.timing is Timing.RETURNING:
            require(self.place in terms.HAUNTS, "a monster returns to the lair or the estate")

    def amount_for(self, trophies: int) -> int:
        return self.amount * trophies if self.per_trophy else self.amount


class Grid(Entry, frozen=True):
    """A card to lay tokens on."""

    grid: Annotated[str, spelt(str.upper), read_by(read_card)]

    def __post_init__(self) -> None:
        require(self.card.weak, "a card needs a weak spot", "grid")
        require(self.card.gem.bit_count() <= 1, "a card has one gem square at most", "grid")

    @property
    def card(self) -> Card:
        return read_card(self.grid)


class Legend(Grid, frozen=True):
    points: Count = 12


class Quest(Grid, frozen=True):
    gem: Gem


class Back(NamedTuple):
    """All that a face-down monster shows (AM-18). Several monsters share each back."""

    level: int
    gem: Gem
    points: int
    card: Card

    @property
    def id(self) -> str:
        card = self.card
        weak = "".join(square.name.lower() for square in squares_in(card.weak))
        return f"{self.level}{self.gem}{self.points}-{card.width}{card.height}{weak}"


class Monster(Grid, frozen=True):
    level: Annotated[int, Meta(ge=1, le=2)]
    gem: Gem
    points: Count
    effect: Effect
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] = 1
    """Its mark: the fewest players that it is used with."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.card.weak.bit_count() <= 3, "a monster has three weak spots at most", "grid")

    @property
    def back(self) -> Back:
        return Back(self.level, self.gem, self.points, self.card.back)


class Omen(Entry, frozen=True):
    letter: terms.Letter
    rating: Annotated[int, Meta(ge=0, le=2)]
    number: ByPlayers
    """By player count: the sections (A), the legends (B) or the fatal knockout (C)."""
    story: Text


class Price(Content, frozen=True):
    coins: Amount = 0
    health: Amount = 0
    spells: Amount = 0
    potions: Amount = 0
    trophies: Amount = 0


class Oath(Entry, frozen=True):
    """Either a deed done so many times, or a price paid at a place."""

    deed: terms.Deed | None = None
    amount: Count = 1
    place: Place | None = None
    price: Price = Price()
    night: bool = False

    def __post_init__(self) -> None:
        require(bool(self.deed) != bool(self.place), "an Oath has a deed or a place")
        require(self.night or self.place not in terms.BATTLEFIELDS, "a fight ends the turn there")


class Story(Entry, frozen=True):
    opening: Text
    parts: tuple[Text, Text, Text]
