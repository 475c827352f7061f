"""The words and fixed numbers of the rules."""

from enum import StrEnum

MOST_PLAYERS = 5
STARTING_COINS = 3
WEAPONS_PER_FIGHT = 2
TOLL = 1
CASTLE_XP = 1
CASTLE_COINS = 2
"""For a quest action at the upgraded Castle."""
DISCOUNT = 2
"""At the upgraded Magic Shop and Monastery."""
SHACK_PRICE = 1
SHACK_HEALING = 2
CROWD = 4
"""Banishing this many monsters gives two gems."""
KNOCKOUT_COST = 5
COINS_PER_POINT = 5
MARKS_PER_POINT = 2
POTIONS_ON_SALE = 5
SPELL_PRICES = (3, 4, 5)

ROUNDS = {1: 8, 2: 8, 3: 7, 4: 6, 5: 6}
DAWN_DEAL = {1: (1, 1), 2: (2, 1), 3: (2, 2), 4: (3, 3), 5: (4, 3)}
"""By player count: the monsters for the Lair and for the Estate (AM-16)."""
SPELL_STOCK = {1: (2, 2, 1), 2: (2, 2, 1), 3: (3, 2, 1), 4: (3, 3, 2), 5: (4, 3, 2)}
"""By player count: the spells at each price (AM-X1, AM-R69)."""


class Mode(StrEnum):
    COMPETITIVE = "competitive"
    COOPERATIVE = "cooperative"
    HIDDEN = "hidden"
    SOLO = "solo"


class Phase(StrEnum):
    MORNING = "morning"
    EVENING = "evening"
    NIGHT = "night"


class Place(StrEnum):
    LAIR = "lair"
    ESTATE = "estate"
    DUNGEON = "dungeon"
    CASTLE = "castle"
    FAIR = "fair"
    VILLAGE = "village"
    MONASTERY = "monastery"
    SHOP = "shop"
    SHACK = "shack"
    TAVERN = "tavern"


LOCATIONS = tuple(place for place in Place if place is not Place.TAVERN)
HAUNTS = (Place.LAIR, Place.ESTATE)
BATTLEFIELDS = (*HAUNTS, Place.DUNGEON)


class Bank(StrEnum):
    WEST = "west"
    EAST = "east"


class Gem(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    BLACK = "black"


class Wear(StrEnum):
    READY = "ready"
    DAMAGED = "damaged"
    ON_QUEST = "on the quest"


class Bonus(StrEnum):
    """The icon on a token."""

    COIN = "coin"
    XP = "xp"
    HEART = "heart"
    GEM = "gem"


class Result(StrEnum):
    VICTORY = "victory"
    ERADICATION = "eradication"
    RETREAT = "retreat"
    DEFEAT = "defeat"

    @property
    def slain(self) -> bool:
        return self in (Result.VICTORY, Result.ERADICATION)

    @property
    def standing(self) -> bool:
        return self in (Result.VICTORY, Result.RETREAT)


class Timing(StrEnum):
    ONCE = "once"
    RECURRING = "recurring"
    LASTING = "lasting"
    RETURNING = "returning"

    @property
    def lingers(self) -> bool:
        """Whether the effect goes on from the Village."""
        return self in (Timing.RECURRING, Timing.LASTING)


class Harm(StrEnum):
    """A lasting harm may also take coins or health, from whoever enters its place."""

    COINS = "coins"
    HEALTH = "health"
    WEAPON = "weapon"
    CLOSE = "close"
    NO_HEALING = "no-healing"


class Victims(StrEnum):
    EVERYONE = "everyone"
    WEST = "west"
    EAST = "east"
    MOST_TROPHIES = "most-trophies"


class Brew(StrEnum):
    RESOURCEFULNESS = "resourcefulness"
    ALCHEMY = "alchemy"
    DURABILITY = "durability"
    CONSCIOUSNESS = "consciousness"
    STEALTH = "stealth"
    RICHES = "riches"
    AGILITY = "agility"
    VAMPIRE = "vampire"
    HEALTH = "health"


class Ability(StrEnum):
    """What an ability tile does. Those with an id are the rulebook's."""

    WEAPON = "weapon"
    BLOOD_SEAL = "blood-seal"  # AM-131
    BLESSING = "blessing"  # AM-132
    WORN_QUEST = "worn-quest"  # AM-133
    DUNGEON_PRIEST = "dungeon-priest"  # AM-134
    WEAPON_SEAL = "weapon-seal"  # AM-135
    SECOND_QUEST_WEAPON = "second-quest-weapon"  # AM-136
    MEND = "mend"  # AM-137
    PIERCE_LEGENDS = "pierce-legends"  # AM-138
    COIN_SEAL = "coin-seal"  # AM-139
    NIGHT_HUNT = "night-hunt"  # AM-140
    QUEST_CARE = "quest-care"  # AM-141
    SHOW_TROPHIES = "show-trophies"  # AM-142
    PIERCE = "pierce"  # AM-143, AM-153
    BATTLE_GEM = "battle-gem"  # AM-144
    NIGHT_QUEST = "night-quest"  # AM-145
    BLOOD_REPAIR = "blood-repair"  # AM-146
    ELITE_ALLIES = "elite-allies"  # AM-147
    THIRD_WEAPON = "third-weapon"  # AM-148
    COIN_REPAIR = "coin-repair"  # AM-149
    ANY_GEM = "any-gem"  # AM-150
    DISCOUNT = "discount"  # AM-151
    SEEK_LEGEND = "seek-legend"  # AM-152
    UNTOUCHABLE = "untouchable"  # AM-154
    REPAIR_AT = "repair-at"
    COINS_AT = "coins-at"
    HEAL_AT = "heal-at"
    FREE_CROSSING = "free-crossing"
    ARMOUR = "armour"
    BOUNTY = "bounty"
    BANISHED_TROPHY = "banished-trophy"
    POTION_GEM = "potion-gem"
    WOUND_LIMIT = "wound-limit"
    SPELLS_PIERCE = "spells-pierce"
    KEEP_SPELL = "keep-spell"
    CHOSEN_GEMS = "chosen-gems"
    NIGHT_SPELL = "night-spell"
    CLEAN_VICTORY = "clean-victory"
    BUY_GEM = "buy-gem"
    TROPHY_RENOWN = "trophy-renown"
    AMULET_RENOWN = "amulet-renown"


RENOWN = (Ability.TROPHY_RENOWN, Ability.AMULET_RENOWN)
"""They only score, so a team has no use for them."""


class Deed(StrEnum):
    """What an Oath can count."""

    FLAWLESS = "flawless"
    COLOURS = "colours"
    QUESTS = "quests"
    FULL_BASKET = "full-basket"
    BANISHED = "banished"
    GREATER = "greater"
    CROSSINGS = "crossings"


class Service(StrEnum):
    """What the Shack sells."""

    REPAIR = "repair"
    HEAL = "heal"
    QUEST = "quest"
    GEM = "gem"


class Letter(StrEnum):
    A = "a"
    B = "b"
    C = "c"


class Ending(StrEnum):
    SCORED = "scored"
    WON = "won"
    ESTATE = "estate"
    LEGEND_MISSED = "legend-missed"
    LEGENDS_LEFT = "legends-left"
    KNOCKOUTS = "knockouts"
    OUT_OF_TIME = "out-of-time"
