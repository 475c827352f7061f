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
    """Monsters activate in this order (SD-172)."""

    CREEP = "creep"
    BOSS = "boss"
    MINI_BOSS = "mini-boss"
    ELITE = "elite"
    MINION = "minion"
    POINT = "point"
    HERO = "hero"
    PET = "pet"


RANK_AND_FILE = (Rank.ELITE, Rank.MINION)
BOSSES = (Rank.BOSS, Rank.MINI_BOSS)
FIGHTERS = (Rank.CREEP, *BOSSES, Rank.ELITE)


class Attribute(StrEnum):
    STR = "str"
    ARM = "arm"
    WILL = "will"
    DEX = "dex"


MIGHT = (Attribute.ARM, Attribute.STR, Attribute.ARM, Attribute.STR)
"""What each step of Mighty Monsters adds a star to. The step after these adds a status."""


class Crystal(StrEnum):
    CITRINE = "citrine"
    RUBY = "ruby"
    EMERALD = "emerald"
    SAPPHIRE = "sapphire"


class Status(StrEnum):
    """The most harmful first, which is the order in which a heart clears them by default."""

    FIRE = "fire"
    KNOCKDOWN = "knockdown"
    POISON = "poison"
    BANE = "bane"
    HEX = "hex"
    ICE = "ice"
    SLOW = "slow"


class Ability(StrEnum):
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
    OPEN = "open"
    DIFFICULT = "difficult"
    CHASM = "chasm"
    STRUCTURE = "structure"


class Area(StrEnum):
    BURST = "burst"
    CROSS = "cross"
    LANCE = "lance"
    SWEEP = "sweep"
    WAVE = "wave"
    AURA = "aura"


class Affects(StrEnum):
    ENEMIES = "enemies"
    FRIENDS = "augment"
    BOTH = "dangerous"
    PARTY = "party"
    """Every friend, wherever it is."""
    GANG = "gang"


class Control(StrEnum):
    PUSH = "push"
    PULL = "pull"
    COMPEL = "compel"


class Leap(StrEnum):
    """Where an action puts its user, before any roll."""

    POUNCE = "pounce"
    """Beside its target."""
    TELEPORT = "teleport"
    JOIN = "join"
    """Beside any other Hero."""


class Basic(StrEnum):
    """The ids of the basic actions, which every pack has."""

    MELEE = "melee"
    MISSILE = "missile"
    MAGIC = "magic"
    RUN = "run"
    BANDAGE = "bandage"
    VIGOR = "vigor"
    SCAVENGE = "scavenge"
    SMASH = "smash"
    PICK_LOCK = "pick-lock"
    UNLOCK = "unlock"
    DISARM = "disarm"
    CONJURE = "conjure"
    EXPLORE = "explore"
    SWAT = "swat-invader"
    """Only a pack with invaders needs it."""


ATTACKS = (Basic.MELEE, Basic.MISSILE, Basic.MAGIC)
ICONS = {Attribute.STR: Basic.MELEE, Attribute.DEX: Basic.MISSILE, Attribute.WILL: Basic.MAGIC}
SUPPORTS = frozenset(Basic) - set(ATTACKS)
CHEST_ACTIONS = (Basic.UNLOCK, Basic.SMASH, Basic.PICK_LOCK)


class Verb(StrEnum):
    """A command."""

    MOVE = "move"
    FIGHT = "fight"
    UNIQUE = "unique"
    SPAWN = "spawn"
    RUN = "run"
    VIGOR = "vigor"


class Template(StrEnum):
    AREA = "area"
    LINE = "line"
    SCATTER = "scatter"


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
