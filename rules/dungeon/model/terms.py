"""The words and fixed numbers of the rules."""

from enum import StrEnum

FEWEST_HEROES, MOST_HEROES = 3, 5
MOST_MINI_BOSSES = {3: 2, 4: 3, 5: 4}
FEWEST_MINI_BOSSES = 2
FEWEST_CREEPS = 6
GANG_RANGE = 2
FEEDING_RANGE = 2
SPAWN_RANGE = 2
PET_RANGE = 2
CHEST_RANGE = 5
START_RANGE = 4
START_CLEARANCE = 3
SMALL_RANGE = 3
STEALTH_PENALTY = 3
TELEPORT_RANGE = 10
SCATTER_GAP = 4
SCATTER_SQUARES = 4
MOST_LOOT = 3
LOCK = 3
"""The stars that Pick Lock needs."""
MODEL_TREASURES = 6
BOOTIES = 6
WONDERS = 6


class Group(StrEnum):
    """The cards that are picked at set-up, in the order in which they are."""

    BOSS = "boss"
    MINI_BOSSES = "mini-bosses"
    POINTS = "points"
    CREEPS = "creeps"
    TREASURES = "treasures"
    BOOTY = "booty"
    WONDERS = "wonders"


class Rank(StrEnum):
    """What a model is. Monsters activate in this order (SD-172)."""

    CREEP = "creep"
    """A weak monster that explore cards bring. A pack needs 6, with copies."""
    BOSS = "boss"
    """The monster that the party has to destroy."""
    MINI_BOSS = "mini-boss"
    """It appears where a spawning point fell. A pack needs two."""
    ELITE = "elite"
    """A monster that attacks, and is stronger near its gang."""
    MINION = "minion"
    """A monster that never attacks, but shields an elite of its gang."""
    POINT = "point"
    """A spawning point. A pack needs one that is not paired."""
    HERO = "hero"
    """A model that a player can pick."""
    PET = "pet"
    """A Hero's companion."""


RANK_AND_FILE = (Rank.ELITE, Rank.MINION)
BOSSES = (Rank.BOSS, Rank.MINI_BOSS)
FIGHTERS = (Rank.CREEP, *BOSSES, Rank.ELITE)


class Attribute(StrEnum):
    """What dice are rolled for."""

    STR = "str"
    """Strength, for melee attacks."""
    ARM = "arm"
    """Armor, the usual defense."""
    WILL = "will"
    """Will, for magic attacks."""
    DEX = "dex"
    """Dexterity, for missile attacks."""


MIGHT = (Attribute.ARM, Attribute.STR, Attribute.ARM, Attribute.STR)
"""What each step of Mighty Monsters adds a star to. The step after these adds a status."""


class Crystal(StrEnum):
    """An affinity, or a slot for equipment."""

    CITRINE = "citrine"
    """The yellow one."""
    RUBY = "ruby"
    """The red one."""
    EMERALD = "emerald"
    """The green one."""
    SAPPHIRE = "sapphire"
    """The blue one."""


class Status(StrEnum):
    """A lasting harm. The worst come first, which is how a heart clears them by default."""

    FIRE = "fire"
    KNOCKDOWN = "knockdown"
    POISON = "poison"
    BANE = "bane"
    HEX = "hex"
    ICE = "ice"
    SLOW = "slow"


class Ability(StrEnum):
    """A keyword that is printed on a card."""

    ALCHEMY = "alchemy"
    BACKLASH = "backlash"
    BINDING = "binding"
    BURROW = "burrow"
    FLY = "fly"
    INSIGNIFICANT = "insignificant"
    POTION_MASTER = "potion-master"
    SMALL = "small"
    STEADFAST = "steadfast"
    STEALTH = "stealth"
    SUREFOOT = "surefoot"
    THIEF = "thief"
    TOUGH = "tough"
    TREASURE_HUNTER = "treasure-hunter"
    VIRULENT = "virulent"
    PILE_ON = "pile-on"
    HUBRIS = "hubris"
    BRUISER = "bruiser"
    GRIND = "grind"
    FEED_ME = "feed-me"
    LADEN = "laden"
    STUCK_RED = "red-stuck"
    STUCK_BLUE = "blue-stuck"
    MASSIVE = "massive-damage"
    FORCED_SHIFT = "forced-shift"
    FIXED_FORM = "fixed-form"
    LUCKY = "lucky"
    JINX = "jinx"
    HUSHED = "hushed"
    CHOKING = "choking"


class Ground(StrEnum):
    """How a square is moved and seen across."""

    OPEN = "open"
    """It hinders nothing."""
    DIFFICULT = "difficult"
    """It costs 2 movement to enter."""
    CHASM = "chasm"
    """It stops movement, but not sight."""
    STRUCTURE = "structure"
    """It stops movement and sight."""


