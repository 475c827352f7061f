"""The decisions that come out of turn, and how each can be settled in advance."""

from rules.core.engine.options import Setting
from rules.core.engine.orders import standing_order
from rules.kingdom.model.terms import Way

UPGRADE = Setting(
    "upgrade",
    "Trade up",
    "Swap my weakest card for their strongest, if better. Cards rank from 1 (weak) to 5 (strong).",
)
BEST = Setting("best", "Best for me", "Whatever leaves me the highest score.")
WORST = Setting("worst", "Worse for them", "Whichever way scores them less against me.")
NEVER = Setting("never", "Never")
RANDOM = Setting("random", "At random")

TRADE = standing_order("trade", "Trading with a hero who passes me", UPGRADE, NEVER)
STEER = standing_order(
    "steer",
    "Steering the player before me",
    WORST,
    Setting(Way.CLOCKWISE, "Always clockwise"),
    Setting(Way.COUNTERCLOCKWISE, "Always counterclockwise"),
    RANDOM,
)
JUICE = standing_order(
    "juice",
    "Drinking to heal before the final score",
    Setting(BEST.key, "If it raises my score"),
    NEVER,
)
SEQUENCE = standing_order("sequence", "Ordering effects that hit me out of turn", BEST)
SIGNS = ("rock", "paper", "scissors")
"""Each beats the one before it."""
THROW = standing_order(
    "throw",
    "Rock-paper-scissors for a tied game",
    RANDOM,
    *(Setting(sign, f"{sign.title()} first", "Any further throws at random.") for sign in SIGNS),
)

ALL = (TRADE, STEER, JUICE, SEQUENCE, THROW)
