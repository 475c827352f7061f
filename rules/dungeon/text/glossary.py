"""What each of the game's words and signs means."""

from typing import NamedTuple

from rules.core.text.grammar import capital
from rules.dungeon.model.terms import (
    FEEDING_RANGE,
    GANG_RANGE,
    MOST_LOOT,
    SMALL_RANGE,
    STEALTH_PENALTY,
    Ability,
    Status,
)

ABILITIES = {
    Ability.ALCHEMY: "may take a heart that it rolls as a potion",
    Ability.BACKLASH: "attackers who miss take a wound",
    Ability.BINDING: "whoever it hits cannot move in its next turn",
    Ability.BURROW: "passes walls, structures and difficult terrain",
    Ability.FLY: "passes chasms, structures and difficult terrain",
    Ability.INSIGNIFICANT: "gives no loot",
    Ability.POTION_MASTER: "may drink two potions in its turn",
    Ability.STEADFAST: "rerolls one starless die of each defense",
    Ability.SMALL: f"can be targeted only within {SMALL_RANGE} squares",
    Ability.STEALTH: f"actions aimed at it lose {STEALTH_PENALTY} range",
    Ability.SUREFOOT: "ignores difficult terrain",
    Ability.THIEF: "rerolls one starless die to pick a lock",
    Ability.TREASURE_HUNTER: "draws one more card from a chest, and puts one back",
    Ability.TOUGH: "heals a wound as each of its turns starts",
    Ability.VIRULENT: "+1 Strength against a Hero with Poison",
    Ability.PILE_ON: "+1 Strength against a Hero who is knocked down",
    Ability.HUBRIS: "its plain attacks have +1 Strength for each piece of equipment on the target",
    Ability.BRUISER: "its gang has +1 Strength",
    Ability.GRIND: "a Hero that it wounds loses a piece of equipment",
    Ability.FEED_ME: f"if hurt as its turn starts, it eats a minion within {FEEDING_RANGE} squares "
    "to heal a wound",
    Ability.LADEN: "half movement",
    Ability.STUCK_RED: "no unique attacks",
    Ability.STUCK_BLUE: "no unique support actions",
    Ability.MASSIVE: "each hit is 2 wounds",
    Ability.FORCED_SHIFT: "changes form instead of being destroyed",
    Ability.FIXED_FORM: "never changes back",
    Ability.LUCKY: "rerolls blanks",
    Ability.JINX: "its attackers reroll their best die",
    Ability.HUSHED: "no unique actions",
    Ability.CHOKING: "cannot drink potions",
}
ABILITIES_IN_BRIEF = {
    Ability.BACKLASH: "blocked blows rebound",
    Ability.LUCKY: "luckier dice",
    Ability.STEADFAST: "a reroll in each defense",
    Ability.HUSHED: "no special actions",
    Ability.CHOKING: "no potions",
    Ability.LADEN: "half movement",
    Ability.STUCK_RED: "no special attacks",
    Ability.STUCK_BLUE: "no special support actions",
    Ability.STEALTH: "cover from far attacks",
}
STATUSES = {
    Status.FIRE: "a wound as each of its turns starts",
    Status.KNOCKDOWN: "must stand up before doing anything",
    Status.POISON: "1 action fewer each turn",
    Status.BANE: "loses its best defense die, or a monster 1 Armor",
    Status.HEX: "loses its best attack die, or a monster 1 Strength",
    Status.ICE: "no unique actions",
    Status.SLOW: "half movement",
}
STATUSES_IN_BRIEF = {
    Status.FIRE: "a wound each turn",
    Status.KNOCKDOWN: "must stand up first",
    Status.POISON: "1 action fewer",
    Status.BANE: "weak defense",
    Status.HEX: "weak attacks",
    Status.ICE: "no special actions",
    Status.SLOW: "half movement",
}


class Ailment(NamedTuple):
    """A status in a post, whose reader may not know its name."""

    deed: str
    state: str
    noun: str


