"""The entries of a pack: dice, tiles, models, actions and the four decks."""

from typing import Annotated

from msgspec import Meta, field

from rules.core.packs.entries import Content, Entry, Id, Name, read_by, spelt
from rules.core.packs.faults import known, require
from rules.dungeon.model import terms
from rules.dungeon.model.dice import read_pool
from rules.dungeon.model.map.tiles import OPEN, SPAWN, VOID, Side, read_side
from rules.dungeon.model.terms import Attribute, Crystal, Rank, Status

Amount = Annotated[int, Meta(ge=0, le=12)]
Count = Annotated[int, Meta(ge=1, le=12)]
Stars = Annotated[int, Meta(ge=-3, le=3)]
Range = Annotated[int, Meta(ge=0, le=8)]
Face = Annotated[str, Meta(pattern=r"^([0-9]|h|p|hp)\Z", description="a digit, h, p or hp")]
DicePool = Annotated[str, spelt(str.upper), read_by(read_pool)]
Kin = Annotated[Name, spelt(lambda kin: " ".join(kin.split()).title())]
Die = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]


class DiceFaces(Content, frozen=True):
    blue: Die
    red: Die
    green: Die


class Perks(Content, frozen=True):
    """What a card, an effect or a gang-mate adds to a model, as if printed on it (SD-048)."""

    dice: dict[Attribute, DicePool] = field(default_factory=dict)
    offense: Stars = 0
    defense: Stars = 0
    """Added to every such roll, or to a monster's STR and ARM."""
    move: Amount = 0
    actions: Amount = 0
    hearts: Amount = 0
    capacity: Amount = 0
    abilities: tuple[terms.Ability, ...] = ()
    inflicts: tuple[Status, ...] = ()
    pulls: Range = 0
    """How far each of its attacks that hits pulls the target."""
    immune: tuple[Status, ...] = ()
    uniques: tuple[Id, ...] = ()


class Action(Entry, frozen=True):
    """A basic or unique action, a potion, or what a trap does."""

    cost: Amount = 0
    """In action points, or for a potion in tokens."""
    offensive: bool = False
    rolls: Attribute | None = None
    """For a party model. On a monster's support action, the attribute that Heroes resist with."""
    bonus: DicePool = ""
    strength: Amount = 0
    """Added to a monster's."""
    range: Range | None = None
    """None for the user's own: a monster's range, or a Hero's attack icon. Else self alone."""
    area: terms.Area | None = None
    size: Range = 0
    affects: terms.Affects = terms.Affects.ENEMIES
    hookshot: bool = False
    once: bool = False
    emergency: bool = False
    signature: bool = False
    overcharge: Id | None = None
    wounds: Count = 1
    inflicts: tuple[Status, ...] = ()
    control: terms.Control | None = None
    distance: Range = 0
    heal: Amount = 0
    mend: Amount = 0
    remedy: Amount = 0
    """The statuses that it clears from a monster."""
    drains: bool = False
    """Its user heals a wound for each model that it wounds."""
    surge: Amount = 0
    """A monster with no Hero in range moves this far."""
    strips: bool = False
    """A Hero that it wounds discards a piece of equipment."""
    explores: bool = False
    boon: Perks | None = None
    """Lasts until the user's next upkeep."""
    fleeting: bool = False
    """Its boon ends sooner, with the first roll that its holder makes."""
    binds: bool = False
    """Whoever it hits cannot move in its next activation."""
    plunders: bool = False
    """A hit earns loot as a kill does. This and the rest work only for the party."""
    leap: terms.Leap | None = None
    dash: Range = 0
    """Each Hero that it affects may at once move this far."""
    absorbs: bool = False
    """Its user takes over any of the target's wounds."""
    urges: bool = False
    """A pet's master makes a basic attack."""
    borrows: bool = False
    """Its user has the effects of one of two treasures, until its next upkeep."""
    rerolls: bool = False
    """A potion that is drunk after a failed defense, to roll dice of it again."""
    private: bool = False
    """A potion that only its owner can drink."""

    def __post_init__(self) -> None:
        require(bool(self.area) == bool(self.size), "an area has a size")
        require(bool(self.control) == bool(self.distance), "a control effect has a distance")
        require(self.boon or not self.fleeting, "only a boon can be fleeting")
        require(self.emergency or not self.rerolls, "only an emergency potion rerolls")
        at_one_foe = not self.area and self.affects is terms.Affects.ENEMIES
        require(at_one_foe or self.leap is not terms.Leap.POUNCE, "a pounce is at one foe")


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
    kin: Kin | None = None
    """A Hero's people, whom an explore card may favour."""
    perks: Perks = field(default_factory=Perks)
    """Its attributes are the dice here; but a monster has `armour`, and its lines."""
    armour: Amount = 0
    solo: Line | None = None
    ganged: Line | None = None
    gang: Name | None = None
    in_gang: Perks | None = None
    """What an elite gains while it is ganged, beyond what its gang-mates lend."""
    copies: Count = 1
    """Of a creep or a boo booty in the box."""
    invades: Perks | None = None
    """In place of attacking it climbs onto a Hero, who then has these perks."""
    smothers: Crystal | None = None
    """The slot whose equipment does nothing for the Hero that it has invaded."""
    booty: bool = False
    shifts: Id | None = None
    """Its other form. The form that it starts in is the one that is picked or spawned."""
    alternate: bool = False
    spawns: dict[Id, Count] = field(default_factory=dict)
    paired: bool = False
    hatches: bool = False
    """What this point spawns during play moves at once."""
    emanates: Emanation | None = None
    attacks: dict[terms.Basic, Range] = field(default_factory=dict)
    defends: Annotated[tuple[Attribute, ...], Meta(min_length=1)] = (Attribute.ARM,)
    potions: tuple[Id, ...] = ()
    pet: Id | None = None
    wonder: bool = False
    grants: Perks | None = None
    """A pet's benefit to its master."""
    about: Annotated[str, Meta(max_length=100)] = ""

    def __post_init__(self) -> None:
        problem = "monsters other than minions, and only they, have a solo line"
        require((self.rank in terms.FIGHTERS) == bool(self.solo), problem)
        require((self.rank is Rank.POINT) == bool(self.spawns), "only a point lists what it spawns")
        require(self.rank is not Rank.MINION or self.gang, "a minion belongs to a gang")
        for attack, reach in self.attacks.items():
            known("attacks", [attack], terms.ATTACKS, "attack")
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

    def attunes(self, wearer: Profile) -> bool:
        return self.affinity in wearer.affinity

    def perks_for(self, wearer: Profile) -> Perks:
        return self.attuned if self.attuned and self.attunes(wearer) else self.perks


