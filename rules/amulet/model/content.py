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
    """One of the ten places."""

    bank: terms.Bank | None = None
    """Its side of the river. The Tavern, on the bridge, has none."""
    repairs: tuple[Amount, Amount] = (0, 0)
    """Free repairs on a visit, before and after the upgrade (AM-R31)."""


class Token(Entry, frozen=True):
    """A weapon. It is in play once a character or a tile names it."""

    grid: Annotated[str, spelt(str.lower), read_by(read_shape)]
    """Its shape, a row to a line: `#` a square, `d` defence only, `e` edge-marked, `.` nothing. It
    has 6 squares at most, and is 4 long at most."""
    bonus: terms.Bonus | None = None
    """The icon on it."""

    @property
    def shape(self) -> Shape:
        return read_shape(self.grid)


class Ally(Token, frozen=True, kw_only=True):
    """A helper's token. The Lair and the Estate each need a plain one and an upgraded one."""

    place: Place
    """Where it helps: `lair` or `estate`."""
    upgraded: bool = False
    """It is the one that helps once that place is upgraded."""


class Spell(Token, frozen=True, kw_only=True):
    """A token that is bought, and used once. The Shop needs 4, 3 and 2 at prices 3, 4 and 5."""

    price: Count
    """The coins that it costs."""
    copies: Count = 1
    """How many are in the box."""


class Potion(Entry, frozen=True):
    """A potion, which the Monastery sells."""

    brew: terms.Brew
    """What drinking it does."""
    price: Amount
    """The coins that it costs."""
    gem: Gem | None = None
    """A gem that comes with it."""
    heals: Amount = 0
    """The health that a `health` or `vampire` potion restores."""
    copies: Count = 1
    """How many are in the deck."""


class Tile(Entry, frozen=True):
    """An ability tile. It is in play once a character's `tiles` list it."""

    power: Ability
    """What it does."""
    cost: Amount = 0
    """The XP that it takes to learn: 0 for a character's first tile, and for no other."""
    leads: tuple[Id, ...] = ()
    """The later `tiles` of its character that it opens. With none, it is of the top tier."""
    amount: Count = 1
    """The number in its power, if that has one."""
    coins: Amount = 0
    """What a `blessing` pays."""
    phase: terms.Phase | None = None
    """It works only in this part of the round."""
    place: Place | None = None
    """Where it works, for `discount`, `repair-at`, `coins-at` and `heal-at` only."""
    gem: Gem = Gem.YELLOW
    """What a `battle-gem` gives."""
    weapon: TokenId | None = None
    """For the `weapon` power only: which of the `weapons` it gives."""

    def __post_init__(self) -> None:
        require((self.power is Ability.WEAPON) == bool(self.weapon), "a weapon tile names a weapon")
        local = Ability.DISCOUNT, Ability.REPAIR_AT, Ability.COINS_AT, Ability.HEAL_AT
        require((self.power in local) == bool(self.place), "only a local power names a place")


class Character(Entry, frozen=True):
    """A character's pad."""

    health: Count
    """Its full health."""
    rank: Count
    """The lowest wins a tie that nothing else breaks (AM-162)."""
    about: Text
    """What is told of it as the game begins."""
    weapons: tuple[TokenId, ...]
    """The `weapons` that it starts with, which no other has: 6 at most, with its tiles'."""
    tiles: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=11)]
    """Its ability `tiles`. The starting one comes first."""
    grid: Annotated[str, spelt(str.lower), read_by(read_amulet)]
    """Its Amulet, 7 rows of 11 signs at most. A digit is a gem set worth that Power, and the
    letters at its corners are its slots: `r` red, `b` blue, `g` green, `y` yellow, `k` black, `o`
    gray. `.` is nothing. It has 16 coloured slots at most."""

    @property
    def amulet(self) -> AmuletGrid:
        return read_amulet(self.grid)


class Effect(Content, frozen=True):
    """What a monster does if it is left until Night."""

    timing: Timing
    """When it strikes."""
    harm: Harm
    """What it does."""
    amount: Count = 1
    """How many coins, how much health or how many weapons."""
    victims: terms.Victims = terms.Victims.EVERYONE
    """Whom it strikes."""
    place: Place | None = None
    """Where a returning monster goes, or what a lasting one closes or burdens."""
    per_trophy: bool = False
    """`amount` is multiplied by each victim's trophies. It cannot be lasting."""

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
    """Its squares, a row to a line, from 2 by 2 to 5 by 5: `X` a weak spot, `1` and `2` damage, `$`
    a coin, `G` the gem, `#` a shield, `.` blank. It needs a weak spot, and has one gem at most."""

    def __post_init__(self) -> None:
        require(self.card.weak, "a card needs a weak spot", "grid")
        require(self.card.gem.bit_count() <= 1, "a card has one gem square at most", "grid")

    @property
    def card(self) -> Card:
        return read_card(self.grid)


class Legend(Grid, frozen=True):
    """A legendary monster, fought in the Dungeon."""

    points: Count = 12
    """The Power that it is worth as a trophy."""


class Quest(Grid, frozen=True):
    """A quest, on which players lay weapons together."""

    gem: Gem
    """The colour of its gem."""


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
    """A monster, with three weak spots at most. Each player count needs an exact number of
    monsters, so remove one for each that you add."""

    level: Annotated[int, Meta(ge=1, le=2)]
    """Its level, which its back shows."""
    gem: Gem
    """The colour of its gem."""
    points: Count
    """The Power that it is worth as a trophy."""
    effect: Effect
    """What it does if it is left until Night."""
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] = 1
    """Its mark: the fewest players that it is used with."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.card.weak.bit_count() <= 3, "a monster has three weak spots at most", "grid")

    @property
    def back(self) -> Back:
        return Back(self.level, self.gem, self.points, self.card.back)


class Omen(Entry, frozen=True):
    """A goal of the cooperative game. Each letter needs one Omen of each rating."""

    letter: terms.Letter
    """What it asks."""
    rating: Annotated[int, Meta(ge=0, le=2)]
    """How hard it is."""
    number: ByPlayers
    """For 1 to 5 players: the gem sets (A), the legends (B) or the fatal knockout (C)."""
    story: Text
    """What is told of it as the game begins."""


class Price(Content, frozen=True):
    """What is given up to fulfil an Oath."""

    coins: Amount = 0
    """How many coins."""
    health: Amount = 0
    """How much health."""
    spells: Amount = 0
    """How many spells."""
    potions: Amount = 0
    """How many potions."""
    trophies: Amount = 0
    """How many monster trophies."""


class Oath(Entry, frozen=True):
    """Either a deed done so many times, or a price paid at a place."""

    deed: terms.Deed | None = None
    """What it counts. An Oath has this or a `place`."""
    amount: Count = 1
    """How far the deed has to be counted."""
    place: Place | None = None
    """Where its price is paid."""
    price: Price = Price()
    """What is given up there."""
    night: bool = False
    """It is paid at Night, as it has to be at the Lair, the Estate or the Dungeon."""

    def __post_init__(self) -> None:
        require(bool(self.deed) != bool(self.place), "an Oath has a deed or a place")
        require(self.night or self.place not in terms.BATTLEFIELDS, "a fight ends the turn there")


class Story(Entry, frozen=True):
    """What is told as a cooperative game begins. It has no effect on play."""

    opening: Text
    """How it begins."""
    parts: tuple[Text, Text, Text]
    """What leads up to each of the three Omens."""
