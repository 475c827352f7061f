"""The decisions that could hold up play, and how each can be settled in advance."""

from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order
from rules.dungeon.model.bound import Run

ALWAYS = Setting("always", "Always", "From the next Hero's turn on, but not to heal the unhurt.")
NEVER = Setting("never", "Never")
FATAL = Setting("fatal", "Before an attack that could destroy me")
HURT = Setting("hurt", "Once I have 2 wounds", "And before an attack that could destroy me.")
FIRST = Setting("first", "Before the first attack")
URGENT = Setting("urgent", "Only in the Consul turn", "To help a Hero whom the monsters attack.")
NEEDY, ME = Setting("needy", "Whoever needs them most"), Setting("me", "Myself first")
WEAKEST = Setting("weakest", "The Hero nearest death")
STURDIEST = Setting("sturdiest", "The Hero farthest from death")

EMERGENCY = standing_order("emergency", "An emergency potion", FATAL, HURT, FIRST, NEVER)
LEND = standing_order("lend", "Letting others drink my potion", ALWAYS, URGENT, NEVER)
GIFTS = standing_order("gifts", "Who gets the hearts and potions that I win", NEEDY, ME)
WRATH = standing_order("wrath", "Whose wrath I take when the supply is empty", WEAKEST, STURDIEST)
STRIP = standing_order(
    "strip", "The equipment that I lose to a monster", Setting("weakest", "My weakest")
)
HOARD = standing_order(
    "hoard", "Princess coins while nobody is badly hurt", Setting("keep", "Keep them")
)
TRAPS = standing_order(
    "traps", "Where a trap that I spring goes", Setting("safest", "Where it hits fewest of us")
)
PLACING = standing_order(
    "placing", "Where new monsters and other figures stand", Setting("bot", "The bot places them")
)
STILL = Setting("still", "As little way as can be")
FOOTWORK = standing_order(
    "footwork",
    "Where my pounce or a friend's potion takes me",
    Setting("closer", "Into range of a foe, by a safe way", "But no closer while badly hurt."),
    STILL,
)

EARLY_POTION = standing_order(
    "early-potion", "An emergency potion when I am not attacked", Setting("never", "Never")
)
BETTER = Setting("better", "Only with something at least as good")
ANY = Setting("always", "Always", "Unless the swap would destroy me.")
GEAR = standing_order("gear", "Letting others replace my equipment", BETTER, ANY, NEVER)
LAST = Setting("last", "Last in the turn")
PET = standing_order("pet", "When my pet acts", Setting("after", "Right after me"), LAST)
SPOILS = standing_order("spoils", "Drawing loot and treasure", Setting("all", "Draw all we earn"))
MINI_BOSS = standing_order("mini-boss", "Which mini-boss arrives", Setting("lot", "By lot"))
TIES = standing_order(
    "ties", "Ties in how monsters move and attack", Setting("bot", "The bot breaks them")
)
DEFENSE = standing_order(
    "defense", "How I defend, and healing by Tough", Setting("best", "As well as I can")
)

OWN = (
    EMERGENCY,
    EARLY_POTION,
    LEND,
    GEAR,
    GIFTS,
    WRATH,
    STRIP,
    HOARD,
    PET,
    TRAPS,
    DEFENSE,
    FOOTWORK,
)
PARTY = (SPOILS, MINI_BOSS, PLACING, TIES)
"""The bot takes these decisions only while no player asks for them."""
ALL = (*OWN, *PARTY)
IN_COMPANY = {LEND.key: NEVER.key}
"""Not the order's own default, by which computers look ahead and one person runs a whole party."""


def lending(run: Run, *settings: Setting) -> list[int]:
    """The seats whose order on lending has one of these settings."""
    return sorted(seat for setting in settings for seat in run.ordering(LEND.key, setting.key))
