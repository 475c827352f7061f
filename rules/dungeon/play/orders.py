"""The decisions that could hold up play, and how each can be settled in advance."""

from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order

ALWAYS = Setting("always", "Always", "But not to heal someone who is unhurt.")
NEVER = Setting("never", "Never")
FATAL = Setting("fatal", "Before an attack that could destroy me")
HURT = Setting("hurt", "Once I have 2 wounds", "And before an attack that could destroy me.")
FIRST = Setting("first", "Before the first attack")
URGENT = Setting("urgent", "Only in the Consul turn")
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

ALL = (EMERGENCY, LEND, GIFTS, WRATH, STRIP, HOARD, TRAPS, PLACING)
