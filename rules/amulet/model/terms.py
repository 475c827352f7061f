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
    """A part of the round."""

    MORNING = "morning"
    """The first turn of each player."""
    EVENING = "evening"
    """The second turn of each player."""
    NIGHT = "night"
    """The round's end, when monsters attack."""


class Place(StrEnum):
    """A place on the map. What is done there is fixed by the rules."""

    LAIR = "lair"
    """Monsters are fought here, with a Warrior."""
    ESTATE = "estate"
    """Monsters are fought here, with a Monk."""
    DUNGEON = "dungeon"
    """Legends are fought here."""
    CASTLE = "castle"
    """Weapons are laid on the quest here."""
    FAIR = "fair"
    """Gems are swapped here."""
    VILLAGE = "village"
    """Monsters that have attacked wait here to be banished."""
    MONASTERY = "monastery"
    """It heals, and sells potions."""
    SHOP = "shop"
    """It sells spells."""
    SHACK = "shack"
    """It sells repairs, healing and work on the quest."""
    TAVERN = "tavern"
    """Where players start, on the bridge."""


LOCATIONS = tuple(place for place in Place if place is not Place.TAVERN)
HAUNTS = (Place.LAIR, Place.ESTATE)
BATTLEFIELDS = (*HAUNTS, Place.DUNGEON)


class Bank(StrEnum):
    """A side of the river, which costs a toll to cross."""

    WEST = "west"
    """The map's west side."""
    EAST = "east"
    """The map's east side."""


class Gem(StrEnum):
    """A gem's colour."""

    RED = "red"
    """It fills an Amulet's `r` slots."""
    BLUE = "blue"
    """It fills an Amulet's `b` slots."""
    GREEN = "green"
    """It fills an Amulet's `g` slots."""
    YELLOW = "yellow"
    """It fills an Amulet's `y` slots."""
    BLACK = "black"
    """It fills an Amulet's `k` slots."""


class Wear(StrEnum):
    READY = "ready"
    DAMAGED = "damaged"
    ON_QUEST = "on the quest"


class Bonus(StrEnum):
    """The icon on a token."""

    COIN = "coin"
    """Using the token pays 1 coin (AM-56)."""
    XP = "xp"
    """Using the token gives 1 XP (AM-57)."""
    HEART = "heart"
    """Using the token heals 1 (AM-58)."""
    GEM = "gem"
    """The token wins the card's gem, if that is left uncovered (AM-59)."""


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
    """When a monster's effect strikes."""

    ONCE = "once"
    """In the Night in which it attacks."""
    RECURRING = "recurring"
    """Every Night, until it is banished."""
    LASTING = "lasting"
    """All the time, until it is banished. It needs a `place`, unless it stops healing."""
    RETURNING = "returning"
    """As it attacks. It then goes to its `place`, the Lair or the Estate."""

    @property
    def lingers(self) -> bool:
        """Whether the effect goes on from the Village."""
        return self in (Timing.RECURRING, Timing.LASTING)


class Harm(StrEnum):
    """A lasting harm may also take coins or health, from whoever enters its place."""

    COINS = "coins"
    """Each victim loses `amount` coins."""
    HEALTH = "health"
    """Each victim loses `amount` health."""
    WEAPON = "weapon"
    """Each victim has `amount` ready weapons damaged. It cannot be lasting."""
    CLOSE = "close"
    """Nobody can enter or use its `place`, other than the Village. It must be lasting."""
    NO_HEALING = "no-healing"
    """Nobody heals. It must be lasting."""


class Victims(StrEnum):
    """Whom a monster's effect strikes, unless it is lasting."""

    EVERYONE = "everyone"
    """Every player."""
    WEST = "west"
    """Those on the west bank."""
    EAST = "east"
    """Those on the east bank."""
    MOST_TROPHIES = "most-trophies"
    """Those who have the most trophies, and at least one."""


class Brew(StrEnum):
    """What a potion does."""

    RESOURCEFULNESS = "resourcefulness"
    """It borrows another player's damaged weapon for a fight."""
    ALCHEMY = "alchemy"
    """It copies a gem that another player gains."""
    DURABILITY = "durability"
    """It keeps one used weapon ready."""
    CONSCIOUSNESS = "consciousness"
    """It prevents a knockout."""
    STEALTH = "stealth"
    """It hides you from one monster's effect, and wins its gem."""
    RICHES = "riches"
    """It doubles a fight's coins."""
    AGILITY = "agility"
    """It allows one more weapon in a fight or on a quest."""
    VAMPIRE = "vampire"
    """At Night it restores `heals` health, and every other player loses 1."""
    HEALTH = "health"
    """It restores `heals` health."""


