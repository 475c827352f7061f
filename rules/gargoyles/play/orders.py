"""The decisions that could hold up play, and how each can be settled in advance."""

from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order

LOW_LIFE = 5

ALWAYS = Setting("always", "Always")
NEVER = Setting("never", "Never")
WISELY = Setting(
    "wisely",
    "When it counts",
    "One card, against 3+ dice or for a hero in danger. One more if I step in.",
)
LOW = Setting("low", "Only in danger", f"When the target has {LOW_LIFE} life or less.")
HURTFUL = Setting(WISELY.key, "When it counts", "One card, if it can make a difference.")
EVERY_CARD = Setting(ALWAYS.key, "Always", "Every reaction card that fits.")
GLADLY = Setting(ALWAYS.key, "Always", "The active hero picks whom it helps.")
UNASKED = Setting(
    "unasked",
    "Even unasked",
    "Also in a teammate's attack: dice, an action or urgent healing.",
)
DISCARD_ALL = Setting("all", "Discard all", "Draw a fresh hand.")

DEFEND = standing_order(
    "defend", "Reaction cards when a hero is attacked", WISELY, ALWAYS, LOW, NEVER
)
ASSIST = standing_order("assist", "Helping when a hero attacks", HURTFUL, EVERY_CARD, NEVER)
LEND = standing_order(
    "lend", "My token skill when the active hero calls for it", GLADLY, UNASKED, NEVER
)
SPECIALS = standing_order(
    "specials",
    "My special skills",
    Setting("auto", "Automatic", "Use every one that I roll, but never stun an ally."),
)
TIDY = standing_order("tidy", "Discarding at Day", Setting("keep", "Keep my hand"), DISCARD_ALL)
TIES = standing_order(
    "ties",
    "Ties over where enemies go and whom they attack",
    Setting("auto", "Automatic", "The straightest route, and the target that suits my side."),
)

ALL = (DEFEND, ASSIST, LEND, TIDY, TIES, SPECIALS)
