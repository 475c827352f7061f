"""What a pack holds: dice, tiles, models, actions and the four decks."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.packs import Content, Entry, Id, Name, in_field, known, require, spelt
from rules.dungeon.model import checks
from rules.dungeon.model.dice import Faces, read_pool
from rules.dungeon.model.map.tiles import OPEN, SPAWN, VOID, read_side
from rules.dungeon.model.terms import (
    ATTACKS,
    Ability,
    Affects,
    Area,
    Attribute,
    Basic,
    Control,
    Crystal,
    Deck,
    Ground,
    Rank,
    Status,
    Template,
    Verb,
)

Amount = Annotated[int, Meta(ge=0, le=12)]
Count = Annotated[int, Meta(ge=1, le=12)]
Range = Annotated[int, Meta(ge=0, le=8)]
Face = Annotated[str, Meta(pattern=r"^([0-9]|h|p|hp)\Z", description="a digit, h, p or hp")]
DicePool = Annotated[str, spelt(str.upper)]
Die = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]


class Dice(Content, frozen=True):
    blue: Die
    red: Die
    green: Die


class Perks(Content, frozen=True):
    """What a card, an effect or a gang-mate adds to a model, as if printed on it (SD-048)."""

    dice: dict[Attribute, DicePool] = field(default_factory=dict)
    move: Amount = 0
    actions: Amount = 0
    hearts: Amount = 0
    capacity: Amount = 0
    abilities: tuple[Ability, ...] = ()
    inflicts: tuple[Status, ...] = ()
    immune: tuple[Status, ...] = ()
    uniques: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        for attribute, text in self.dice.items():
            with in_field(f"dice.{attribute}"):
                read_pool(text)


class Action(Entry, frozen=True):
    """A basic or unique action, a potion, or what a trap does."""

    cost: Amount = 0
    """In action points, or for a potion in tokens."""
    offensive: bool = False
    rolls: Attribute | None = None
    """For a party model. On a monster's support action, the attribute that Heroes resist with."""
    bonus: DicePool = ""
    range: Range | None = None
    """None for the user's own: a monster's range, or a Hero's attack icon. Else self alone."""
    area: Area | None = None
    size: Range = 0
    affects: Affects = Affects.ENEMIES
    hookshot: bool = False
    once: bool = False
    emergency: bool = False
    signature: bool = False
    overcharge: Id | None = None
    wounds: Count = 1
    inflicts: tuple[Status, ...] = ()
    control: Control | None = None
    distance: Range = 0
    heal: Amount = 0
    mend: Amount = 0
    strips: bool = False
    """A Hero that it wounds discards a piece of equipment."""
    explores: bool = False
    boon: Perks | None = None
    """Lasts until the user's next upkeep."""

    def __post_init__(self) -> None:
        with in_field("bonus"):
            read_pool(self.bonus)
        require(bool(self.area) == bool(self.size), "an area has a size")
        require(bool(self.control) == bool(self.distance), "a control effect has a distance")


class Line(Content, frozen=True):
    actions: Count
    strength: Amount
    range: Range


class Emanation(Content, frozen=True):
    """What a spawning point does to the squares round it."""

    range: Range
    affinity: Crystal
    perks: Perks | None = None
    """For monsters of that affinity."""
    thorns: bool = False
    """Those squares are difficult for party models of any other."""


class Profile(Entry, frozen=True):
    """A model's card."""

    rank: Rank
    hearts: Count = 1
    move: Amount = 0
    size: Annotated[int, Meta(ge=1, le=2)] = 1
    affinity: Annotated[tuple[Crystal, ...], Meta(min_length=1)] = (Crystal.CITRINE,)
    perks: Perks = field(default_factory=Perks)
    """Its attributes are the dice here; but a monster has `armour`, and its lines."""
    armour: Amount = 0
    solo: Line | None = None
    ganged: Line | None = None
    gang: Name | None = None
    copies: Count = 1
    """Of a creep or a boo booty in the box."""
    booty: bool = False
    shifts: Id | None = None
    """Its other form. The form that it starts in is the one that is picked or spawned."""
    alternate: bool = False
    spawns: dict[Id, Count] = field(default_factory=dict)
    paired: bool = False
    emanates: Emanation | None = None
    attacks: dict[Basic, Range] = field(default_factory=dict)
    defends: Annotated[tuple[Attribute, ...], Meta(min_length=1)] = (Attribute.ARM,)
    potions: tuple[Id, ...] = ()
    pet: Id | None = None
    wonder: bool = False
    grants: Perks | None = None
    """A pet's benefit to its master."""
    about: Annotated[str, Meta(max_length=100)] = ""

    def __post_init__(self) -> None:
        acts = self.rank in (Rank.CREEP, Rank.BOSS, Rank.MINI_BOSS, Rank.ELITE)
        require(
            acts == bool(self.solo), "monsters other than minions, and only they, have a solo line"
        )
        require((self.rank is Rank.POINT) == bool(self.spawns), "only a point lists what it spawns")
        require(self.rank is not Rank.MINION or self.gang, "a minion belongs to a gang")
        for attack, reach in self.attacks.items():
            known("attacks", [attack], ATTACKS, "attack")
            require(reach, "an attack needs a range of 1 or more", f"attacks.{attack}")


