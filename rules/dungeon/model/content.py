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
    """The six faces of each die: a digit for stars, `h` a heart, `p` a potion, `hp` both."""

    blue: Die
    """The weakest die."""
    red: Die
    """The middling die."""
    green: Die
    """The best die."""


class Perks(Content, frozen=True):
    """What a card, an effect or a gang-mate adds to a model, as if printed on it (SD-048)."""

    dice: dict[Attribute, DicePool] = field(default_factory=dict)
    """Dice for each attribute, as in `"2B1R+1"`: blue, red and green dice, then stars. `"3"` is
    stars alone. A pool has 8 dice at most."""
    offense: Stars = 0
    """Stars added to every attack, or to a monster's Strength."""
    defense: Stars = 0
    """Stars added to every defense, or to a monster's Armor."""
    move: Amount = 0
    """Extra movement."""
    actions: Amount = 0
    """Extra action points."""
    hearts: Amount = 0
    """Extra hearts."""
    capacity: Amount = 0
    """Room for more potions."""
    abilities: tuple[terms.Ability, ...] = ()
    """The keywords that it has."""
    inflicts: tuple[Status, ...] = ()
    """Statuses that each of its hits gives."""
    pulls: Range = 0
    """How far each of its attacks that hits pulls the target."""
    immune: tuple[Status, ...] = ()
    """Statuses that it cannot suffer."""
    uniques: tuple[Id, ...] = ()
    """The `actions` that it can use beyond the basic ones."""


class Action(Entry, frozen=True):
    """A basic or unique action, a potion, or what a trap does. It is in play once perks, a Hero's
    `potions` or a trap name it."""

    cost: Amount = 0
    """Its action points, or for a potion its tokens."""
    offensive: bool = False
    """It is an attack, which wounds. Otherwise it is a support action."""
    rolls: Attribute | None = None
    """What a party model rolls for it. On a monster's support action, what Heroes resist with."""
    bonus: DicePool = ""
    """Dice and stars added to that roll, as in `"1R+1"`."""
    strength: Amount = 0
    """Stars added to a monster's Strength for it."""
    range: Range | None = None
    """How far it reaches. Without this, a monster uses its own range and a Hero's attack that of
    the matching basic attack. Anything else is for its user alone."""
    area: terms.Area | None = None
    """The shape that it covers, which needs a `size`."""
    size: Range = 0
    """How large its area is."""
    affects: terms.Affects = terms.Affects.ENEMIES
    """Whom it works on."""
    hookshot: bool = False
    """It needs no line of sight."""
    once: bool = False
    """It can be used once in a game."""
    emergency: bool = False
    """A potion that can also be drunk when a monster attacks."""
    signature: bool = False
    """A monster also uses it whenever it fights (SD-208)."""
    overcharge: Id | None = None
    """Which of the `actions` takes its place while an elite is ganged (SD-207)."""
    wounds: Count = 1
    """The wounds that each hit deals."""
    inflicts: tuple[Status, ...] = ()
    """Statuses for whoever it hits."""
    control: terms.Control | None = None
    """How it moves whoever it hits, which needs a `distance`."""
    distance: Range = 0
    """How far that is."""
    heal: Amount = 0
    """The wounds or statuses that it removes."""
    mend: Amount = 0
    """The wounds that it removes from a monster."""
    remedy: Amount = 0
    """The statuses that it clears from a monster."""
    drains: bool = False
    """Its user heals a wound for each model that it wounds."""
    surge: Amount = 0
    """A monster with no Hero in range moves this far."""
    strips: bool = False
    """A Hero that it wounds discards a piece of equipment."""
    explores: bool = False
    """A Hero who succeeds with it draws an explore card."""
    boon: Perks | None = None
    """Perks for whoever it affects, until its user's next upkeep. A trap's last until the monsters'
    next turn."""
    fleeting: bool = False
    """Its boon ends sooner, with the first roll that its holder makes."""
    binds: bool = False
    """Whoever it hits cannot move in its next activation."""
    plunders: bool = False
    """A party model's hit earns loot, as a kill does."""
    leap: terms.Leap | None = None
    """Where it first puts the party model that uses it."""
    dash: Range = 0
    """Each Hero that it affects may at once move this far."""
    absorbs: bool = False
    """The Hero who uses it takes over any of the target's wounds."""
    urges: bool = False
    """A pet's master makes a basic attack."""
    borrows: bool = False
    """A Hero has the effects of one of two treasures, until its next upkeep."""
    rerolls: bool = False
    """An `emergency` potion that is drunk after a failed defense, to roll dice of it again."""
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
    """A monster's basic attacks."""

    actions: Count
    """How many it makes."""
    strength: Amount
    """The stars that a Hero needs to block one."""
    range: Range
    """How far they reach."""