class TrapRules(Content, frozen=True):
    template: terms.Template
    defense: Amount
    strength: Amount
    action: Id


class Reward(Content, frozen=True):
    """What an explore card waits to give. With it, the card's lasting effects end."""

    after: Rank
    """The tile's spawning point, or a mini-boss after that."""
    loot_each: bool = False
    treasure_each: bool = False
    """A card for each Hero, counting the one that a mini-boss always gives."""
    treasures: Amount = 0
    coins: Amount = 0
    heal: Amount = 0
    """This and the rest are for every Hero."""
    cures: bool = False
    inflicts: tuple[Status, ...] = ()

    def __post_init__(self) -> None:
        require(self.after in (Rank.POINT, Rank.MINI_BOSS), "write point or mini-boss", "after")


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
    heroes: Perks | None = None
    """Like `party`, but not for pets; and only for Heroes of this `kin`, if any is listed."""
    kin: tuple[Kin, ...] = ()
    stash: Annotated[int, Meta(ge=0, le=4)] = 0
    """Potion tokens that lie round the spawn square."""
    jams: bool = False
    """No princess coin can be spent while a Hero is on this tile."""
    reward: Reward | None = None

    @property
    def lasts(self) -> bool:
        return bool(self.party or self.monsters or self.heroes or self.jams or self.reward)


class Command(Entry, frozen=True):
    commands: Annotated[
        tuple[tuple[terms.Verb, Annotated[int, Meta(ge=1, le=3)]], ...], Meta(min_length=1)
    ]
    copies: Count = 1
    meek: bool = False
    """The monsters go for the Hero with the least wrath."""


class Terrain(Entry, frozen=True):
    sign: Annotated[str, Meta(min_length=1, max_length=1)]
    ground: terms.Ground
    inflicts: Status | None = None
    """On whoever enters it."""
    blessing: Perks | None = None
    """For Heroes, elites and minions anywhere on its tile, unless it has a `reach`."""
    reach: Range | None = None
    heals: Amount = 0
    """The wounds shed by one who has its blessing as its activation ends."""

    def __post_init__(self) -> None:
        taken = self.sign in (OPEN, SPAWN, VOID) or self.sign.isspace()
        require(not taken, f"'{self.sign}' already means something in a tile's drawing", "sign")


class Tile(Entry, frozen=True):
    front: Annotated[str, read_by(read_side)]
    back: Annotated[str, read_by(read_side)]

    def side(self, *, flipped: bool, turns: int = 0) -> Side:
        return read_side(self.back if flipped else self.front, turns)