class Ability(StrEnum):
    """What an ability tile does. Those with a rule's number are the rulebook's."""

    WEAPON = "weapon"
    """You gain its `weapon`."""
    BLOOD_SEAL = "blood-seal"
    """Once a round, `amount` health closes a weak spot (AM-131)."""
    BLESSING = "blessing"
    """At Night everyone heals `amount`, and you gain its `coins` (AM-132)."""
    WORN_QUEST = "worn-quest"
    """A damaged weapon may go on a quest (AM-133)."""
    DUNGEON_PRIEST = "dungeon-priest"
    """You have a Priest in the Dungeon (AM-134)."""
    WEAPON_SEAL = "weapon-seal"
    """Once a fight, damaging a spare weapon closes a weak spot (AM-135)."""
    SECOND_QUEST_WEAPON = "second-quest-weapon"
    """Two weapons may go on the quest at the Castle (AM-136)."""
    MEND = "mend"
    """One weapon that you used in a fight is ready again (AM-137)."""
    PIERCE_LEGENDS = "pierce-legends"
    """Weapons may cover a legend's shields (AM-138)."""
    COIN_SEAL = "coin-seal"
    """Once a fight, `amount` coins close a weak spot (AM-139)."""
    NIGHT_HUNT = "night-hunt"
    """You may fight at Night (AM-140)."""
    QUEST_CARE = "quest-care"
    """Weapons return from a quest ready (AM-141)."""
    SHOW_TROPHIES = "show-trophies"
    """The Fair pays a coin for each trophy (AM-142)."""
    PIERCE = "pierce"
    """Weapons may cover shields (AM-143, AM-153)."""
    BATTLE_GEM = "battle-gem"
    """Starting a fight gives its `gem` (AM-144)."""
    NIGHT_QUEST = "night-quest"
    """You may work on the quest at Night (AM-145)."""
    BLOOD_REPAIR = "blood-repair"
    """Once in each phase, `amount` health repairs a weapon (AM-146)."""
    ELITE_ALLIES = "elite-allies"
    """Your allies are always upgraded (AM-147)."""
    THIRD_WEAPON = "third-weapon"
    """A fight allows three weapons (AM-148)."""
    COIN_REPAIR = "coin-repair"
    """At Night, `amount` coins repair a weapon (AM-149)."""
    ANY_GEM = "any-gem"
    """Learning it gives `amount` gems of any colour (AM-150)."""
    DISCOUNT = "discount"
    """Each visit to its `place` costs `amount` less (AM-151)."""
    SEEK_LEGEND = "seek-legend"
    """At an empty Dungeon, you may fight the next legend (AM-152)."""
    UNTOUCHABLE = "untouchable"
    """No monster's effect reaches you (AM-154)."""
    REPAIR_AT = "repair-at"
    """Each visit to its `place` repairs `amount` more weapons."""
    COINS_AT = "coins-at"
    """Each visit to its `place` pays `amount` coins."""
    HEAL_AT = "heal-at"
    """Each visit to its `place` heals `amount`."""
    FREE_CROSSING = "free-crossing"
    """You pay no toll."""
    ARMOUR = "armour"
    """A fight deals you `amount` fewer wounds."""
    BOUNTY = "bounty"
    """Each victory pays `amount` more coins."""
    BANISHED_TROPHY = "banished-trophy"
    """The weakest of the monsters that you banish is your trophy."""
    POTION_GEM = "potion-gem"
    """Each potion that you buy brings `amount` gems of any colour."""
    WOUND_LIMIT = "wound-limit"
    """A fight deals you `amount` wounds at most, except against a legend."""
    SPELLS_PIERCE = "spells-pierce"
    """Spells may cover shields."""
    KEEP_SPELL = "keep-spell"
    """The cheapest spell laid in a victory is kept."""
    CHOSEN_GEMS = "chosen-gems"
    """You choose the colour of gems won in a fight."""
    NIGHT_SPELL = "night-spell"
    """On a Night without a spell, you take the cheapest on sale."""
    CLEAN_VICTORY = "clean-victory"
    """Weapons stay ready after a victory with `amount` wounds or fewer."""
    BUY_GEM = "buy-gem"
    """The Shack sells you any one gem for `amount` coins."""
    TROPHY_RENOWN = "trophy-renown"
    """Each trophy scores `amount` more Power."""
    AMULET_RENOWN = "amulet-renown"
    """Each complete gem set scores `amount` more Power."""


RENOWN = (Ability.TROPHY_RENOWN, Ability.AMULET_RENOWN)
"""They only score, so a team has no use for them."""


class Deed(StrEnum):
    """What an Oath can count, up to its `amount`."""

    FLAWLESS = "flawless"
    """Fights won without a wound."""
    COLOURS = "colours"
    """Gem colours among your trophies."""
    QUESTS = "quests"
    """Quests that had a token of yours when they were completed."""
    FULL_BASKET = "full-basket"
    """Visits on which you bought three spells."""
    BANISHED = "banished"
    """Monsters that you have banished."""
    GREATER = "greater"
    """Level II monsters that you have slain."""
    CROSSINGS = "crossings"
    """Times that you have crossed the river."""


class Service(StrEnum):
    """What the Shack sells."""

    REPAIR = "repair"
    HEAL = "heal"
    QUEST = "quest"
    GEM = "gem"


class Letter(StrEnum):
    """Which of the three Omens it is."""

    A = "a"
    """The team has to complete gem sets."""
    B = "b"
    """The team has to beat legends."""
    C = "c"
    """The team loses at so many knockouts."""


class Ending(StrEnum):
    SCORED = "scored"
    WON = "won"
    ESTATE = "estate"
    LEGEND_MISSED = "legend-missed"
    LEGENDS_LEFT = "legends-left"
    KNOCKOUTS = "knockouts"
    OUT_OF_TIME = "out-of-time"