class Emanation(Content, frozen=True):
    """What a spawning point does to the squares round it."""

    range: Range
    """How far it reaches."""
    affinity: Crystal
    """The crystal that it favours."""
    perks: Perks | None = None
    """For monsters of that affinity."""
    thorns: bool = False
    """Those squares are difficult for party models of any other."""


class Profile(Entry, frozen=True):
    """A model's card."""

    rank: Rank
    """What it is."""
    hearts: Count = 1
    """The wounds that destroy it."""
    move: Amount = 0
    """Its movement."""
    size: Annotated[int, Meta(ge=1, le=2)] = 1
    """The width of its base, in squares."""
    affinity: Annotated[tuple[Crystal, ...], Meta(min_length=1)] = (Crystal.CITRINE,)
    """Its crystals, which some cards favour (SD-236)."""
    kin: Kin | None = None
    """A Hero's people, whom an explore card may favour."""
    perks: Perks = field(default_factory=Perks)
    """Its abilities and unique actions. A Hero's or a pet's dice, action points and room for
    potions are here too, but a monster has `armour` and its lines."""
    armour: Amount = 0
    """The stars that an attack on this monster has to beat."""
    solo: Line | None = None
    """Its attacks when it is alone. Every monster but a minion has this, and nothing else does."""
    ganged: Line | None = None
    """An elite's attacks when it is near its gang."""
    gang: Name | None = None
    """Its gang's name, spelt the same on each member. A minion needs one."""
    in_gang: Perks | None = None
    """What an elite gains while it is ganged, beyond what its gang-mates lend."""
    copies: Count = 1
    """Of a creep or a boo booty in the box."""
    invades: Perks | None = None
    """In place of attacking it climbs onto a Hero, who then has these perks."""
    smothers: Crystal | None = None
    """The slot whose equipment does nothing for the Hero that it has invaded."""
    booty: bool = False
    """It is a boo booty, which hides in chests."""
    shifts: Id | None = None
    """Its other form among the `models`, of the same rank."""
    alternate: bool = False
    """It is only ever shifted into, and never picked or spawned."""
    spawns: dict[Id, Count] = field(default_factory=dict)
    """For a spawning point, and no other: its elites and minions, with how many of each."""
    paired: bool = False
    """This point comes with a twin, and `spawns` is the total for both (SD-014)."""
    hatches: bool = False
    """What this point spawns during play moves at once."""
    emanates: Emanation | None = None
    """What this point does to the squares round it."""
    attacks: dict[terms.Basic, Range] = field(default_factory=dict)
    """A party model's basic attacks (`melee`, `missile`, `magic`), each with its range."""
    defends: Annotated[tuple[Attribute, ...], Meta(min_length=1)] = (Attribute.ARM,)
    """The attributes that a party model may defend with."""
    potions: tuple[Id, ...] = ()
    """The `actions` that are this Hero's potions."""
    pet: Id | None = None
    """The pet among the `models` that this Hero starts with."""
    wonder: bool = False
    """This pet can be found in the treasure deck."""
    grants: Perks | None = None
    """A pet's benefit to its master."""
    about: Annotated[str, Meta(max_length=100)] = ""
    """What the lobby tells of a Hero or a boss."""

    def __post_init__(self) -> None:
        problem = "monsters other than minions, and only they, have a solo line"
        require((self.rank in terms.FIGHTERS) == bool(self.solo), problem)
        require((self.rank is Rank.POINT) == bool(self.spawns), "only a point lists what it spawns")
        require(self.rank is not Rank.MINION or self.gang, "a minion belongs to a gang")
        for attack, reach in self.attacks.items():
            known("attacks", [attack], terms.ATTACKS, "attack")
            require(reach, "an attack needs a range of 1 or more", f"attacks.{attack}")


class Gear(Entry, frozen=True):
    """A piece of equipment."""

    slot: Crystal
    """Where it is worn."""
    perks: Perks
    """What it gives its wearer."""
    treasure: bool = False
    """It is in the treasure deck, and not the loot deck."""
    copies: Count = 1
    """How many are in its deck."""
    affinity: Crystal | None = None
    """The crystal whose Heroes get `attuned` instead. Each of the two needs the other."""
    attuned: Perks | None = None
    """In place of `perks`, for a wearer of its affinity."""
    cursed: bool = False
    """It has to be worn, and cannot be taken off."""
    owner: Id | None = None
    """The boss or mini-boss that brings it. It is in no game without that model."""

    def __post_init__(self) -> None:
        require(bool(self.affinity) == bool(self.attuned), "an affinity comes with attuned perks")

    def attunes(self, wearer: Profile) -> bool:
        return self.affinity in wearer.affinity

    def perks_for(self, wearer: Profile) -> Perks:
        return self.attuned if self.attuned and self.attunes(wearer) else self.perks


