"""What a pack holds: dice, tiles, models, actions and the four decks."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from rules.core.packs import Content, Entry, Id, Name, in_field, known, require, spelt, unique_ids
from rules.dungeon.dice import Faces, read_pool
from rules.dungeon.map.squares import SIDE
from rules.dungeon.map.tiles import DOORWAY, OPEN, SPAWN, VOID, Side, read_side
from rules.dungeon.terms import (
    ATTACKS,
    FEWEST_CREEPS,
    FEWEST_MINI_BOSSES,
    ICONS,
    MOST_HEROES,
    RANK_AND_FILE,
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

MOST_DICE = 8
"""In one pool as it is written."""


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
        unique_ids(self, self.__struct_fields__[1:])
        self._check_counts()
        self._check_names()
        signs: set[str] = set()
        for key, terrain in self.terrain.items():
            require(terrain.sign not in signs, "another terrain has it", f"terrain.{key}.sign")
            signs.add(terrain.sign)

    def check_playable(self) -> None:
        pools = [(f"actions.{key}.bonus", action.bonus) for key, action in self.actions.items()]
        pools += [(self._place(k), text) for k, p in self.perks.items() for text in p.dice.values()]
        for where, text in pools:
            few = len(read_pool(text).dice) <= MOST_DICE
            require(few, f"a pool has {MOST_DICE} dice at most, and {text} has more", where)
        for key, tile in self.tiles.items():
            self._check_side(f"tiles.{key}.front", read_side(tile.front))
            self._check_side(f"tiles.{key}.back", read_side(tile.back))

    def _check_side(self, where: str, side: Side) -> None:
        strange = set(side.signs.values()) - {OPEN, SPAWN, *self.grounds}
        require(not strange, f"no terrain has the sign '{min(strange or '?')}'", where)
        barred = Ground.CHASM, Ground.STRUCTURE
        floor = {at for at, sign in side.signs.items() if self.grounds.get(sign) not in barred}
        reached = [at for at, sign in side.signs.items() if sign == SPAWN]
        for x, y in reached:
            for near in floor & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
                if not side.walls & {((x, y), near), (near, (x, y))}:
                    floor.remove(near)
                    reached.append(near)
        rim = [(edge, along) for edge in (0, SIDE - 1) for along in DOORWAY]
        cut_off = floor & {*rim, *((x, y) for y, x in rim)}
        require(not cut_off, "each doorway needs a way to the spawn square on foot", where)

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

    def _place(self, perks: str) -> str:
        entry = perks.removesuffix("+")
        return next(f"{s}.{entry}" for s in self.__struct_fields__[1:] if entry in getattr(self, s))

    def _check_names(self) -> None:
        for basic in Basic:
            require(basic in self.actions, f"the basic action '{basic}' is missing", "actions")
        for key, perks in self.perks.items():
            known(self._place(key), perks.uniques, self.actions, "unique action")
        for key, action in self.actions.items():
            known(f"actions.{key}.overcharge", [action.overcharge], self.actions, "action")
        for key, model in self.models.items():
            self._check_model(f"models.{key}", model)
        for key, gear in self.gear.items():
            known(f"gear.{key}.owner", [gear.owner], self.models, "model")
        for key, card in self.explore.items():
            known(f"explore.{key}.owner", [card.owner], self.models, "model")
            if card.trap:
                known(f"explore.{key}.trap.action", [card.trap.action], self.actions, "action")

    def _check_model(self, where: str, model: Profile) -> None:
        known(f"{where}.potions", model.potions, self.actions, "action")
        known(f"{where}.shifts", [model.shifts], self.models, "model")
        known(f"{where}.pet", [model.pet], self.ranked(Rank.PET), "pet")
        troops = [key for key, other in self.models.items() if other.rank in RANK_AND_FILE]
        known(f"{where}.spawns", model.spawns, troops, "elite or minion")
        if model.gang:
            gangs = (other.gang for other in self.models.values() if other.gang)
            first = next(gang for gang in gangs if gang.casefold() == model.gang.casefold())
            require(model.gang == first, f"write it as '{first}' everywhere", f"{where}.gang")
        if model.rank in (Rank.HERO, Rank.PET):
            icons = (attack.value for attack in model.attacks)
            for key in (*icons, *model.perks.uniques, *model.potions):
                self._check_reach(key, model)
        if model.shifts:
            other = self.models[model.shifts].rank
            problem = f"both forms need the same rank, not {model.rank} and {other}"
            require(other is model.rank, problem, f"{where}.shifts")

    def _check_reach(self, key: str, user: Profile) -> None:
        """Without a range of its own, an attack has that of its user's matching icon."""
        action = self.actions[key]
        if action.offensive and action.area is None:
            icon = ICONS.get(action.rolls) if action.rolls else None
            reach = user.attacks.get(icon, 0) if icon and action.range is None else action.range
            problem = f"{user.name} has no range for this attack; give it one of 1 or more"
            require(reach, problem, f"actions.{key}.range")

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