AILMENTS = {
    Status.FIRE: Ailment("set {} on fire", "on fire", "burning"),
    Status.KNOCKDOWN: Ailment("knocked {} down", "knocked down", "a knockdown"),
    Status.POISON: Ailment("poisoned {}", "poisoned", "poison"),
    Status.BANE: Ailment("left {} with weak defense", "weak defense", "weak defense"),
    Status.HEX: Ailment("left {} with weak attacks", "weak attacks", "weak attacks"),
    Status.ICE: Ailment("chilled {}", "chilled", "a chill"),
    Status.SLOW: Ailment("slowed {} to half movement", "slowed", "slowness"),
}
WORDS = {
    "spawning point": "Your goal. It brings monsters back, and loses a heart each time. Destroying "
    "one drops a princess coin and brings a mini-boss; the last one brings the boss.",
    "boss": "It appears when the last spawning point falls. Destroy it, and the party wins.",
    "mini-boss": "A strong monster that appears where a spawning point fell. Destroying it gives a "
    "treasure and a dungeon key, and makes Mighty Monsters. You can win without that.",
    "Hero": "One of the party. Two Heroes take a turn in each round, and then the monsters do.",
    "Consul": "The Dark Consul is the monsters' side, which the bot plays. A command card says "
    "what the monsters on and next to the party's tiles do in each round.",
    "activation": "One Hero's turn: its actions and its movement, in any order.",
    "action": "A Hero usually has 3 in each turn. Most attacks take 1, and a potion takes none.",
    "unique action": "One that is printed on a card, beyond the basic ones that every Hero has.",
    "support": "An action that deals no wound. It may help a friend or hinder a foe.",
    "overcharged": "The stronger form of a monster's action, used when it is near its gang.",
    "movement": "The squares that a Hero can still walk this turn. Difficult terrain costs 2.",
    "square": "It is named by tile, column and row: 2F7 is tile 2, column F, row 7. Type "
    "/play 2F7 to go there.",
    "tile": "One room of the dungeon. The first Hero to enter one draws an explore card.",
    "wall": "A purple bar on the map. It blocks movement and sight, and range is counted round it.",
    "range": "How many squares away a target may be; some melee weapons reach 2 or more. It must "
    "also be in sight, by a straight line from any part of your square to any part of its own.",
    "heart": "Health: each wound takes one, and at none a Hero falls or a monster is destroyed. A "
    "heart rolled on an attack that hits heals any Hero of a wound or a status.",
    "wound": "One heart lost. A hit usually deals one, however good the roll.",
    "status": "A lasting harm, such as Fire or Poison. Vigor or a rolled heart clears one.",
    "pinned": "It cannot move in its next turn, but can still attack whoever is in range.",
    "fallen": "A Hero with no hearts left is out until a princess coin revives it. The party loses "
    "if all have fallen.",
    "star": "What dice roll. An attack needs more stars than the monster's Armor, and a defense as "
    "many as its Strength.",
    "Strength": "A Hero's dice for melee attacks. A monster's is the stars needed to block it.",
    "Armor": "A Hero's usual dice for defense. A monster's is the stars that an attack must beat.",
    "Will": "A Hero's dice for magic attacks, and to Bandage.",
    "Dexterity": "A Hero's dice for missile attacks, locks and traps.",
    "🟦": "A blue die, the weakest, and the stars that it rolled.",
    "🟥": "A red die, better than blue, and the stars that it rolled.",
    "🟩": "A green die, the best, and the stars that it rolled.",
    "wrath": "The monsters hunt the Hero with the most. Kills, chests, potions and support actions "
    "earn it. Once the party's few tokens are all out, it is taken from another Hero.",
    "hunt": "The monsters head for the Hero with the most wrath, or of equals the last to act. One "
    "that cannot reach that Hero attacks another. Some command cards pick the least wrath instead.",
    "potion": "A Hero may use one in each turn, for no action: its own, or one that another player "
    "lends with /orders. One rolled on an attack that hits goes to the Hero with fewest.",
    "princess coin": "The party can spend one as a Hero's turn starts, to revive a fallen Hero or "
    "fully heal a hurt one. Each spawning point drops one, to be picked up with Scavenge.",
    "dungeon key": "It opens a chest safely, for 2 treasures.",
    "skull": "Where a Hero fell. Pick it up to put that Hero's equipment in the backpack.",
    "elite": "A monster that attacks, and is stronger near its gang.",
    "minion": f"A monster that never attacks. Within {GANG_RANGE} squares of an elite of its gang, "
    "it strengthens that elite and shields it.",
    "shield": "A wound aimed at an elite goes to a minion of its gang, if one is within "
    f"{GANG_RANGE} squares. An attack on an area gets round that.",
    "rebound": "Backlash: whoever attacks a figure that has it, and misses, takes a wound.",
    "gang": f"Monsters that fight better within {GANG_RANGE} squares of each other.",
    "creep": "A weak monster from an explore card. It gives no loot.",
    "invader": "A creep that has climbed onto a Hero, and hinders it. Only that Hero can swat it.",
    "swatted": "Struck off a Hero by the action Swat. Until then it clings on and hinders them.",
    "boo booty": "A monster that hides in a chest. Destroying it gives a treasure.",
    "pet": "A Hero's companion, which takes a short turn whenever its master has one.",
    "Mighty Monsters": "Each mini-boss that falls makes all elites and minions stronger for good.",
    "chest": "It holds treasure. Smash it, pick its lock, or spend a dungeon key.",
    "trap": "It fires at everyone on or next to it whenever one of the party steps that close.",
    "explore card": "Drawn on entering a new tile. It may be a gift, a trap or weak monsters.",
    "loot": f"Equipment, drawn after the Heroes' turn: a card for each kill, up to {MOST_LOOT}. "
    "Whoever acted last shares it out.",
    "treasure": "The best equipment, from chests and mini-bosses. A Hero usually wears only one.",
    "backpack": "The party's finds, until they are shared out at the end of the Heroes' turn.",
    "slot": "A Hero wears one piece of equipment of each colour: Citrine, Ruby, Emerald, Sapphire.",
    "affinity": "A Hero's or a monster's colour. Some cards do more for a matching one.",
    "Cursed": "Equipment that has to be worn, and cannot be taken off.",
}


def ability_name(ability: Ability) -> str:
    return ability.replace("-", " ").title()


def terms() -> dict[str, str]:
    statuses = {status.title(): f"A status: {text}." for status, text in STATUSES.items()}
    abilities = {ability_name(each): f"{capital(text)}." for each, text in ABILITIES.items()}
    return WORDS | statuses | abilities