class TrapRules(Content, frozen=True):
    """A trap, which fires at whoever is on or next to it."""

    template: terms.Template
    """The squares that it covers."""
    defense: Amount
    """The stars that a roll to disarm it has to beat."""
    strength: Amount
    """The stars that a Hero needs to block it."""
    action: Id
    """Which of the `actions` it does."""


class Reward(Content, frozen=True):
    """What an explore card waits to give. With it, the card's lasting effects end."""

    after: Rank
    """`point` for the tile's spawning point, or `mini-boss` for a mini-boss after that."""
    loot_each: bool = False
    """A loot card for each Hero."""
    treasure_each: bool = False
    """A treasure for each Hero, counting the one that a mini-boss always gives."""
    treasures: Amount = 0
    """So many more treasures."""
    coins: Amount = 0
    """So many princess coins."""
    heal: Amount = 0
    """The wounds that every Hero heals; 12 reads as all."""
    cures: bool = False
    """Every Hero sheds all statuses."""
    inflicts: tuple[Status, ...] = ()
    """Statuses for every Hero."""

    def __post_init__(self) -> None:
        require(self.after in (Rank.POINT, Rank.MINI_BOSS), "write point or mini-boss", "after")


class Explore(Entry, frozen=True):
    """An explore card, drawn on entering a new tile."""

    copies: Count = 1
    """How many are in the deck."""
    owner: Id | None = None
    """The boss that brings it. It is in no game without that model."""
    creeps: Amount = 0
    """The creeps that appear."""
    trap: TrapRules | None = None
    """The trap that it lays."""
    coins: Amount = 0
    """Princess coins for the party."""
    keys: Amount = 0
    """Dungeon keys for the party."""
    potions: Amount = 0
    """Potion tokens for the party."""
    hearts: Amount = 0
    """Hearts for the party, each of which heals a wound or a status."""
    loot: Amount = 0
    """Loot cards for the party."""
    party: Perks | None = None
    """Perks for Heroes and pets while they are on this tile."""
    monsters: Perks | None = None
    """Perks for monsters while they are on this tile."""
    heroes: Perks | None = None
    """Like `party`, but not for pets; and only for Heroes of this `kin`, if any is listed."""
    kin: tuple[Kin, ...] = ()
    """The peoples whose Heroes alone get the `heroes` perks."""
    stash: Annotated[int, Meta(ge=0, le=4)] = 0
    """Potion tokens that lie round the spawn square."""
    jams: bool = False
    """No princess coin can be spent while a Hero is on this tile."""
    reward: Reward | None = None
    """What it gives later."""

    @property
    def lasts(self) -> bool:
        return bool(self.party or self.monsters or self.heroes or self.jams or self.reward)


class Command(Entry, frozen=True):
    """A command card, which says what the monsters do in a turn."""

    commands: Annotated[
        tuple[tuple[terms.Verb, Annotated[int, Meta(ge=1, le=3)]], ...], Meta(min_length=1)
    ]
    """Its commands in order, each with how many times it is performed."""
    copies: Count = 1
    """How many are in the deck."""
    meek: bool = False
    """The monsters go for the Hero with the least wrath."""


class Terrain(Entry, frozen=True):
    """A kind of square."""

    sign: Annotated[str, Meta(min_length=1, max_length=1)]
    """Its character in tile drawings: not `.`, `S`, `x` or another terrain's."""
    ground: terms.Ground
    """How it is moved and seen across."""
    inflicts: Status | None = None
    """A status for whoever enters it."""
    blessing: Perks | None = None
    """Perks for Heroes, elites and minions anywhere on its tile, unless it has a `reach`."""
    reach: Range | None = None
    """How far its blessing goes."""
    heals: Amount = 0
    """The wounds shed by one who has its blessing as its activation ends."""

    def __post_init__(self) -> None:
        taken = self.sign in (OPEN, SPAWN, VOID) or self.sign.isspace()
        require(not taken, f"'{self.sign}' already means something in a tile's drawing", "sign")


class Tile(Entry, frozen=True):
    """A dungeon tile, with two sides."""

    front: Annotated[str, read_by(read_side)]
    """A drawing of 12 by 12 squares, in 23 lines of 23 characters. Squares are at every other
    place: `.` open, `S` the one spawn square, `x` none, or a terrain's sign. Between them, `|` and
    `-` are walls. The middle two squares of each edge are an open doorway, with a way on foot to
    the spawn square."""
    back: Annotated[str, read_by(read_side)]
    """Its other side, drawn likewise."""

    def side(self, *, flipped: bool, turns: int = 0) -> Side:
        return read_side(self.back if flipped else self.front, turns)