class Gear(Entry, frozen=True):
    slot: Crystal
    perks: Perks
    treasure: bool = False
    copies: Count = 1
    affinity: Crystal | None = None
    attuned: Perks | None = None
    """In place of `perks`, for a wearer of its affinity."""
    cursed: bool = False
    owner: Id | None = None
    """The boss or mini-boss that brings it."""

    def __post_init__(self) -> None:
        require(bool(self.affinity) == bool(self.attuned), "an affinity comes with attuned perks")


class TrapRules(Content, frozen=True):
    template: Template
    defense: Amount
    strength: Amount
    action: Id


class Explore(Entry, frozen=True):
    copies: Count = 1
    owner: Id | None = None
    creeps: Amount = 0
    trap: TrapRules | None = None
    coins: Amount = 0
    keys: Amount = 0
    potions: Amount = 0
    hearts: Amount = 0
    loot: Amount = 0
    party: Perks | None = None
    """For the rest of the game, while on this tile."""
    monsters: Perks | None = None


class Command(Entry, frozen=True):
    commands: Annotated[
        tuple[tuple[Verb, Annotated[int, Meta(ge=1, le=3)]], ...], Meta(min_length=1)
    ]
    copies: Count = 1
    meek: bool = False
    """The monsters go for the Hero with the least wrath."""


class Terrain(Entry, frozen=True):
    sign: Annotated[str, Meta(min_length=1, max_length=1)]
    ground: Ground
    inflicts: Status | None = None
    """On whoever enters it."""
    blessing: Perks | None = None
    """For Heroes, elites and minions anywhere on its tile."""

    def __post_init__(self) -> None:
        taken = self.sign in (OPEN, SPAWN, VOID) or self.sign.isspace()
        require(not taken, f"'{self.sign}' already means something in a tile's drawing", "sign")


class Tile(Entry, frozen=True):
    front: str
    back: str

    def __post_init__(self) -> None:
        with in_field("front"):
            read_side(self.front)
        with in_field("back"):
            read_side(self.back)


class Pack(Content, frozen=True, dict=True, eq=False):
    dice: Dice
    terrain: dict[Id, Terrain]
    tiles: dict[Id, Tile]
    models: dict[Id, Profile]
    actions: dict[Id, Action]
    gear: dict[Id, Gear]
    explore: dict[Id, Explore]
    commands: dict[Id, Command]

    def __post_init__(self) -> None:
        checks.check_consistent(self)

    def check_playable(self) -> None:
        checks.check_playable(self)

    def ranked(self, rank: Rank) -> dict[str, Profile]:
        """Those that can be picked, which an alternate form cannot."""
        return {key: m for key, m in self.models.items() if m.rank is rank and not m.alternate}

    @cached_property
    def faces(self) -> Faces:
        return self.dice.blue, self.dice.red, self.dice.green

    @cached_property
    def grounds(self) -> dict[str, Ground]:
        return {terrain.sign: terrain.ground for terrain in self.terrain.values()}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {k: v for name in self.__struct_fields__[1:] for k, v in getattr(self, name).items()}

    @cached_property
    def perks(self) -> dict[str, Perks]:
        """By their entry's id. A second set on the same entry has a + after it."""
        found: dict[str, Perks | None] = {k: action.boon for k, action in self.actions.items()}
        found |= {key: terrain.blessing for key, terrain in self.terrain.items()}
        for key, model in self.models.items():
            found |= {
                key: model.perks,
                f"{key}+": model.emanates.perks if model.emanates else model.grants,
            }
        for key, gear in self.gear.items():
            found |= {key: gear.perks, f"{key}+": gear.attuned}
        for key, card in self.explore.items():
            found |= {key: card.party, f"{key}+": card.monsters}
        return {key: perks for key, perks in found.items() if perks}

    def name(self, key: str) -> str:
        return self.entries[key].name

    def deck_of(self, card: str) -> Deck:
        """For equipment, a wonder or a boo booty."""
        return Deck.LOOT if card in self.gear and not self.gear[card].treasure else Deck.TREASURE
