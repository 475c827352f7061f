"""What a pack holds: dice, tiles, models, actions and the four decks."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.packs import Content, Entry, Id, require
from rules.dungeon.dice import Faces, read_pool
from rules.dungeon.map.tiles import OPEN, SPAWN, read_side
from rules.dungeon.terms import (
    FEWEST_CREEPS,
    FEWEST_MINI_BOSSES,
    MOST_HEROES,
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
Face = Annotated[str, Meta(pattern=r"^([0-9]|h|p|hp)\Z")]
Die = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]


class Dice(Content, frozen=True):
    blue: Die
    red: Die
    green: Die


class Perks(Content, frozen=True):
    """What a card, an effect or a gang-mate adds to a model, as if printed on it (SD-048)."""

    dice: dict[Attribute, str] = field(default_factory=dict)
    move: Amount = 0
    actions: Amount = 0
    hearts: Amount = 0
    capacity: Amount = 0
    abilities: tuple[Ability, ...] = ()
    inflicts: tuple[Status, ...] = ()
    immune: tuple[Status, ...] = ()
    uniques: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        for text in self.dice.values():
            read_pool(text)


class Action(Entry, frozen=True):
    """A basic or unique action, a potion, or what a trap does."""

    cost: Amount = 0
    """In action points, or for a potion in tokens."""
    offensive: bool = False
    rolls: Attribute | None = None
    """For a party model. On a monster's support action, the attribute that Heroes resist with."""
    bonus: str = ""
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
    gang: str | None = None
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
    defends: tuple[Attribute, ...] = (Attribute.ARM,)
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


class Tile(Entry, frozen=True):
    front: str
    back: str

    def __post_init__(self) -> None:
        read_side(self.front)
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
        ids = Counter(key for name in self.__struct_fields__[1:] for key in getattr(self, name))
        require(max(ids.values()) == 1, f"the id '{ids.most_common(1)[0][0]}' is used twice")
        self._check_counts()
        self._check_names()
        signs = {OPEN, SPAWN, *self.grounds}
        for key, tile in self.tiles.items():
            drawn = {*read_side(tile.front).signs.values(), *read_side(tile.back).signs.values()}
            require(drawn <= signs, f"{key}: no terrain has the sign '{min(drawn - signs or '?')}'")

    def _check_counts(self) -> None:
        require(len(self.tiles) >= MOST_HEROES, f"there must be {MOST_HEROES} tiles")
        require(
            self.ranked(Rank.HERO) and self.ranked(Rank.BOSS), "there must be a Hero and a boss"
        )
        minis = len(self.ranked(Rank.MINI_BOSS))
        require(minis >= FEWEST_MINI_BOSSES, f"there must be {FEWEST_MINI_BOSSES} mini-bosses")
        single = any(not point.paired for point in self.ranked(Rank.POINT).values())
        require(single, "there must be a spawning point that is not paired")
        creeps = sum(creep.copies for creep in self.ranked(Rank.CREEP).values())
        require(creeps >= FEWEST_CREEPS, f"there must be {FEWEST_CREEPS} creeps")
        require(sum(card.copies for card in self.commands.values()) > 1, "too few command cards")

    def _check_names(self) -> None:
        def known(names: Iterable[str | None], kind: str) -> None:
            for name in filter(None, names):
                require(name in getattr(self, kind), f"there is no '{name}' among the {kind}")

        models = self.models.values()
        known(Basic, "actions")
        known((name for perks in self.perks.values() for name in perks.uniques), "actions")
        known((name for model in models for name in model.potions), "actions")
        known((action.overcharge for action in self.actions.values()), "actions")
        known((card.trap.action for card in self.explore.values() if card.trap), "actions")
        known((name for m in models for name in (m.shifts, m.pet, *m.spawns)), "models")
        known((gear.owner for gear in self.gear.values()), "models")
        known((card.owner for card in self.explore.values()), "models")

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
