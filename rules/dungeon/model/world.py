"""A game in progress, as plain data."""

from enum import StrEnum
from functools import cache, lru_cache
from string import ascii_uppercase, digits

from msgspec import Struct, field

from rules.core.engine.zones import Zone
from rules.dungeon.model.events import Rolled
from rules.dungeon.model.terms import MOST_HEROES, Crystal, Deck, Find, Group, Status, Twist


class Piece(StrEnum):
    """What a tag names. A tag is one of these letters and a number: for the party, the seat's."""

    HERO = "H"
    PET = "P"
    MONSTER = "M"
    POINT = "S"
    CHEST = "C"
    TOKEN = "T"  # noqa: S105
    TRAP = "X"
    TILE = ""

    def tag(self, index: int) -> str:
        return f"{self}{index + 1}"


PARTY = (Piece.HERO, Piece.PET)
_BY_LETTER = {piece.value: piece for piece in Piece}
_PARTY_LETTERS = "".join(PARTY)
hero_tag, pet_tag = cache(Piece.HERO.tag), cache(Piece.PET.tag)
_POINT_TAGS = [Piece.POINT.tag(index) for index in range(MOST_HEROES)]


@lru_cache(1024)
def piece_of(tag: str) -> Piece | None:
    """None if it is no tag, but perhaps a card or a status."""
    letter = tag.rstrip(digits)
    return Piece(letter) if letter != tag and letter in tuple(Piece) else None


@lru_cache(1024)
def index_of(tag: str) -> int:
    """Its number, counted from 0 as seats and tiles are."""
    return int(tag.lstrip(ascii_uppercase)) - 1


class Laid(Struct, frozen=True, cache_hash=True):
    tile: str
    flipped: bool
    turns: int
    column: int
    row: int


class Boon(Struct, frozen=True):
    action: str
    user: str
    """It ends at this model's next upkeep."""


class Model(Struct, omit_defaults=True, gc=False):
    """One on the map. Its id is its tag."""

    id: str
    kind: str
    """Its present form."""
    at: int
    wounds: int = 0
    statuses: tuple[Status, ...] = ()
    boons: tuple[Boon, ...] = ()
    auras: tuple[str, ...] = ()
    invaders: tuple[str, ...] = ()
    """The tags of those on a Hero's card, which are neither on the map nor in the pool."""
    spent: tuple[str, ...] = ()
    """A monster's One Use Only actions."""
    bound: bool = False
    """It cannot move until its next activation is over."""

    @property
    def piece(self) -> Piece:
        return _BY_LETTER[self.id[0]]

    @property
    def in_party(self) -> bool:
        return self.id[0] in _PARTY_LETTERS

    @property
    def seat(self) -> int:
        """Of a party model."""
        return index_of(self.id)


class Hero(Struct, gc=False):
    """What outlasts its model."""

    kind: str
    wrath: int = 0
    potions: int = 1
    gear: dict[Crystal, str] = {}
    pet: str | None = None
    spent: list[str] = []
    activated: int = 0
    """The number of its last activation; 0 before its first."""
    round: int = 0
    """The Hero turn of that activation."""
    borrowed: list[str] = []
    """The treasures whose effects it has until its next upkeep."""


class Token(Struct, frozen=True):
    find: Find
    at: int
    seat: int | None = None
    """Whose skull it is."""


class Trap(Struct, frozen=True):
    card: str
    squares: tuple[int, ...]


class Activation(Struct):
    model: str
    moved: int = 0
    acted: int = 0
    """Movement and action points spent."""
    running: bool = False
    grounded: bool = False
    """It spent all its movement on standing up."""
    drank: bool = False
    drank_again: bool = False
    urged: bool = False
    """It is only the one basic attack that a pet lets its master make."""
    refused: list[int] = []
    """The seats that will not share a potion, by their standing order or by their answer."""
    sprung: list[str] = []
    """Each trap, with the model that has fired it."""
    pet_done: bool = False
    last: str = ""
    """The key of its last choice, which the list then starts with."""

    @property
    def begun(self) -> bool:
        return bool(self.moved or self.acted or self.drank or self.running or self.grounded)


class ConsulTurn(Struct):
    disturbed: list[str]
    carried: int = 0
    """The cards in the backpack as it began."""
    card: str | None = None
    shifted: bool = False
    moved: list[str] = []
    drank: list[int] = []
    refused: list[int] = []
    passed: list[int] = []
    """The seats that want no more offers of a potion between the monsters' deeds."""