class Area(StrEnum):
    """The shape of an action that hits several squares. Only a burst also has a range."""

    BURST = "burst"
    """The target, and all within `size` of it (SD-245)."""
    CROSS = "cross"
    """Four straight arms of `size`, from its user (SD-246)."""
    LANCE = "lance"
    """One straight line of `size`, from its user (SD-247)."""
    SWEEP = "sweep"
    """A strip `size` deep, out from one side of its user (SD-248)."""
    WAVE = "wave"
    """All within `size` of its user (SD-249)."""
    AURA = "aura"
    """A wave that moves with its user until its next upkeep (SD-250)."""


class Affects(StrEnum):
    """Whom an action works on."""

    ENEMIES = "enemies"
    """Its user's foes."""
    FRIENDS = "augment"
    """Its user's friends."""
    BOTH = "dangerous"
    """Friends and foes alike."""
    PARTY = "party"
    """Every friend, wherever it is."""
    GANG = "gang"
    """Its user's gang."""


class Control(StrEnum):
    """How an action moves its target, by up to its `distance`."""

    PUSH = "push"
    """Away from its user."""
    PULL = "pull"
    """Toward its user."""
    COMPEL = "compel"
    """In any direction. A monster uses it as a pull."""


class Leap(StrEnum):
    """Where an action puts its user, before any roll."""

    POUNCE = "pounce"
    """Beside its target."""
    TELEPORT = "teleport"
    """On any square in sight within 10."""
    JOIN = "join"
    """Beside any other Hero."""


class Basic(StrEnum):
    """The ids of the basic actions, which every pack has. The first three are attacks."""

    MELEE = "melee"
    """An attack that rolls Strength."""
    MISSILE = "missile"
    """An attack that rolls Dexterity."""
    MAGIC = "magic"
    """An attack that rolls Will."""
    RUN = "run"
    """Double movement."""
    BANDAGE = "bandage"
    """Heal a wound."""
    VIGOR = "vigor"
    """Clear a status."""
    SCAVENGE = "scavenge"
    """Pick something up."""
    SMASH = "smash"
    """Break a chest open."""
    PICK_LOCK = "pick-lock"
    """Pick a chest's lock."""
    UNLOCK = "unlock"
    """Open a chest with a key."""
    DISARM = "disarm"
    """Destroy a trap."""
    CONJURE = "conjure"
    """Bring a pet back."""
    EXPLORE = "explore"
    """Draw one more explore card."""
    SWAT = "swat-invader"
    """Attack an invader. Only a pack with invaders needs it."""


ATTACKS = (Basic.MELEE, Basic.MISSILE, Basic.MAGIC)
ICONS = {Attribute.STR: Basic.MELEE, Attribute.DEX: Basic.MISSILE, Attribute.WILL: Basic.MAGIC}
SUPPORTS = frozenset(Basic) - set(ATTACKS)
CHEST_ACTIONS = (Basic.UNLOCK, Basic.SMASH, Basic.PICK_LOCK)


class Verb(StrEnum):
    """What a command card has the monsters do."""

    MOVE = "move"
    """They move toward the Hero whom they hunt."""
    FIGHT = "fight"
    """They make their basic attacks."""
    UNIQUE = "unique"
    """They use their unique actions."""
    SPAWN = "spawn"
    """Destroyed ones come back at a spawning point."""
    RUN = "run"
    """They move twice as far."""
    VIGOR = "vigor"
    """They try to shake off a status."""


class Template(StrEnum):
    """The squares that a trap covers (SD-301)."""

    AREA = "area"
    """A block of 2 by 2."""
    LINE = "line"
    """A line of 4."""
    SCATTER = "scatter"
    """Four single squares, far apart."""


class Deck(StrEnum):
    LOOT = "loot"
    TREASURE = "treasure"
    EXPLORE = "explore"
    COMMAND = "command"


class Find(StrEnum):
    """What Scavenge picks up."""

    COIN = "coin"
    KEY = "key"
    SKULL = "skull"
    POTION = "potion"


class Twist(StrEnum):
    """The twelve difficulty options, the six easier ones first (SD-312 to SD-323)."""

    FREE_COIN = "free-coin"
    FEWER_POINTS = "fewer-points"
    NO_MIGHT = "no-might"
    LOOT_HEALS = "loot-heals"
    MANY_TREASURES = "many-treasures"
    DEEP_PACK = "deep-pack"
    LAST_COIN = "last-coin"
    AFFLICTION = "affliction"
    ELITE_LOOT = "elite-loot"
    RELENTLESS = "relentless"
    STINGY = "stingy"
    FRENZY = "frenzy"


class Usage(StrEnum):
    """The ways in which a simulation counts an entry of the pack as used."""

    ACTION = "Action"
    POTION = "Potion"
    FORM = "Form"
    PET = "Pet"
    LOOT = "Loot"
    TREASURE = "Treasure"
    EXPLORE = "Explore card"
    TRAP = "Trap"
    COMMAND = "Command card"
    MONSTER_ACTION = "Monster action"
    MONSTER_ATTACK = "Attack by"

    def of(self, entry: str) -> str:
        """The id for `Run.use`."""
        return f"{self.name}:{entry}"