class Tally(Struct):
    """What this turn's Power-Up is owed."""

    kills: int = 0
    treasures: int = 0
    mini_bosses: int = 0
    owed_loot: int = 0
    """From explore cards, and so beyond the limit for kills."""
    points: list[int] = []
    """The squares of those destroyed."""


class Pile(Struct):
    deck: Zone
    discards: list[str] = []


class Plan(Struct):
    """A set-up that is under way."""

    points: int
    """How many spawning points the game has."""
    mini_bosses: int
    """How many the bot would draw."""
    cards: dict[Group, list[str]] = {}
    """Those picked so far. A paired point is listed twice."""
    leader: int | None = None
    """The seat that decides for the party; with none, any may."""
    started: bool = False
    """The start marker is down."""
    left_to_bot: bool = False


class World(Struct, kw_only=True):
    heroes: list[Hero]
    twists: list[Twist]
    affliction: list[Status] = []
    """Inflicted by every monster (SD-319)."""
    cluster: bool = False
    forks: bool = False
    """The layout that the bot gives the tiles; with neither, a line."""
    boss: str
    mini_bosses: list[str]
    """The tags of those that have not yet appeared."""
    roster: dict[str, str]
    """Every monster and point of this game, by tag. Those not on the map are the pool."""
    piles: dict[Deck, Pile]
    plan: Plan | None = None
    """Only during a Chosen set-up, when any of the cards, tiles and models may be missing."""

    laid: tuple[Laid, ...] = ()
    start: int = 0
    explored: list[int] = []
    searched: list[int] = []
    """The tiles on which the Explore action has been used."""
    lasting: list[tuple[int, str]] = []
    """Tiles, and the explore cards that lie on them."""
    models: dict[str, Model] = {}
    chests: dict[str, int] = {}
    tokens: dict[str, Token] = {}
    traps: dict[str, Trap] = {}
    tags: int = 0
    """How many tokens and traps have been tagged."""

    backpack: list[str] = []
    coins: int = 0
    keys: int = 0
    might: int = 0
    mighty_status: Status | None = None

    round: int = 0
    activations: int = 0
    pair: list[int] = []
    activation: Activation | None = None
    consul: ConsulTurn | None = None
    provoked: list[int] = []
    """The tiles attacked in this Hero turn."""
    tally: Tally = field(default_factory=Tally)
    rolls: list[Rolled] = []
    """Those of the latest Consul turn."""
    won: bool | None = None
    pets_done: list[int] = []
    pets_waiting: list[int] = []
    """The seats whose pets have activated in this turn, and whose will at its end."""
    declined: list[tuple[int, str]] = []
    """Each seat with a card that it has refused in this share-out."""
    unasked: list[str] = []
    """The standing orders whose decisions the party has left to the bot for this turn."""

    def hero(self, seat: int) -> Model | None:
        return self.models.get(hero_tag(seat))

    def _on_map(self, *pieces: Piece) -> list[Model]:
        letters = "".join(pieces)
        return [model for tag, model in self.models.items() if tag[0] in letters]

    @property
    def turn(self) -> Activation:
        """For what can happen only during an activation."""
        assert self.activation
        return self.activation

    @property
    def consul_turn(self) -> ConsulTurn:
        assert self.consul
        return self.consul

    @property
    def actor(self) -> Model | None:
        """The party model that is activating."""
        return self.models.get(self.activation.model) if self.activation else None

    @property
    def standing(self) -> list[Model]:
        """The Heroes on the map, by seat."""
        return [model for seat in range(len(self.heroes)) if (model := self.hero(seat))]

    @property
    def living(self) -> list[int]:
        return [seat for seat in range(len(self.heroes)) if hero_tag(seat) in self.models]

    @property
    def party(self) -> list[Model]:
        return self._on_map(*PARTY)

    @property
    def points(self) -> list[Model]:
        return [self.models[tag] for tag in _POINT_TAGS if tag in self.models]

    @property
    def monsters(self) -> list[Model]:
        return self._on_map(Piece.MONSTER)

    @property
    def enemies(self) -> list[Model]:
        return self._on_map(Piece.MONSTER, Piece.POINT)

    @property
    def wrath_supply(self) -> int:
        return 2 * len(self.heroes) - 1 - sum(hero.wrath for hero in self.heroes)

    def new_tag(self, piece: Piece) -> str:
        self.tags += 1
        return piece.tag(self.tags - 1)
